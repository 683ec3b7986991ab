import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: BulkEditRepository {
    package func update(_ selection: Selection, with change: BulkChange) throws -> Int {
        let matches = SelectionSQL(selection, try directory())
        return try countingChangedTransactions {
            try withFrozenKeys(matches.keys) { keys in
                var values: Editor.Values = []
                if let title = change.title { values.append(("title", title)) }
                if let status = change.status { values.append(("status", status.text)) }
                try editor.update(entity("Transaction"), keys: keys, values)
                if change.categoryID.isPresent { try assign(keys, matching: matches, to: change.categoryID.value) }
                for name in change.addTags { try addTag(name, to: keys) }
                for name in change.removeTags {
                    try connection.execute(
                        "DELETE FROM transaction_tags WHERE tag_key IN (\(SQL.tagKey(named: name))) AND transaction_key IN \(keys)"
                    )
                }
            }
        }
    }

    private func assign(_ keys: SQL, matching matches: SelectionSQL, to category: RecordID?) throws {
        let values: Editor.Values = [("category", try cachedKey(of: category, in: "Category"))]
        if let isMatch = matches.category("category_key", none: "NULL").first {
            try editor.update(
                entity("Split"), keys: "(SELECT key FROM splits WHERE transaction_key IN \(keys) AND \(isMatch))",
                values)
            if matches.selection.categories == .uncategorised, category != nil {
                try splitOffRemainders(of: keys, into: values)
            }
        } else if category != nil {
            try refuseSplitTransactions(among: keys)
        }
        try editor.update(
            entity("Transaction"), keys: "(SELECT * FROM \(keys) EXCEPT SELECT transaction_key FROM splits)",
            chosen(category: category))
    }

    /// What plain SQL left over counts as uncategorised, so it is categorised with the rest, as a split of its own.
    private func splitOffRemainders(of keys: SQL, into category: Editor.Values) throws {
        let remainders = try connection.rows(
            """
            SELECT t.key, t.amount - sum(s.amount) AS rest FROM splits AS s CROSS JOIN transactions AS t ON t.key = s.transaction_key
            WHERE t.key IN \(keys) GROUP BY t.key HAVING rest <> 0
            """
        ) { [("transaction", $0[0].int64), ("amount", $0[1].int64)] as Editor.Values }
        for values in remainders { try editor.insert(entity("Split"), values + category) }
    }

    /// Gives `body` the keys that a query finds now, as an SQL list that its changes will not alter.
    func withFrozenKeys<Value>(_ query: SQL, _ body: (SQL) throws -> Value) throws -> Value {
        try connection.execute("INSERT OR IGNORE INTO temp.outlay_matches \(query)")
        let value = try body("(SELECT key FROM temp.outlay_matches)")
        try connection.execute("DELETE FROM temp.outlay_matches")
        return value
    }

    /// The log knows which changed, as a change of tags or splits raises a transaction's version. They are all validated.
    func countingChangedTransactions(_ body: () throws -> Void) throws -> Int {
        let table = try entity("Transaction").table
        let changed = try objects.keysChanged(in: table, by: body)
        try editor.touch(table, keys: changed)
        return try connection.count("SELECT count(*) FROM \(changed)")
    }
}
