import Basics
import SQLite

extension TotalsSchema {
    /// Holds the running sums against a fresh count. They differ only if a program wrote with the triggers off.
    static func problems(in connection: Connection) throws -> [Problem] {
        let (whole, split) = (Line.whole("t"), Line.split("line"))
        let keys = keyColumns.commaSeparated
        let names: SQL = "transaction_key, is_reversal, date, \(keys), amount, transactions, entries"
        let fresh: SQL =
            "fresh (key, \(names)) AS (\(splitLines(where: "1").map { "SELECT * FROM (\($0))" }.separated(by: " UNION ALL ")))"
        let sums = sumColumns.map { "sum(\($0))" as SQL }
        let differences: [SQL] =
            Span.allCases.map { span in
                """
                WITH \(fresh), lines (date, \(keys), \(sumColumns.commaSeparated)) AS (
                  SELECT \(([whole.date] + whole.keys + whole.sums).commaSeparated) FROM transactions AS t
                  UNION ALL SELECT \(([split.date] + split.keys + split.sums).commaSeparated) FROM fresh AS line
                  UNION ALL SELECT period, \(keys), \(sumColumns.map { "-\($0)" }.commaSeparated) FROM outlay_totals WHERE span = \(span.rawValue))
                SELECT 1 FROM lines GROUP BY substr(date, 1, \(span.rawValue)), \(keys) HAVING \(sums.any)
                """
            } + ["WITH \(fresh) SELECT \(names) FROM outlay_split_lines EXCEPT SELECT \(names) FROM fresh"]
        guard try differences.contains(where: connection.exists) else { return [] }
        return [
            Problem(
                reason: "the running totals do not match the transactions; a program may have written with triggers off"
            )
        ]
    }
}
