import Basics
import Expenses
import ObjectGraph
import SQLite

/// The newest pairs of transactions that could be the legs of a transfer.
///
/// It reads back through the days, a window at a time, and stops once it has enough. Money in is looked up by its
/// amount and day, so the cost follows the rows read, however many share an amount.
final class TransferSearch: KeptResult {
    struct Pair {
        let sent: Int64
        let received: Int64
    }

    /// What a search depends on beside the transactions and their accounts.
    struct Terms: Hashable {
        let days: Int
        let limit: Int
    }

    /// A transaction that is neither linked nor split.
    private struct Leg {
        let key: Int64
        let day: Int
        let account: Int64
        let amount: Int64
    }

    /// Money in, by account and amount.
    private struct Arrival: Hashable {
        let account: Int64
        let amount: Int64
    }

    /// Windows start short, for a search that ends soon, and grow to this many days.
    private static let longestWindow = 32
    /// Past this many changed transactions, searching again is quicker than asking after each.
    private static let mostChangesChecked = 50

    private let terms: Terms
    /// For each account, the others in its currency.
    private var partners: [Int64: [Int64]] = [:]
    /// Newest first by the money out, and then nearest in date.
    private(set) var pairs: [Pair] = []

    init(_ terms: Terms, on connection: Connection) throws {
        self.terms = terms
        try connection.forEach(
            """
            SELECT own.key AS own, other.key AS other
            FROM accounts AS own JOIN accounts AS other ON other.currency = own.currency AND other.key <> own.key
            """
        ) { partners[$0["own"].int64, default: []].append($0["other"].int64) }
        var end = partners.isEmpty ? nil : try TransferSearch.lastDay(upTo: .latest, on: connection)
        var length = terms.days
        while let last = end, pairs.count < terms.limit {
            let first = last.adding(days: -length) ?? .earliest
            try search(first...last, on: connection)
            end = try first.adding(days: -1).flatMap { try TransferSearch.lastDay(upTo: $0, on: connection) }
            length = min(length * 2, TransferSearch.longestWindow)
        }
    }

    var memoryCost: Int { pairs.count * MemoryLayout<Pair>.stride }

    /// The pairs stand unless a changed transaction is in one, or could be now.
    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        guard !partners.isEmpty else { return .unchanged }
        let keys = changes.keys
        guard keys.count <= TransferSearch.mostChangesChecked,
            !pairs.contains(where: { keys.contains($0.sent) || keys.contains($0.received) })
        else { return .lost }
        let hasCounterpart = try changes.reader.connection.exists(
            """
            SELECT 1 FROM \(SQL.table(of: keys)) AS changed CROSS JOIN transactions AS t ON t.key = changed.value
            CROSS JOIN accounts AS own ON own.key = t.account_key
            CROSS JOIN accounts AS other ON other.currency = own.currency AND other.key <> own.key
            CROSS JOIN transactions AS leg INDEXED BY transactions_by_account ON leg.account_key = other.key
              AND leg.date BETWEEN date(t.date, \("-\(terms.days) days"))
                AND coalesce(date(t.date, \("+\(terms.days) days")), \(Day.latest))
            WHERE leg.amount = -t.amount AND \(TransferSearch.isFree("t")) AND \(TransferSearch.isFree("leg"))
            """)
        return hasCounterpart ? .lost : .unchanged
    }

    private static func isFree(_ row: SQL) -> SQL {
        "+\(row).transfer_key IS NULL AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_key = \(row).key)"
    }

    private static func lastDay(upTo day: Day, on connection: Connection) throws -> Day? {
        try connection.rows("SELECT date FROM transactions WHERE date <= \(day) ORDER BY date DESC LIMIT 1") {
            try $0.first.parsed(as: Day.self)
        }.first
    }

    /// Adds the pairs whose money went out on these days.
    private func search(_ days: ClosedRange<Day>, on connection: Connection) throws {
        let earliest = days.lowerBound.adding(days: -terms.days) ?? .earliest
        let latest = days.upperBound.adding(days: terms.days) ?? .latest
        let received = try legs(in: earliest...latest, where: "t.amount > 0", on: connection)
        guard !received.isEmpty else { return }
        let arrivals = Dictionary(grouping: received) { Arrival(account: $0.account, amount: $0.amount) }
            .mapValues { Dictionary(grouping: $0, by: \.day) }
        let amounts = SQL.list(Set(received.map { -$0.amount }))
        for sent in try legs(in: days, where: "t.amount IN \(amounts)", on: connection) {
            let candidates = (partners[sent.account] ?? []).compactMap {
                arrivals[Arrival(account: $0, amount: -sent.amount)]
            }
            let near = candidates.flatMap { legsByDay in
                (-terms.days...terms.days).flatMap { legsByDay[sent.day + $0] ?? [] }
            }.map { (distance: abs($0.day - sent.day), key: $0.key) }
            for match in near.sorted(by: <) {
                guard pairs.count < terms.limit else { return }
                pairs.append(Pair(sent: sent.key, received: match.key))
            }
        }
    }

    /// Newest first.
    private func legs(in days: ClosedRange<Day>, where condition: SQL, on connection: Connection) throws -> [Leg] {
        try connection.rows(
            """
            SELECT key, date, account_key, amount FROM transactions AS t INDEXED BY transactions_by_date
            WHERE date BETWEEN \(days.lowerBound) AND \(days.upperBound) AND \(condition) AND \(TransferSearch.isFree("t"))
            ORDER BY date DESC, key DESC
            """
        ) { row in
            Leg(
                key: row["key"].int64, day: try row["date"].parsed(as: Day.self).daysSince1970,
                account: row["account_key"].int64, amount: row["amount"].int64)
        }
    }
}
