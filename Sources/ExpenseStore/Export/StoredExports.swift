import Expenses
import ObjectGraph
import SQLite

struct StoredExports: StoredRepository, ExportReader {
    private static let transactionsPerLoad = 100

    let database: Reader

    init(_ database: Reader) {
        self.database = database
    }

    func forEachTransaction(in selection: Selection, _ body: (Transaction) throws -> Void) throws {
        let matches = try SelectionSQL(selection, in: database)
        let loader = try TransactionLoader(database)
        let isMatch: SQL = selection.categories == nil ? matches.conditions.all : "t.key IN (\(matches.keys))"
        var keys: [Int64] = []
        func flush() throws {
            try loader.load(keys).forEach(body)
            keys = []
        }
        try connection.forEach("SELECT t.key FROM transactions AS t WHERE \(isMatch) ORDER BY t.date, t.key") { row in
            keys.append(row.first.int64)
            if keys.count == StoredExports.transactionsPerLoad { try flush() }
        }
        try flush()
    }

    func tagNames() throws -> [String] {
        try connection.texts("SELECT name FROM tags ORDER BY key")
    }
}
