import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredBulkEdits: StoredRepository, BulkEditRepository {
    let database: Writer

    init(_ database: Writer) {
        self.database = database
    }

    func update(_ selection: Selection, with change: BulkChange) throws -> Int {
        let matches = try SelectionSQL(selection, in: database)
        // A change of tags or splits raises a transaction's version, so the log knows every one that changed.
        let changed = try database.keysChanged(in: "Transaction") {
            try withFrozenKeys(matches.keys) { try apply(change, to: $0, matching: matches) }
        }
        try database.markEdited("Transaction", keys: changed)
        return try connection.count("SELECT count(*) FROM \(changed)")
    }

    private func apply(_ change: BulkChange, to keys: SQL, matching matches: SelectionSQL) throws {
        var values: Editor.Values = []
        if let title = change.title { values.append(("title", title)) }
        if let status = change.status { values.append(("status", status.text)) }
        try database.update("Transaction", keys: keys, values)
        if change.categoryID.isPresent { try assign(keys, matching: matches, to: change.categoryID.value) }
        let tags = StoredTags(database)
        for name in change.addTags { try tags.add(name, to: keys) }
        for name in change.removeTags { try tags.remove(name, from: keys) }
    }

    private func assign(_ keys: SQL, matching matches: SelectionSQL, to category: RecordID?) throws {
        let transactions = StoredTransactions(database)
        let categoryKey = try database.key(ofOptional: category, in: "Category")
        if let isMatch = matches.category("category_key", none: "NULL").first {
            let splits: SQL = "(SELECT key FROM splits WHERE transaction_key IN \(keys) AND \(isMatch))"
            try database.update("Split", keys: splits, [("category", categoryKey)])
            if matches.selection.categories == .uncategorised, let categoryKey {
                try splitOffRemainders(of: keys, into: categoryKey)
            }
        } else if category != nil {
            try transactions.refuseSplitTransactions(among: keys)
        }
        try transactions.file("(SELECT * FROM \(keys) EXCEPT SELECT transaction_key FROM splits)", under: categoryKey)
    }

    /// What plain SQL left over counts as uncategorised, so it is categorised with the rest, as a split of its own.
    private func splitOffRemainders(of keys: SQL, into category: Int64) throws {
        let remainders = try connection.rows(
            """
            SELECT t.key AS key, t.amount - sum(s.amount) AS rest
            FROM splits AS s CROSS JOIN transactions AS t ON t.key = s.transaction_key
            WHERE t.key IN \(keys) GROUP BY t.key HAVING rest <> 0
            """
        ) { (transaction: $0["key"].int64, amount: $0["rest"].int64) }
        for (transaction, amount) in remainders {
            try database.insert("Split", [("transaction", transaction), ("amount", amount), ("category", category)])
        }
    }

    /// Gives `body` the keys that a query finds now, as an SQL list that its changes will not alter.
    private func withFrozenKeys(_ query: SQL, _ body: (SQL) throws -> Void) throws {
        try connection.execute("CREATE TEMP TABLE IF NOT EXISTS outlay_matches (key INTEGER PRIMARY KEY)")
        try connection.execute("INSERT OR IGNORE INTO temp.outlay_matches \(query)")
        try body("(SELECT key FROM temp.outlay_matches)")
        try connection.execute("DELETE FROM temp.outlay_matches")
    }
}
