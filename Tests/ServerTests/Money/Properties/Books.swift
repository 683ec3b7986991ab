/// Every figure about money, added up in Swift from the documented tables and from nothing that the server keeps.
struct Books {
    /// A transaction without splits, or what its splits and their remainder have in one category and direction.
    struct Part {
        let transaction: JSON
        let category: JSON
        var amount: Int
        var currency: JSON

        var date: String { transaction["date"].string ?? "" }
        var isTransfer: Bool { transaction["transfer_key"] != .null }
    }

    let accounts: [JSON]
    let budgets: [JSON]
    let rates: [JSON]
    let homeCurrency: JSON
    let categories: [JSON: JSON]
    /// In order of date, and then of creation.
    let transactions: [JSON]
    let parts: [Part]
    private let tags: [JSON: [JSON]]

    init(_ database: SQLConnection) throws {
        func grouped(_ sql: String) throws -> [JSON: [JSON]] {
            Dictionary(grouping: try database.rows(sql).elements) { $0["key"] }
        }
        accounts = try database.rows("SELECT * FROM accounts ORDER BY key").elements
        budgets = try database.rows("SELECT * FROM budgets ORDER BY start_month").elements
        rates = try database.rows("SELECT * FROM rates ORDER BY date, key").elements
        let chosen = try database.rows("SELECT home_currency FROM settings")[0]["home_currency"]
        homeCurrency = chosen == .null ? accounts[0]["currency"] : chosen
        categories = try grouped("SELECT * FROM categories").compactMapValues(\.first)
        tags = try grouped("SELECT transaction_key AS key, name FROM transaction_tags JOIN tags ON tags.key = tag_key")
        let splits = try grouped("SELECT transaction_key AS key, amount, category_key FROM splits")
        transactions = try database.rows(
            """
            SELECT transactions.*, accounts.id AS account_id, accounts.name AS account_name, currency
            FROM transactions JOIN accounts ON accounts.key = account_key ORDER BY date, transactions.key
            """
        ).elements
        parts = transactions.flatMap { Self.parts(of: $0, splits: splits[$0["key"]] ?? []) }
    }

    private static func parts(of transaction: JSON, splits: [JSON]) -> [Part] {
        var amounts = splits.map { (category: $0["category_key"], amount: $0["amount"].integer ?? 0) }
        let remainder = amounts.reduce(transaction["amount"].integer ?? 0) { $0 - $1.amount }
        if remainder != 0 { amounts.append((splits.isEmpty ? transaction["category_key"] : .null, remainder)) }
        return Dictionary(grouping: amounts) { [$0.category, .bool($0.amount > 0)] }.map { key, alike in
            Part(
                transaction: transaction, category: key[0], amount: alike.reduce(0) { $0 + $1.amount },
                currency: transaction["currency"])
        }
    }

    /// The `count` and `totals` of `transaction/list`.
    func summary(_ filter: JSON) -> JSON {
        let picked = parts(matching: filter)
        return ["count": Self.count(picked), "totals": totals(picked)]
    }

    // MARK: Filters

    func parts(matching filter: JSON) -> [Part] {
        parts.filter { part in filter.members.allSatisfy { matches(part, $0, $1) } }
    }

    private func matches(_ part: Part, _ member: String, _ value: JSON) -> Bool {
        let row = part.transaction
        let (amount, unit) = (row["amount"].integer ?? 0, Self.unit(row["currency"]))
        let (text, number) = (value.string ?? "", value.integer ?? 0)
        func mentions(_ word: String, in columns: String...) -> Bool {
            columns.contains { (row[$0].string ?? "").lowercased().contains(word) }
        }
        switch member {
        case "startDate": return part.date >= text
        case "endDate": return part.date <= text
        case "categoryId": return value == .null ? part.category == .null : isWithin(part.category, value)
        case "accountId": return row["account_id"] == value
        case "tag": return tagNames(of: part).contains { $0.string?.lowercased() == text.lowercased() }
        case "categoryIds", "accountIds", "tags":
            return value.elements.contains { matches(part, String(member.dropLast()), $0) }
        case "ids": return value.elements.contains(row["id"])
        case "statuses": return value.elements.contains(row["status"])
        case "transfer": return value == .bool(part.isTransfer)
        case "direction": return (amount > 0) == (text == "in")
        case "minAmount": return abs(amount) >= number * unit
        case "maxAmount": return abs(amount) <= number * unit
        case "text": return mentions(text, in: "title", "notes")
        default:
            return text.split(separator: " ").allSatisfy { word in
                mentions(String(word), in: "title", "bank_title", "notes") || Int(word).map { $0 * unit } == abs(amount)
            }
        }
    }

    // MARK: Sums

    func totals(_ parts: [Part]) -> JSON {
        let groups = Dictionary(grouping: parts.filter { !$0.isTransfer }, by: \.currency)
        let entries: [JSON] = groups.sorted { $0.key.text < $1.key.text }.map { currency, members in
            let (spent, income) = sums(members)
            return [
                "currency": currency, "spent": Self.money(spent, currency), "income": Self.money(income, currency),
                "net": Self.money(income - spent, currency),
            ]
        }
        return .array(entries)
    }

    func sums(_ parts: [Part]) -> (spent: Int, income: Int) {
        var (spent, income) = (0, 0)
        for part in parts {
            let isIncome = part.category == .null ? part.amount > 0 : category(part.category)["kind"] == "income"
            if isIncome { income += part.amount } else { spent -= part.amount }
        }
        return (spent, income)
    }

    static func count(_ parts: [Part]) -> JSON {
        .integer(Set(parts.map { $0.transaction["key"] }).count)
    }

    // MARK: Names and units

    func category(_ key: JSON) -> JSON {
        categories[key] ?? ["id": .null]
    }

    /// The ids from the top of the tree down to a category.
    func lineage(_ key: JSON) -> [JSON] {
        categories[key].map { lineage($0["parent_key"]) + [$0["id"]] } ?? []
    }

    func isWithin(_ key: JSON, _ ancestorID: JSON) -> Bool {
        lineage(key).contains(ancestorID)
    }

    func tagNames(of part: Part) -> [JSON] {
        tags[part.transaction["key"], default: []].map { $0["name"] }
    }

    static func month(of part: Part, startDay: Int) -> String {
        let date = part.date.split(separator: "-").compactMap { Int($0) }
        let months = date[0] * 12 + date[1] - (date[2] < startDay ? 2 : 1)
        return "\(months / 12)-" + String(100 + months % 12 + 1).dropFirst()
    }

    static func unit(_ currency: JSON) -> Int {
        currency == "JPY" ? 1 : currency == "KWD" ? 1_000 : 100
    }

    static func money(_ minorUnits: Int, _ currency: JSON) -> JSON {
        decimal(minorUnits, unit: unit(currency))
    }

    static func decimal(_ minorUnits: Int, unit: Int) -> JSON {
        let (whole, fraction) = abs(minorUnits).quotientAndRemainder(dividingBy: unit)
        let decimals = unit == 1 ? "" : ".\(String(unit + fraction).dropFirst())"
        return .string("\(minorUnits < 0 ? "-" : "")\(whole)\(decimals)")
    }
}
