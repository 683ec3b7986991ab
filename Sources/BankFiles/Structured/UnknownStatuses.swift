import Basics

/// Decides about rows whose status is a word of the bank's own. They count, unless the balances add up only without them.
struct UnknownStatuses {
    /// Every choice among a statement's statuses is tried, so there may be only a few.
    private static let mostTried = 8
    private static let mostWarnings = 10

    /// Of the present statement's rows, by status. Nil is that of the booked ones.
    private var sums: [String?: Int128] = [:]
    /// By the statement's index.
    private var ruledOut: [Int: [String]] = [:]
    private var warnedOf = Set<String>()

    mutating func add(_ entry: StatementEntry, status: String?) {
        guard case .row(let row) = entry, sums.count <= Self.mostTried + 1 else { return }
        sums[status, default: 0] += Int128(row.amount)
    }

    mutating func finishStatement(_ statement: Int, _ balances: StatedBalances) {
        defer { sums = [:] }
        let statuses = sums.keys.compactMap { $0 }.sorted()
        guard let change = balances.change, statuses.count <= Self.mostTried else { return }
        let excess = sums.values.reduce(0, +) - change
        let choices = statuses.reduce([[String]()]) { choices, status in choices + choices.map { $0 + [status] } }
        let fitting = choices.filter { $0.reduce(0) { $0 + sums[$1, default: 0] } == excess }
        ruledOut[statement] = fitting.min { $0.count < $1.count }
    }

    /// The entry, or its skipping. The first row of each status also gives `body` a warning.
    mutating func judge(
        _ entry: StatementEntry, status: String?, in statement: Int, _ body: (StatementEntry) throws -> Void
    ) throws -> StatementEntry {
        guard let status, case .row(let row) = entry else { return entry }
        let isRuledOut = ruledOut[statement]?.contains(status) == true
        if warnedOf.count < Self.mostWarnings, warnedOf.insert(status).inserted {
            let outcome = isRuledOut ? "left out, as the balances add up without it" : "taken for booked"
            try body(.warning("line \(row.line): the status \(status.quoted) is not known; the row is \(outcome)"))
        }
        return isRuledOut ? .skipped(line: row.line, "is not booked: its status is \(status.quoted)") : entry
    }
}
