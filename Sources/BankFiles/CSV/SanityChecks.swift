/// Looks over the rows for signs that they were read wrongly, or that some are missing.
struct SanityChecks {
    private(set) var sum: Int128 = 0
    var hasFees = false
    private var (inflows, outflows) = (0, 0)
    private var previous: (amount: Int64, balance: Int64)?
    /// For each way that a balance may run (oldest or newest first, as an asset or as a debt), the first line against it.
    private var mismatches: [Int?] = [nil, nil, nil, nil]

    mutating func add(_ row: StatementRow, balance: Int64?) {
        sum += Int128(row.amount)
        if row.amount > 0 { inflows += 1 } else { outflows += 1 }
        if let balance, let previous {
            for (way, change) in [row.amount, -previous.amount, -row.amount, previous.amount].enumerated()
            where balance - previous.balance != change {
                mismatches[way] = mismatches[way] ?? row.line
            }
        }
        previous = balance.map { (row.amount, $0) }
    }

    mutating func breakRun() {
        previous = nil
    }

    func warnings(ofInflows: Bool) -> [String] {
        var warnings: [String] = []
        if !mismatches.contains(nil), let line = mismatches.compactMap({ $0 }).max() {
            warnings.append("the balance on line \(line) does not follow from the amounts; rows may be missing")
        }
        if ofInflows, inflows > outflows {
            warnings.append(
                "most rows are money in; if this file writes spending as positive, undo and set outflowSign to positive"
            )
        }
        if hasFees { warnings.append("the file has a column of fees, which are not imported apart from the amounts") }
        return warnings
    }
}
