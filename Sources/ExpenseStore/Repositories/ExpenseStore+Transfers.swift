import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: TransferRepository {
    package func link(_ leg: RecordID, to other: RecordID?) throws {
        try editor.replace(
            entity("Transaction").relationship("transfer"), of: key(of: leg, in: "Transaction"),
            with: [other].compactMap { $0 }.map { try key(of: $0, in: "Transaction") })
    }

    package func transferCandidates(withinDays days: Int, limit: Int) throws -> [(out: Transaction, in: Transaction)] {
        let currencies = try catalog().accounts.map(\.currency)
        guard Set(currencies).count < currencies.count else { return [] }
        func isFree(_ leg: SQL) -> SQL {
            "+\(leg).transfer_key IS NULL AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = \(leg).key)"
        }
        // Money comes in far less often than it goes out, so the search starts from there.
        let pairs = try connection.rows(
            """
            SELECT sent.key, received.key FROM transactions AS received NOT INDEXED
            CROSS JOIN accounts AS own ON own.key = received.account_key
            CROSS JOIN accounts AS other ON other.currency = own.currency AND other.key <> own.key
            CROSS JOIN transactions AS sent INDEXED BY transactions_by_amount
              ON sent.account_key = other.key AND abs(sent.amount) = +received.amount
            WHERE received.amount > 0 AND \(isFree("received")) AND sent.amount < 0
              AND abs(julianday(sent.date) - julianday(received.date)) <= \(days) AND \(isFree("sent"))
            ORDER BY sent.date DESC, sent.key DESC, abs(julianday(sent.date) - julianday(received.date)), received.key LIMIT \(limit)
            """
        ) { (out: $0[0].int64, in: $0[1].int64) }
        return try zip(transactions(keys: pairs.map(\.out)), transactions(keys: pairs.map(\.in))).map { ($0, $1) }
    }
}
