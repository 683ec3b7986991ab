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
        let terms = TransferSearch.Terms(days: days, limit: limit)
        let pairs = try database.kept(terms, following: "Transaction") { try TransferSearch(terms, on: connection) }
            .pairs
        let loader = try TransactionLoader(database)
        return try zip(loader.load(pairs.map(\.sent)), loader.load(pairs.map(\.received))).map { ($0, $1) }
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
