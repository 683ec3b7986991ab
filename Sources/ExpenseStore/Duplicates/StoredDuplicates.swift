import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredDuplicates<Database: Reader>: StoredRepository, DuplicateReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func duplicates(limit: Int) throws -> (pairs: [(older: Transaction, newer: Transaction)], count: Int) {
        let typed = try database.followed(TypedDuplicates.self, following: "Transaction") {
            try TypedDuplicates(on: connection)
        }
        let all = try (typed.pairs + importedDuplicates()).uniqued()
        let newest = all.sorted(by: >).prefix(limit).map(\.pair)
        let loader = try TransactionLoader(database)
        return (try zip(loader.load(newest.map(\.older)), loader.load(newest.map(\.newer))).map { ($0, $1) }, all.count)
    }

    /// The pairs that imports have recorded, and that still look alike.
    private func importedDuplicates() throws -> [FoundDuplicate] {
        let pairs = try connection.rows(
            """
            SELECT DISTINCT older_key, newer_key FROM possible_duplicates
            CROSS JOIN transactions AS older ON older.key = older_key
            CROSS JOIN transactions AS newer ON newer.key = newer_key
            WHERE older_key <> newer_key AND +older.account_key = +newer.account_key AND +older.amount = +newer.amount
                AND \(SQL.isNear("+older.date", to: "newer.date", days: DuplicatePair.daysApart.upperBound))
            """
        ) { DuplicatePair($0["older_key"].int64, $0["newer_key"].int64) }
        guard !pairs.isEmpty else { return [] }
        func candidates(_ keys: [StoredKey]) throws -> [DuplicateCandidate] {
            try connection.rows(
                "SELECT \(DuplicateCandidate.columns) FROM \(SQL.transactions(keys)) ORDER BY wanted.key",
                DuplicateCandidate.init)
        }
        let dismissed = try DismissedPairs(on: connection)
        return try zip(candidates(pairs.map(\.older)), candidates(pairs.map(\.newer)))
            .filter { $0.canMerge(with: $1) && !dismissed.contains($0.place.key, $1.place.key) }
            .map(FoundDuplicate.init)
    }
}

/// They are ordered by the later of their two dates.
struct FoundDuplicate: Comparable, Hashable {
    let pair: DuplicatePair
    /// Since 1970.
    let day: Int

    init(_ one: DuplicateCandidate, _ other: DuplicateCandidate) {
        pair = DuplicatePair(one.place.key, other.place.key)
        day = max(one.place.day, other.place.day)
    }

    static func < (left: FoundDuplicate, right: FoundDuplicate) -> Bool {
        (left.day, left.pair.newer, left.pair.older) < (right.day, right.pair.newer, right.pair.older)
    }
}

extension StoredDuplicates where Database == Writer {
    func record(_ pairs: [DuplicatePair]) throws {
        for pair in pairs {
            try database.insert("PossibleDuplicate", [("olderKey", pair.older), ("newerKey", pair.newer)])
        }
    }
}

extension StoredDuplicates: DuplicateRepository where Database == Writer {
    var transfers: any TransferRepository { StoredTransfers(database) }

    func handOver(from dropped: RecordID, to kept: RecordID) throws {
        let (old, new) = (
            try database.key(of: dropped, in: "Transaction"), try database.key(of: kept, in: "Transaction")
        )
        try database.editor.move(database.entity("Transaction").relationship("receipts"), from: old, to: new)
        if let account = try connection.integer(
            "SELECT account_key FROM transactions WHERE key = \(old) AND origin <> \(Transaction.Origin.typed.text)")
        {
            try ImportedDays(connection, account: account).replaceTransaction(old, with: new)
        }
        // A third file may have had the same row in yet other words.
        let others = try connection.keys(
            """
            SELECT older_key FROM possible_duplicates WHERE newer_key = \(old)
            UNION SELECT newer_key FROM possible_duplicates WHERE older_key = \(old)
            """)
        try database.delete(
            "PossibleDuplicate", keys: "(SELECT key FROM possible_duplicates WHERE \(old) IN (older_key, newer_key))")
        try record(others.filter { $0 != new }.map { DuplicatePair($0, new) })
    }
}
