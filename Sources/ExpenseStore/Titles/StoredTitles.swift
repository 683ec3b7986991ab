import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredTitles: StoredRepository, TitleReader {
    let database: Reader

    init(_ database: Reader) {
        self.database = database
    }

    func lastUses(ofTitlesStarting prefix: String, limit: Int) throws -> [Transaction] {
        // The index knows the case of ASCII letters only, so it is searched with as much of the prefix as is ASCII.
        let ascii = String(decoding: prefix.utf8.prefix { $0 < 0x80 }, as: UTF8.self)
        let lowest = ascii == prefix ? ascii : ascii + "\u{80}"
        let highest = ascii + "\u{10FFFF}"
        let hasPrefix: SQL = "instr(\(SQL.folded("title", .letterCase)), \(Folding.letterCase.apply(to: prefix))) = 1"
        let keys = try connection.keys(
            """
            SELECT (SELECT key FROM transactions INDEXED BY transactions_by_title WHERE title = used.title COLLATE NOCASE
                    ORDER BY date DESC, key DESC LIMIT 1)
            FROM (SELECT title, count(*) AS uses, max(key) AS latest FROM transactions
                  WHERE title >= \(lowest) COLLATE NOCASE AND title < \(highest) COLLATE NOCASE
                  GROUP BY title COLLATE NOCASE HAVING \(hasPrefix)
                  ORDER BY uses DESC, latest DESC LIMIT \(limit)) AS used
            ORDER BY uses DESC, latest DESC
            """)
        return try TransactionLoader(database).load(keys)
    }
}
