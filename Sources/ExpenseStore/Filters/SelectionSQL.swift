import Basics
import Expenses
import ObjectGraph
import SQLite

/// A selection as conditions on a row of `transactions`, called `t`, and on its split lines, called `line`.
struct SelectionSQL {
    static var splitLines: SQL {
        "outlay_split_lines AS line CROSS JOIN transactions AS t ON t.key = line.transaction_key"
    }

    let selection: Selection
    let directory: Directory
    let accountKey: Int64?
    /// An SQL list.
    private let categoryKeys: SQL
    /// The keys of the rows that hold the text, where they have been found already.
    var textMatches: SQL?
    /// Keeps SQLite off the account's index, where fewer rows are expected in the categories than in the account.
    var startsFromCategories = false

    init(_ selection: Selection, in reader: Reader) throws {
        self.selection = selection
        directory = try reader.directory()
        accountKey = try reader.key(ofOptional: selection.accountID, in: "Account")
        if case .among(let ids) = selection.categories {
            categoryKeys = try reader.keys(of: ids, in: "Category")
        } else {
            categoryKeys = .list([])
        }
    }

    /// Defines `has_text(wanted, title, notes)`.
    static func defineFunctions(in connection: Connection) throws {
        try connection.define("has_text", argumentCount: 3) { arguments in
            let search = arguments.cached(at: 0) { TextSearch(for: $0.text) }
            let (title, notes) = (arguments[1], arguments[2])
            return (search.isFound(in: title.utf8) || (!notes.isNull && search.isFound(in: notes.utf8))).sqlValue
        }
    }

    /// Whether every candidate row must be read to know if it matches.
    var needsScan: Bool {
        textMatches == nil && (selection.text != nil || selection.minAmount != nil || selection.maxAmount != nil)
    }
    /// Whether the running totals cannot tell what matches.
    var needsRows: Bool { needsScan || selection.tag != nil || textMatches != nil }
    /// Whether an index leads to the matches.
    var isIndexed: Bool { !needsScan && (hasDates || selection.categories != nil || accountKey != nil || needsRows) }
    var hasDates: Bool { selection.startDate != nil || selection.endDate != nil }

    /// For the transactions that match by themselves. Under a category filter that leaves out the split ones.
    var conditions: [SQL] {
        guard selection.categories != nil else { return conditionsBesideCategory }
        return conditionsBesideCategory + category("t.category_key", none: "NULL")
            + ["NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = t.key)"]
    }

    /// For the matches that `conditions` leaves out, each through one of its lines. Nil without a category filter.
    var conditionsThroughSplits: [SQL]? {
        selection.categories == nil
            ? nil : conditionsOnLines + ["NOT line.is_reversal", "NOT \(hasLine(before: "key"))"]
    }

    var conditionsOnLines: [SQL] { conditions(date: "line.date") + category("line.category_key", none: "0") }
    var conditionsBesideCategory: [SQL] { conditions(date: "t.date") }

    /// The keys of every match.
    var keys: SQL {
        let own: SQL = "SELECT t.key FROM transactions AS t WHERE \(conditions.all)"
        return conditionsThroughSplits.map {
            "\(own) UNION ALL SELECT t.key FROM \(SelectionSQL.splitLines) WHERE \($0.all)"
        } ?? own
    }

    /// Whether the transaction has another line in the selection's categories, lower than `line` in a column.
    func hasLine(before column: SQL) -> SQL {
        let conditions: [SQL] = [
            "other.transaction_key = line.transaction_key", "+other.\(column) < line.\(column)",
            "NOT other.is_reversal",
        ]
        return
            "EXISTS (SELECT 1 FROM outlay_split_lines AS other WHERE \((conditions + category("+other.category_key", none: "0")).all))"
    }

    private func conditions(date: SQL) -> [SQL] {
        let conditions: [SQL?] = [
            selection.startDate.map { "\(date) >= \($0)" },
            selection.endDate.map { "\(date) <= \($0)" },
            accountKey.map { startsFromCategories ? "+t.account_key = \($0)" : "t.account_key = \($0)" },
            selection.direction.map { $0 == .in ? "t.amount > 0" : "t.amount < 0" },
            selection.minAmount.map { "\(faceValue) >= \($0)" },
            selection.maxAmount.map { "\(faceValue) <= \($0)" },
            selection.tag.map {
                "t.key IN (SELECT transaction_key FROM transaction_tags WHERE tag_key IN (\(SQL.tagKey(named: $0))))"
            },
            textMatches.map { "t.key IN \($0)" } ?? selection.text.map { "has_text(\($0), t.title, t.notes)" },
        ]
        return conditions.compactMap { $0 }
    }

    /// The condition, if there is one, on a column of category keys in which `none` stands for no category.
    func category(_ column: SQL, none: SQL) -> [SQL] {
        switch selection.categories {
        case nil: []
        case .uncategorised: ["\(column) IS \(none)"]
        case .among: ["\(column) IN \(categoryKeys)"]
        }
    }

    func sortValue(_ sort: TransactionSort) -> SQL {
        switch sort {
        case .date: "t.date"
        case .title: "t.title COLLATE NOCASE"
        case .amount: faceValue
        }
    }

    /// The amount in a unit that is the same for every currency.
    private var faceValue: SQL {
        let groups = directory.accountKeysByFaceScale
        let cases = groups.dropFirst().map { "WHEN t.account_key IN \(SQL.list($0.keys)) THEN \($0.scale)" as SQL }
        let usual = groups.first?.scale ?? 1
        return cases.isEmpty
            ? "abs(t.amount) * \(usual)" : "abs(t.amount) * CASE \(cases.separated(by: " ")) ELSE \(usual) END"
    }
}
