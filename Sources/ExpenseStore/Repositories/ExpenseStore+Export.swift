import Expenses
import SQLite

extension ExpenseStore: ExportRepository {
    package func forEachTransaction(in selection: Selection, _ body: (Transaction) throws -> Void) throws {
        let matches = SelectionSQL(selection, try directory())
        let condition: SQL = selection.categories == nil ? matches.conditions.all : "t.key IN (\(matches.keys))"
        var keys: [Int64] = []
        func flush() throws {
            for transaction in try transactions(keys: keys) { try body(transaction) }
            keys = []
        }
        try connection.forEach("SELECT t.key FROM transactions AS t WHERE \(condition) ORDER BY t.date, t.key") {
            keys.append($0[0].int64)
            if keys.count == 100 { try flush() }
        }
        try flush()
    }
}
