import Expenses
import ObjectGraph
import SQLite

/// What one rule does to the stored transactions that it is the first to match.
struct RuleEffect {
    private let change: ImportRule.Change
    private let categoryKey: Int64?
    /// Of those transactions, as an SQL list.
    private let keys: SQL

    /// In the rules' order, leaving out those that match nothing.
    static func all(of rules: RuleSet, in selection: Selection, _ reader: Reader) throws -> [RuleEffect] {
        let matches = try SelectionSQL(selection, in: reader)
        let directory = matches.directory
        var keysByRule: [Int: [Int64]] = [:]
        try reader.connection.forEach(
            "SELECT key, title, amount, account_key FROM transactions WHERE key IN (\(matches.keys))"
        ) { row in
            let account = directory.catalog.account(directory.accountID(row["account_key"]))
            if let index = try rules.firstMatch(title: row["title"].text, amount: row["amount"].int64, in: account) {
                keysByRule[index, default: []].append(row["key"].int64)
            }
        }
        return try keysByRule.sorted { $0.key < $1.key }.map { index, keys in
            let change = rules.rules[index].change
            let category = try reader.key(ofOptional: change.categoryID, in: "Category")
            return RuleEffect(change: change, categoryKey: category, keys: .list(keys))
        }
    }

    /// A rule replaces no category that a person chose, and leaves transfers and split transactions alone.
    private var takesCategory: SQL {
        let conditions: [SQL] = [
            "\(categoryKey) NOTNULL", "t.category_key IS NOT \(categoryKey)",
            "(t.category_key ISNULL OR t.category_key = t.automatic_category_key)", "t.transfer_key ISNULL",
            "NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = t.key)",
        ]
        return conditions.all
    }

    private func keys(where condition: SQL) -> SQL {
        "(SELECT t.key FROM transactions AS t WHERE t.key IN \(keys) AND \(condition))"
    }

    /// How many transactions it changes.
    func count(on connection: Connection) throws -> Int {
        let lacksTags: [SQL] = change.addTags.map { name in
            let tag = SQL.tagKey(named: name)
            return "NOT EXISTS (SELECT 1 FROM transaction_tags WHERE transaction_key = t.key AND tag_key = (\(tag)))"
        }
        let changes: [SQL] = [takesCategory, "t.title <> \(change.title)"] + lacksTags
        return try connection.count("SELECT count(*) FROM \(keys(where: changes.any))")
    }

    func apply(with writer: Writer) throws {
        try writer.update(
            "Transaction", keys: keys(where: takesCategory),
            [("category", categoryKey), ("automaticCategoryKey", categoryKey)])
        if let title = change.title { try writer.update("Transaction", keys: keys, [("title", title)]) }
        for name in change.addTags { try StoredTags(writer).add(name, to: keys(where: "1")) }
    }
}
