/// Finds balances that are written as rows, in words that are not known: the first row is the opening balance if the
/// others lead from it to the last. The totals of money out and in may come before that.
///
/// The amounts 500.00, -6.30, 1400.00, -48.10 and 1845.60 are three transactions between two balances.
enum BalanceRows {
    private static let maxTotalRows = 2
    private static let minTransactions = 2
    /// Round amounts, such as 100, -30, -20 and 50, often add up by chance.
    private static let minSignificantDigits = 4

    /// `steps` are oldest first. The balances are taken as money held, since each further reading may fit by chance.
    static func fit(of steps: [Step], hints: [Int32: SummaryLabel]) -> BalanceFit? {
        guard let first = steps.first, let last = steps.last, let opening = first.balance ?? first.amount,
            let closing = last.balance ?? last.amount, hints[first.line] != .total, hints[last.line] != .total
        else { return nil }
        let isOpeningLabelled = !first.isRow || hints[first.line] != nil
        let isClosingLabelled = !last.isRow || hints[last.line] != nil
        let between = steps.dropFirst().dropLast()

        for totalCount in 0...maxTotalRows where between.count - totalCount >= minTransactions {
            let (rows, totals) = (between.dropLast(totalCount), between.suffix(totalCount))
            let sums = Sums(rows.lazy.filter { !$0.isDoubtful }.compactMap(\.amount))
            guard sums.net != 0, Int128(closing) - Int128(opening) == sums.net,
                totals.allSatisfy({ sums.isTotal($0.amount ?? 0) })
            else { continue }

            if !isOpeningLabelled, totalCount < maxTotalRows {
                if mayBeChance(opening, closing, rows: rows, sums: sums) { continue }
                // The last row is also the sum of all the others, as it is if the first is a transaction. That is the
                // likelier if only the last is labelled, or if the account would have opened overdrawn.
                if isClosingLabelled || opening < 0 {
                    return last.isRow && totalCount == 0 ? BalanceFit(summaryLines: [Int(last.line)]) : nil
                }
            }
            var fit = BalanceFit(confirmed: 1)
            fit.summaryLines = Set(([first, last] + totals).filter(\.isRow).map { Int($0.line) })
            fit.confirmsFees = rows.contains { $0.hasFee }
            fit.hasGaps = rows.contains { $0.amount == nil }
            fit.closing = BalanceFit.Closing(day: last.day, balance: closing)
            return fit
        }
        return nil
    }

    private static func mayBeChance(_ opening: Int64, _ closing: Int64, rows: ArraySlice<Step>, sums: Sums) -> Bool {
        let significantDigits = String(sums.net.magnitude).reversed().drop { $0 == "0" }.count
        // A top-up that is spent at once, and then two equal fares, add up in this way too.
        let repeatsAnEnd = rows.contains { [opening.magnitude, closing.magnitude].contains($0.amount?.magnitude) }
        return significantDigits < minSignificantDigits || repeatsAnEnd
    }
}
