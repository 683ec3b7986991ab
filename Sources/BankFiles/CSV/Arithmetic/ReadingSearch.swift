/// Looks for the money columns that make a table's balances add up, whatever their headings say.
///
/// In these rows the only such reading has money out, money in and the balance in the last three columns:
///
///     2026-03-01,Aru,12.50,,87.50
///     2026-03-02,Bel,,900.00,987.50
///     2026-03-03,Cor,40.00,,947.50
struct ReadingSearch {
    struct Found {
        let columns: MoneyColumns
        let fit: BalanceFit
        /// A column that would add up as well if it were a fee, because it is empty on every row that can be checked.
        let possibleFee: Int?
    }

    let trial: SampleTrial
    /// The columns that the user gave, which every reading keeps.
    let given: MoneyColumns
    /// Those, completed with what is remembered and what the headings say. They win a tie.
    let proposed: MoneyColumns
    /// The other columns of numbers.
    let numbers: [Int]
    /// The columns of a few words, any of which may be the direction.
    let directions: [Int]

    /// Nil if no reading adds up, or if several that differ do.
    func best() -> Found? {
        let proposal = proposed.hasAmounts ? trial.outcome(of: proposed) : nil
        if let proposal, proposal.fit.isPerfect,
            proposed.balance != nil || numbers.count <= proposed.numberColumns.count,
            proposal.usesWords || directions.isEmpty
        {
            return Found(columns: proposed, fit: proposal.fit, possibleFee: nil)
        }

        let outcomes = candidates().map(trial.outcome).filter(isCredible)
        guard let bestRank = outcomes.map(rank).max(by: { $0.lexicographicallyPrecedes($1) }) else { return nil }
        let winners = outcomes.filter { rank($0) == bestRank }
        guard let winner = winners.first, winners.allSatisfy({ $0.magnitudes == winner.magnitudes }) else { return nil }

        let withFee = outcomes.first { other in
            other.feeTotal > winner.feeTotal && other.fit.score == winner.fit.score
                && other.magnitudes == winner.magnitudes && other.columns.balance == winner.columns.balance
        }
        let possibleFee = winner.columns.fee == nil ? withFee?.columns.fee : nil
        return Found(columns: winner.columns, fit: winner.fit, possibleFee: possibleFee)
    }

    // MARK: The readings to try

    private func candidates() -> [MoneyColumns] {
        var candidates = amountChoices().flatMap { amounts in
            balanceChoices(beside: amounts).map { balance in
                var columns = amounts
                columns.balance = balance
                return columns
            }
        }
        candidates = candidates.flatMap { columns in
            feeChoices(beside: columns).map { fee in
                var columns = columns
                columns.fee = fee
                return columns
            }
        }
        return candidates.flatMap { columns in
            directionChoices(beside: columns).map { direction in
                var columns = columns
                columns.direction = direction
                return columns
            }
        }
    }

    private func amountChoices() -> [MoneyColumns] {
        if given.hasAmounts { return [given.withAmounts(of: proposed)] }
        var choices = proposed.hasAmounts ? [proposed] : []
        // A column whose blanks another fills is half of a pair, and alone would lose the other half's rows.
        let lone = numbers.filter { column in
            !trial.hasBlanks(in: column) || !numbers.contains { $0 != column && trial.areComplementary(column, $0) }
        }
        choices += lone.map { MoneyColumns(amount: $0) }
        for debit in numbers {
            let credits = numbers.filter { $0 != debit && trial.areComplementary(debit, $0) }
            choices += credits.map { MoneyColumns(debit: debit, credit: $0) }
        }
        return choices.map(given.withAmounts).uniqued()
    }

    /// Nil stands for none, when the file's totals may still show the reading.
    private func balanceChoices(beside columns: MoneyColumns) -> [Int?] {
        if let balance = given.balance { return [balance] }
        return [nil] + free(beside: columns).filter { trial.varies($0) || $0 == proposed.balance }
    }

    private func feeChoices(beside columns: MoneyColumns) -> [Int?] {
        if let fee = given.fee { return [fee] }
        return [nil] + free(beside: columns).filter { $0 == proposed.fee || trial.mayBeFee($0, beside: columns) }
    }

    private func directionChoices(beside columns: MoneyColumns) -> [Int?] {
        guard let amount = columns.amount else { return [nil] }
        if let direction = proposed.direction { return [direction] }
        return trial.rowValues(in: amount).contains { $0 < 0 } ? [nil] : [nil] + directions
    }

    private func free(beside columns: MoneyColumns) -> [Int] {
        numbers.filter { !columns.numberColumns.contains($0) }
    }

    // MARK: Choosing among them

    private func isCredible(_ outcome: SampleTrial.Outcome) -> Bool {
        guard outcome.fit.isConvincing else { return false }
        // Row numbers are the running total of a column of ones.
        if !isProposed(outcome.columns), outcome.magnitudes.allSatisfy(trial.isOne) { return false }
        if !proposed.hasAmounts || isProposed(outcome.columns) { return true }
        // A few sums may come out by chance, which is too little to overrule a heading.
        return outcome.fit.confirmed > 1 + outcome.fit.brokenLines.count
    }

    private func isProposed(_ columns: MoneyColumns) -> Bool {
        proposed.hasAmounts && Set(columns.amountColumns) == Set(proposed.amountColumns)
    }

    /// Compared in order, and higher is better. Net amounts add up just as gross ones and their fees do, and are simpler.
    private func rank(_ outcome: SampleTrial.Outcome) -> [Int128] {
        let columns = outcome.columns
        let agreements = [
            isProposed(columns), proposed.balance != nil && columns.balance == proposed.balance,
            proposed.fee != nil && columns.fee == proposed.fee,
        ]
        return [Int128(outcome.fit.score), Int128(outcome.magnitudes.count)] + agreements.map { $0 ? 1 : 0 }
            + [-outcome.feeTotal, outcome.usesWords ? 1 : 0]
    }
}
