import Basics
import ObjectGraph
import SQLite

/// An amount of money and a count, of whatever a query adds up.
struct Sum: Equatable {
    static let zero = Sum(amount: 0, count: 0)

    var amount: Int128
    var count: Int

    /// The columns that add up rows of `transactions`.
    static var columns: SQL {
        let sums = TotalsLine.whole("transactions").sums
        return "sum(\(sums.high)) AS high, sum(\(sums.low)) AS low, count(*) AS counted"
    }

    /// From the columns `high`, `low` and `counted`.
    init(_ row: Row) {
        amount = TotalsSchema.sum(row["high"].int64, row["low"].int64)
        count = row["counted"].int
    }

    init(amount: Int128, count: Int) {
        self.amount = amount
        self.count = count
    }

    mutating func add(_ other: Sum, sign: Int = 1) {
        amount += other.amount * Int128(sign)
        count += other.count * sign
    }
}

/// What a query's sums are kept apart by. It is read from the same row as the `Sum`.
protocol SumGroup: Hashable {
    init(_ row: Row)
    /// Roughly, in bytes, with whatever is made from the group's sum.
    var memoryCost: Int { get }
}

extension SumGroup {
    var memoryCost: Int { 128 }
}

/// The result of any query that adds up transactions, each by itself.
///
/// Such sums are linear. After a save the new ones are the old ones, plus the same query over the changed transactions
/// as they are, less the same query over them as they were.
final class KeptSums<Group: SumGroup>: KeptResult {
    /// Is told of each group whose sum changes.
    typealias Follower = (Group, _ old: Sum?, _ new: Sum?) -> Void

    private let query: SQL
    /// Without the groups that add up to nothing.
    private(set) var sums: [Group: Sum] = [:]
    private(set) var memoryCost = 0
    /// Something that is worked out from the sums, and kept in step with them.
    var digest: (value: AnyObject, follow: Follower)?

    /// `inspect` sees each row of the query.
    fileprivate init(_ query: SQL, on connection: Connection, inspect: (Row) -> Void) throws {
        self.query = query
        var budget = MemoryBudget.report
        try connection.forEach(query) { row in
            let group = Group(row)
            let count = sums.count
            sums[group, default: .zero].add(Sum(row))
            if sums.count > count { try budget.spend(group.memoryCost) }
            inspect(row)
        }
        for (group, sum) in sums where sum == .zero { sums[group] = nil }
        memoryCost = sums.keys.reduce(0) { $0 + $1.memoryCost }
    }

    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        var differences: [Group: Sum] = [:]
        func add(_ side: ObjectChanges.Side, sign: Int) throws {
            try changes.reader.connection.forEach(changes.restricting(query, to: side)) { row in
                differences[Group(row), default: .zero].add(Sum(row), sign: sign)
            }
        }
        try add(.after, sign: 1)
        if changes.hasFormerVersions { try add(.before, sign: -1) }
        differences = differences.filter { $0.value != .zero }
        for (group, difference) in differences { change(group, by: difference) }
        return differences.isEmpty ? .unchanged : .changed
    }

    private func change(_ group: Group, by difference: Sum) {
        let old = sums[group]
        var total = old ?? .zero
        total.add(difference)
        let new = total == .zero ? nil : total
        sums[group] = new
        if old == nil { memoryCost += group.memoryCost }
        if new == nil { memoryCost -= group.memoryCost }
        digest?.follow(group, old, new)
    }
}

/// For a query that keeps nothing apart.
private struct OnlyGroup: SumGroup {
    init(_ row: Row) {}
}

extension Reader {
    /// As `sums`, for a query of one row.
    func sum(_ query: SQL) throws -> Sum {
        try sums(by: OnlyGroup.self, query).sums.values.first ?? .zero
    }

    /// Runs a query that adds up transactions, or takes its result from the live view that has kept it. The query may
    /// read their splits, their tags and the running totals, but must name no index.
    func sums<Group: SumGroup>(by group: Group.Type, _ query: SQL, inspect: (Row) -> Void = { _ in }) throws
        -> KeptSums<Group>
    {
        try kept(query, following: "Transaction") { try KeptSums(query, on: connection, inspect: inspect) }
    }
}

extension ObjectChanges {
    /// A query, made to see no other transactions than the changed ones, and no other totals than theirs.
    func restricting(_ query: SQL, to side: Side) -> SQL {
        "WITH \(standIns(side)), \(TotalsSchema.standIns) \(query)"
    }
}
