import Basics

extension ColumnDetector {
    /// Each further column of numbers multiplies the readings to try.
    private static let maxNumberColumns = 8

    /// Finds the amounts, the fee and the balance: by arithmetic if the file has balances, and otherwise by headings.
    mutating func findMoney() throws {
        let given = columns.money
        let numbers = numberColumns
        conventions = try sampleConventions(numbers: numbers + given.numberColumns)
        let trial = try SampleTrial(table, columns: columns, conventions: conventions, request)
        let proposed = proposedMoney(trial)
        columns.money = proposed

        var searched = numbers
        if choices.fee == .noColumn { searched.removeAll { table.heading(of: $0)?.role == .fee } }
        let search = ReadingSearch(
            trial: trial, given: given, proposed: proposed, numbers: searched, directions: possibleDirections)
        if choices.balance != .noColumn, let found = search.best() {
            adopt(found, insteadOf: proposed, trial)
        } else {
            if !proposed.hasAmounts { askForAmounts(trial) } else { askForOtherSide(trial) }
            dropFeeIfIncluded(trial)
        }
        if columns.money.debit != nil || columns.money.credit != nil {
            columns.money.direction = nil
        } else if columns.money.direction == nil {
            columns.money.direction = likeliestUnknownDirection
        }
        taken.formUnion(columns.money.numberColumns + [columns.money.direction].compactMap { $0 })
        findDoubtfulStatuses()
    }

    /// The free columns that may hold money, those whose heading or values say so first.
    private var numberColumns: [Int] {
        let moneyRoles = ColumnRole.amounts + [.foreignAmount, .fee, .balance]
        let headedColumns = moneyRoles.flatMap(headed).filter { sample.hasValues(in: $0) && sample.isNumeric($0) }
        let others = unrecognizedNumbers
        return Array(
            (headedColumns + others.filter(sample.looksLikeMoney) + others).uniqued().prefix(Self.maxNumberColumns))
    }

    var unrecognizedNumbers: [Int] {
        unrecognized.filter { sample.mostValues(in: $0) { AmountText($0) != nil && DateText($0) == nil } }
    }

    private func sampleConventions(numbers: [Int]) throws -> Conventions {
        var detector = ConventionDetector()
        for row in sample.rows {
            for column in columns.dates where !row[column].isEmpty { detector.add(date: row[column]) }
            for column in numbers {
                guard let amount = AmountText(row[column]) else { continue }
                let isHeadedAmount = table.heading(of: column)?.role.map(ColumnRole.amounts.contains) == true
                if isHeadedAmount { detector.add(amount: amount) } else { detector.add(balance: amount) }
                if !isHeadedAmount, table.header == nil { detector.add(amount: amount) }
            }
        }
        // The whole file has the last word on these, and asks the questions.
        var unasked = Questions()
        return try detector.conventions(request, &unasked)
    }

    // MARK: What arithmetic found

    private mutating func adopt(_ found: ReadingSearch.Found, insteadOf proposed: MoneyColumns, _ trial: SampleTrial) {
        columns.money = found.columns
        if choices.fee == .noColumn { columns.money.fee = nil }
        if let fee = proposed.fee, found.columns.fee == nil { columns.ignored.append(fee) }
        // Cards and holders may have numbers of their own, but they share a balance.
        if found.fit.isSharedByAccounts, choices.account == nil, let account = columns.account,
            !sample.values(in: account).allSatisfy(Self.isAccountName)
        {
            columns.account = nil
        }
        if let fee = found.possibleFee, !proposed.hasAmounts, choices.fee == nil, sample.looksLikeMoney(fee) {
            askForFee(among: [fee])
        }
        if found.columns.debit != nil, found.columns.credit != nil, request.given.columns?.namesAmounts != true {
            orientDebitAndCredit(proposed: proposed, trial)
        }
        isMoneySettledByArithmetic = columns.money != proposed
    }

    /// The search found the two columns. This decides which of them is money out.
    private mutating func orientDebitAndCredit(proposed: MoneyColumns, _ trial: SampleTrial) {
        let isNamed = Set(proposed.amountColumns) == Set(columns.money.amountColumns)
        let forwards = isNamed ? columns.money.withAmounts(of: proposed) : columns.money
        let backwards = forwards.swappingDebitAndCredit
        let lead = trial.heldFit(of: forwards).score - trial.heldFit(of: backwards).score
        columns.money = forwards

        guard isNamed else {
            if lead == 0 || request.kind.isDebt { return askForDebitAndCredit(among: forwards.amountColumns.sorted()) }
            if lead < 0 { columns.money = backwards }
            return
        }
        guard lead < 0 else { return }
        let counts = forwards.amountColumns.map { column in trial.rowValues(in: column).count { $0 != 0 } }
        switch BalanceDispute(outflows: counts[0], inflows: counts[1], request) {
        case .wordsWin:
            break
        case .balanceWins:
            columns.money = backwards
            warnings.append(BalanceDispute.warning)
        case .undecided:
            askForDebitAndCredit(among: forwards.amountColumns.sorted())
        }
    }

    /// Without a balance, a gross amount beside the net one can still show that the fee is in the amount.
    private mutating func dropFeeIfIncluded(_ trial: SampleTrial) {
        guard choices.fee == nil, let fee = columns.money.fee, let amount = columns.money.amount else { return }
        let fees = trial.rowValues(in: fee).map(abs)
        guard fees.contains(where: { $0 != 0 }) else { return }
        let gross = zip(trial.rowValues(in: amount), fees).map { $0 + $1 }
        let hasGross = (0..<table.width).contains { $0 != amount && $0 != fee && trial.rowValues(in: $0) == gross }
        guard hasGross || table.heading(of: amount)?.key.hasPrefix("net") == true else { return }
        columns.money.fee = nil
        columns.ignored.append(fee)
    }

    // MARK: Questions

    private mutating func askForAmounts(_ trial: SampleTrial) {
        let candidates = amountCandidates
        let pairs = candidates.flatMap { debit in
            candidates.filter { $0 != debit && trial.areComplementary(debit, $0) }.map {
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

        let answers = isPair ? pairs : candidates.map { MoneyColumns(amount: $0) }
        let fees = candidates.filter { column in answers.contains { looksLikeFee(column, beside: $0, trial) } }
        if !fees.isEmpty, choices.fee == nil, columns.money.fee == nil { askForFee(among: fees) }
    }

    /// Fees are on few rows, or else far smaller than the amounts.
    private func looksLikeFee(_ column: Int, beside amounts: MoneyColumns, _ trial: SampleTrial) -> Bool {
        guard table.heading(of: column)?.role == nil, !amounts.amountColumns.contains(column),
            sample.looksLikeMoney(column)
        else { return false }
        return trial.mayBeFee(column, beside: amounts, factor: sample.hasGapsOrZeros(in: column) ? 1 : 10)
    }

    private mutating func askForDebitAndCredit(among candidates: [Int]) {
        ask(for: "debit", "the money that went out", among: candidates)
        ask(for: "credit", "the money that came in", among: candidates)
    }

    private mutating func askForFee(among candidates: [Int]) {
        ask(for: "fee", "a fee on top of the amount", among: candidates, allowsNone: true)
    }

    /// A debit or credit column with gaps may have its other half under a heading that is not recognized.
    private mutating func askForOtherSide(_ trial: SampleTrial) {
        let money = columns.money
        guard money.amount == nil, money.amountColumns.count == 1, let known = money.amountColumns.first else { return }
        let candidates = unrecognizedNumbers.filter { trial.fillsGaps($0, of: known) }
        guard !candidates.isEmpty else { return }
        if money.debit == nil {
            ask(for: "debit", "the money that went out", among: candidates)
        } else {
            ask(for: "credit", "the money that came in", among: candidates)
        }
    }
}
