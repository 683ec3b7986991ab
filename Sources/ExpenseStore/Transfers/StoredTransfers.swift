import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredTransfers<Database: Reader>: StoredRepository, TransferReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func transferCandidates(withinDays days: Int, limit: Int) throws -> [(out: Transaction, in: Transaction)] {
        let currencies = try catalog().accounts.map(\.currency)
        guard Set(currencies).count < currencies.count else { return [] }
        func isFree(_ leg: SQL) -> SQL {
            "+\(leg).transfer_key IS NULL AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = \(leg).key)"
        }
        // Money comes in far less often than it goes out, so the search starts from there.
        let pairs = try connection.rows(
            """
            SELECT sent.key AS sent, received.key AS received FROM transactions AS received NOT INDEXED
            CROSS JOIN accounts AS own ON own.key = received.account_key
            CROSS JOIN accounts AS other ON other.currency = own.currency AND other.key <> own.key
            CROSS JOIN transactions AS sent INDEXED BY transactions_by_amount
              ON sent.account_key = other.key AND abs(sent.amount) = +received.amount
            WHERE received.amount > 0 AND \(isFree("received")) AND sent.amount < 0
              AND abs(julianday(sent.date) - julianday(received.date)) <= \(days) AND \(isFree("sent"))
            ORDER BY sent.date DESC, sent.key DESC, abs(julianday(sent.date) - julianday(received.date)), received.key LIMIT \(limit)
            """
        ) { (out: $0["sent"].int64, in: $0["received"].int64) }
        let loader = try TransactionLoader(database)
        return try zip(loader.load(pairs.map(\.out)), loader.load(pairs.map(\.in))).map { ($0, $1) }
    }
}

extension StoredTransfers: TransferRepository where Database == Writer {
    var transactions: any TransactionRepository { StoredTransactions(database) }

    func link(_ leg: RecordID, to other: RecordID?) throws {
        let key = try database.key(of: leg, in: "Transaction")
        let otherKey = try database.key(ofOptional: other, in: "Transaction")
        try database.setLinks("Transaction", "transfer", of: key, to: otherKey.map { [$0] } ?? [])
    }
}
