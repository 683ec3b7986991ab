import Basics

extension ColumnDetector {
    /// Each further column of numbers multiplies the readings to try.
    static let maxNumberColumns = 8

    /// Finds the amounts, the fee and the balance: by arithmetic if the file has balances, and otherwise by headings.
    mutating func findMoney() throws {
        let given = columns.money
        let numbers = numberColumns
        conventions = sampleConventions(numbers: numbers + given.numberColumns)
        let trial = try SampleTrial(table, columns: columns, conventions: conventions, request)
        let proposed = proposedMoney(trial)
        columns.money = proposed

        var searched = numbers
        if choices.fee == .noColumn { searched.removeAll { table.heading(of: $0)?.role == .fee } }
        let search = ReadingSearch(
            trial: trial, given: given, proposed: proposed, numbers: searched, directions: possibleDirections,
            headings: table.headings)
        if choices.balance != .noColumn, let found = search.best() {
            adopt(found, insteadOf: proposed, trial)
        } else {
            if !proposed.hasAmounts { askForAmounts(trial) }
            dropFeeIfIncluded(trial)
        }
        askForOtherSide(trial)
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

    /// The date order and the decimal mark, as far as the sample shows them.
    private func sampleConventions(numbers: [Int]) -> Conventions {
        var detector = ConventionDetector()
        for row in sample.rows {
            for column in columns.dates where !row[column].isEmpty { detector.add(date: row[column]) }
            for column in numbers {
                guard let amount = AmountText(row[column]) else { continue }
                let isHeadedAmount = table.heading(of: column)?.role.map(ColumnRole.amounts.contains) == true
                // Without a header, any column of numbers may be the amount.
                if isHeadedAmount || table.header == nil {
                    detector.add(amount: amount)
                } else {
                    detector.add(balance: amount)
                }
            }
        }
        // The sample's questions are dropped. The scan of the whole file decides again, and asks what is still open.
        var unasked = Questions()
        return detector.conventions(request, &unasked)
    }

    private mutating func adopt(_ found: ReadingSearch.Found, insteadOf proposed: MoneyColumns, _ trial: SampleTrial) {
        columns.money = found.columns
        if choices.fee == .noColumn { columns.money.fee = nil }
        if let fee = proposed.fee, found.columns.fee == nil { columns.ignored.append(fee) }
        // Card numbers or holders that share one balance are one account.
        if found.fit.isSharedByAccounts, choices.account == nil, let account = columns.account {
            let areNamedAccounts =
                table.heading(of: account)?.role != .product
                && sample.values(in: account).allSatisfy(Self.isAccountName)
            if !areNamedAccounts { columns.account = nil }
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
        let forwardsLead = trial.heldFit(of: forwards).score - trial.heldFit(of: backwards).score
        columns.money = forwards

        func rowCount(_ column: Int?) -> Int { column.map { trial.rowValues(in: $0).count { $0 != 0 } } ?? 0 }
        guard isNamed else {
            if forwardsLead < 0 { columns.money = backwards }
            // Mostly money in suggests that the balance is a card's debt, in an account that was not set up as a credit
            // account.
            let mayBeDebt =
                request.kind.isDebt || rowCount(columns.money.credit) > rowCount(columns.money.debit)
                || hasTitle(in: columns.money.debit, where: DirectionVocabulary.isCardPayment)
            if forwardsLead == 0 || mayBeDebt { askForDebitAndCredit(among: forwards.amountColumns.sorted()) }
            return
        }
        guard forwardsLead < 0 else { return }
        let hasRepayment = hasTitle(in: forwards.credit) {
            DirectionVocabulary.isCardPayment($0) || DirectionVocabulary.isRepayment($0)
        }
        let dispute = BalanceDispute(
            outflows: rowCount(forwards.debit), inflows: rowCount(forwards.credit), hasRepayment: hasRepayment, request)
        switch dispute {
        case .wordsWin:
            break
        case .balanceWins:
            columns.money = backwards
            warnings.append(BalanceDispute.warning)
        case .undecided:
            askForDebitAndCredit(among: forwards.amountColumns.sorted())
        }
    }

    /// Whether some row with money in a column has a title that passes a test.
    private func hasTitle(in column: Int?, where isWanted: (String) -> Bool) -> Bool {
        sample.rows.contains { AmountText($0[column])?.isZero == false && isWanted($0[columns.texts.title]) }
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
}
