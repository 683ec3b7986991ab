/// Watches the rows for signs that they were misread or that some are missing, and words the warnings.
///
/// If the balance goes from 100.00 to 90.00 on a row of -4.50, a row is probably missing.
struct SanityChecks {
    /// The first line that contradicts each way of running a balance. Rows may be in either order, and a card's
    /// balance is a debt, which grows with spending.
    private struct BalanceMismatches {
        var oldestFirst: Int?
        var newestFirst: Int?
        var oldestFirstAsDebt: Int?
        var newestFirstAsDebt: Int?

        /// The line that rules out the last of the four. Nil while one of them still fits.
        var decisiveLine: Int? {
            guard let oldestFirst, let newestFirst, let oldestFirstAsDebt, let newestFirstAsDebt else { return nil }
            return max(oldestFirst, newestFirst, oldestFirstAsDebt, newestFirstAsDebt)
        }

        mutating func add(_ row: StatementRow, previousAmount: Int64, balanceChange change: Int64) {
            if oldestFirst == nil, change != row.amount { oldestFirst = row.line }
            if newestFirst == nil, change != -previousAmount { newestFirst = row.line }
            if oldestFirstAsDebt == nil, change != -row.amount { oldestFirstAsDebt = row.line }
            if newestFirstAsDebt == nil, change != previousAmount { newestFirstAsDebt = row.line }
        }
    }

    /// The total of the rows so far.
    private(set) var sum: Int128 = 0
    var hasFees = false
    private var inflowCount = 0
    private var outflowCount = 0
    private var previous: (amount: Int64, balance: Int64)?
    private var mismatches = BalanceMismatches()

    mutating func add(_ row: StatementRow, balance: Int64?) {
        sum += Int128(row.amount)
        if row.amount > 0 { inflowCount += 1 } else { outflowCount += 1 }
        if let balance, let previous {
            mismatches.add(row, previousAmount: previous.amount, balanceChange: balance - previous.balance)
        }
        previous = balance.map { (row.amount, $0) }
    }

    /// A skipped or bad row may have changed the balance, so the rows on either side of it are not compared.
    mutating func forgetBalance() {
        previous = nil
    }

    func warnings(includingInflows: Bool) -> [String] {
        var warnings: [String] = []
        if let line = mismatches.decisiveLine {
            warnings.append("the balance on line \(line) does not follow from the amounts; rows may be missing")
        }
        if includingInflows, inflowCount > outflowCount {
            warnings.append(
                "most rows are money in; if this file writes spending as positive, undo and set outflowSign to positive"
            )
        }
        if hasFees { warnings.append("the file has a column of fees, which are not imported apart from the amounts") }
        return warnings
    }
}
