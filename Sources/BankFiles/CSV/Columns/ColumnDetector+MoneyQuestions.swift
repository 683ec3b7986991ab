/// The questions for a table whose money columns neither arithmetic nor the headings settle.
extension ColumnDetector {
    mutating func askForAmounts(_ trial: SampleTrial) {
        let candidates = amountCandidates
        let likeliest = candidates.prefix(Self.maxNumberColumns)
        let pairs = likeliest.flatMap { debit in
            likeliest.filter { $0 != debit && trial.areComplementary(debit, $0) }.map {
                MoneyColumns(debit: debit, credit: $0)
            }
        }
        // Two columns that fill each other's gaps are asked for as two, unless a third may be the amount by itself.
        let hasSignedColumn = candidates.contains { column in
            let values = trial.rowValues(in: column)
            return values.contains { $0 < 0 } && !values.contains(0)
        }
        let isPair = !pairs.isEmpty && !hasSignedColumn && headed(.amount).isEmpty
        if isPair {
            askForDebitAndCredit(among: pairs.compactMap(\.debit).uniqued())
        } else {
            ask(for: "amount", "the amount of each transaction", among: candidates)
        }

        let answers = isPair ? pairs : likeliest.map { MoneyColumns(amount: $0) }
        let fees = likeliest.filter { column in answers.contains { looksLikeFee(column, beside: $0, trial) } }
        if !fees.isEmpty, choices.fee == nil, columns.money.fee == nil { askForFee(among: fees) }
    }

    /// Fees are on few rows, or else far smaller than the amounts.
    private func looksLikeFee(_ column: Int, beside amounts: MoneyColumns, _ trial: SampleTrial) -> Bool {
        guard table.heading(of: column)?.role == nil, !amounts.amountColumns.contains(column),
            sample.looksLikeMoney(column)
        else { return false }
        return trial.mayBeFee(column, beside: amounts, factor: sample.hasGapsOrZeros(in: column) ? 1 : 10)
    }

    mutating func askForDebitAndCredit(among candidates: [Int]) {
        ask(for: .debit, among: candidates)
        ask(for: .credit, among: candidates)
    }

    private mutating func ask(for side: Side, among candidates: [Int]) {
        switch side {
        case .debit: ask(for: "debit", "the money that went out", among: candidates)
        case .credit: ask(for: "credit", "the money that came in", among: candidates)
        }
    }

    mutating func askForFee(among candidates: [Int]) {
        ask(for: "fee", "a fee on top of the amount", among: candidates, allowsNone: true)
    }

    /// A debit or credit column with gaps may have its other half under a heading that is not recognized. This asks
    /// even if the balances add up without that half, since they cannot check every row, such as the oldest.
    mutating func askForOtherSide(_ trial: SampleTrial) {
        let money = columns.money
        guard let known = money.halfOfPair else { return }
        let unused = unrecognizedNumbers.filter { !money.numberColumns.contains($0) }
        let candidates = unused.filter { trial.fillsGaps($0, of: known) }
        if !candidates.isEmpty { ask(for: money.debit == nil ? .debit : .credit, among: candidates) }
    }
}
