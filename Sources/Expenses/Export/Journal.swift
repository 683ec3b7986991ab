import Basics

/// The plain-text journal that both ledger and hledger read. Neither has escapes, so text loses what they would act on.
struct Journal {
    private let catalog: Catalog
    private var names: [RecordID: String] = [:]

    init(_ catalog: Catalog) {
        self.catalog = catalog
        var taken: Set<String> = ["Expenses:Uncategorised", "Income:Uncategorised"]
        let wanted =
            catalog.accounts.map { ($0.id, ["Assets", $0.name]) }
            + catalog.categories.map { ($0.id, [$0.kind == .income ? "Income" : "Expenses"] + catalog.names(of: $0)) }
        // Two names that differ only in what was lost must stay two accounts.
        for (id, parts) in wanted {
            let name = parts.map { Journal.plain($0).nilIfEmpty ?? "_" }.joined(separator: ":").cut(to: 800).trimmed
            names[id] = (1...).lazy.map { $0 == 1 ? name : "\(name) \($0)" }.first { !taken.contains($0) }
            taken.insert(names[id] ?? name)
        }
    }

    /// One line with single spaces, since two end an account's name. A semicolon starts a comment, and in a comment a
    /// colon or a bracket can set a date or run an expression.
    private static func plain(_ text: String, keepsColons: Bool = false) -> String {
        var result = String.UnicodeScalarView()
        for scalar in text.withoutControlCharacters.unicodeScalars {
            switch scalar {
            case ";": result.append(",")
            case "[": result.append("(")
            case "]": result.append(")")
            case ":" where !keepsColons: result.append("-")
            case _ where scalar.properties.isWhitespace: if result.last != " " { result.append(" ") }
            default: result.append(scalar)
            }
        }
        return String(result).trimmed
    }

    private func posting(_ account: String?, _ amount: Int64, _ currency: Currency) -> String {
        "    \(account ?? "")  \(Money(amount, in: currency)) \(currency.code)\n"
    }

    /// Ledger reads no line of more than 4096 bytes.
    private func comment(_ text: String?, label: String = "") -> String {
        (text ?? "").split(whereSeparator: \.isNewline).flatMap { line in
            let scalars = Array(Journal.plain(String(line)).unicodeScalars)
            return stride(from: 0, to: scalars.count, by: 800).map {
                "    ; \(label)\(String(String.UnicodeScalarView(scalars[$0...].prefix(800))))\n"
            }
        }.joined()
    }

    /// They belong only in an export that has all of an account's history up to its end.
    func openingBalances(for selection: Selection, on date: Day) -> String {
        var rest = selection
        (rest.accountID, rest.endDate) = (nil, nil)
        return catalog.accounts.filter {
            rest == Selection() && $0.openingBalance != 0 && $0.id == selection.accountID ?? $0.id
        }.map {
            "\(date) * Opening balance\n" + posting(names[$0.id], $0.openingBalance, $0.currency)
                + posting("Equity:Opening balances", -$0.openingBalance, $0.currency) + "\n"
        }.joined()
    }

    /// Each leg of a transfer has its own date and currency, so each balances by itself, against one shared account.
    func entry(for transaction: Transaction) -> String {
        let account = catalog.account(transaction.accountID)
        let title = Journal.plain(transaction.title, keepsColons: true).cut(to: 900)
        // An empty code keeps a leading parenthesis from being read as one.
        var text =
            "\(transaction.date) \(transaction.status == .pending ? "!" : "*") \(title.hasPrefix("(") ? "() " : "")\(title)\n"
        text += comment(transaction.notes) + transaction.tags.map { comment($0, label: "tag: ") }.joined()
        for part in transaction.parts {
            let uncategorised = part.amount > 0 ? "Income:Uncategorised" : "Expenses:Uncategorised"
            let name =
                transaction.transferID != nil
                ? "Equity:Transfers" : part.categoryID.flatMap { names[$0] } ?? uncategorised
            text += posting(name, -part.amount, account.currency) + comment(part.notes)
        }
        return text + posting(names[account.id], transaction.amount, account.currency) + "\n"
    }
}
