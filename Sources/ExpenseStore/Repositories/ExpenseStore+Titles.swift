import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: TitleRepository {
    package func lastUses(ofTitlesStarting prefix: String, limit: Int) throws -> [Transaction] {
        // The index knows the case of ASCII letters only, so it is searched with as much of the prefix as is ASCII.
        let known = String(decoding: prefix.utf8.prefix { $0 < 0x80 }, as: UTF8.self)
        let wanted = Folding.letterCase.apply(to: prefix)
        let lowest = known == prefix ? known : known + "\u{80}"
        let keys = try connection.keys(
            """
            SELECT (SELECT key FROM transactions INDEXED BY transactions_by_title WHERE title = used.title COLLATE NOCASE
                    ORDER BY date DESC, key DESC LIMIT 1)
            FROM (SELECT title, count(*) AS uses, max(key) AS latest FROM transactions
                  WHERE title >= \(lowest) COLLATE NOCASE AND title < \(known + "\u{10FFFF}") COLLATE NOCASE
                  GROUP BY title COLLATE NOCASE HAVING instr(\(SQL.folded("title", .letterCase)), \(wanted)) = 1
                  ORDER BY uses DESC, latest DESC LIMIT \(limit)) AS used
            ORDER BY uses DESC, latest DESC
            """)
        return try transactions(keys: keys)
    }
}
