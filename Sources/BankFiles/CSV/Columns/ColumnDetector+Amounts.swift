import Basics

extension ColumnDetector {
    /// Finds a single amount column, or debit and credit columns, unless the user chose any of them.
    mutating func findAmounts(in currency: Currency, _ questions: inout Questions) {
        if columns.amount == nil, columns.debit == nil, columns.credit == nil {
            detectAmounts(in: currency, &questions)
        }
        columns.amountColumns = [columns.amount, columns.debit, columns.credit].compactMap { $0 }
        taken.formUnion(columns.amountColumns)
    }

    private mutating func detectAmounts(in currency: Currency, _ questions: inout Questions) {
        let amounts = preferring(currency, among: headed(.amount).filter(isNumeric))
        func candidates(_ role: ColumnRole) -> [Int] {
            let numeric = headed(role).filter(isNumeric)
            // As a last resort the heading counts however bad the values are, so that they are reported as bad rows.
            let isLastResort = numeric.isEmpty && amounts.isEmpty
            return preferring(currency, among: isLastResort ? headed(role) : numeric)
        }
        let debits = candidates(.debit)
        let credits = candidates(.credit)

        let hasPair = !debits.isEmpty && !credits.isEmpty
        let hasFilledPair = hasPair && (debits + credits).contains(where: sample.hasValues)
        let isOnlyChoice = amounts.isEmpty && !(debits + credits).isEmpty
        guard hasFilledPair || isOnlyChoice else {
            columns.amount = choose(among: singleAmountCandidates(amounts), as: "amount", &questions)
            return
        }
        if !debits.isEmpty { columns.debit = choose(among: debits, as: "debit", &questions) }
        if !credits.isEmpty { columns.credit = choose(among: credits, as: "credit", &questions) }
        if !hasPair { askForOtherSide(&questions) }
    }

    private func isNumeric(_ column: Int) -> Bool {
        !sample.hasValues(in: column) || sample.mostValues(in: column) { AmountText($0) != nil || $0 == "-" }
    }

    /// The candidates whose heading names the currency, as "Amount (EUR)" does. All of them if none does.
    private func preferring(_ currency: Currency, among candidates: [Int]) -> [Int] {
        let matching = candidates.filter { column in
            guard let mark = table.headings[column].currencyMark else { return false }
            return CurrencyMarks.fits(mark, code: currency.code)
        }
        return matching.isEmpty ? candidates : matching
    }

    /// A debit or credit column with gaps may have its other half under a heading that is not recognized.
    private func askForOtherSide(_ questions: inout Questions) {
        let candidates = unrecognizedAmounts
        guard !candidates.isEmpty, sample.hasGaps(in: columns.debit ?? columns.credit) else { return }
        let missing = columns.debit == nil ? "debit" : "credit"
        ask(for: missing, among: candidates, "only one of debit and credit is named", &questions)
    }

    private func singleAmountCandidates(_ numeric: [Int]) -> [Int] {
        // "Amount" and "Net" outrank "Total" and "Price".
        let preferred = numeric.filter { column in
            let key = table.headings[column].key
            return key.hasPrefix("amount") || key.hasPrefix("net")
        }
        if !preferred.isEmpty { return preferred }
        if !numeric.isEmpty { return numeric }
        let byHeadingAlone = headed(.amount)
        return byHeadingAlone.isEmpty ? unrecognizedAmounts : byHeadingAlone
    }

    /// The unrecognized columns whose values look like amounts, and not like balances or serial numbers.
    private var unrecognizedAmounts: [Int] {
        let numeric = unrecognized.filter { sample.mostValues(in: $0) { AmountText($0) != nil && DateText($0) == nil } }
        let withoutBalances = numeric.filter { column in
            !numeric.contains { other in other != column && sample.isRunningBalance(column, of: other) }
        }
        let money = withoutBalances.filter { column in
            sample.values(in: column).contains { AmountText($0)?.looksLikeMoney == true }
        }
        // Whole numbers beside a column with gaps may be the other half of a debit and credit pair.
        let mayBePair = money.contains { sample.hasGaps(in: $0) }
        return money.isEmpty || mayBePair ? withoutBalances : money
    }

    /// Checks the currency in the amounts' headings. If they name none, it looks for a column of currencies.
    mutating func findCurrency(expecting currency: Currency) throws {
        let marks = columns.amountColumns.compactMap { table.heading(of: $0)?.currencyMark }
        for mark in marks { try currency.check(mark) }
        guard marks.isEmpty, let lastAmount = columns.amountColumns.max() else { return }
        // "Valuta" is listed as a value date, but in Swedish it is the currency.
        let candidates = (headed(.currency) + headed(.valueDate)).filter {
            sample.mostValues(in: $0, satisfy: CurrencyMarks.isMark)
        }
        let adjacent = lastAmount + 1
        columns.currency = candidates.contains(adjacent) ? adjacent : candidates.min()
    }

    /// Finds the column that says whether a single amount is a debit or a credit.
    mutating func findDirection() {
        guard columns.amount != nil, columns.direction == nil else { return }
        columns.direction = likeliestDirection
        if let direction = columns.direction { taken.insert(direction) }
    }

    private var likeliestDirection: Int? {
        /// Nil in the set stands for a value that names no side.
        func sides(in column: Int) -> Set<Side?> { Set(sample.values(in: column).map(Vocabulary.side)) }
        /// A single letter such as "D" could be any code, so it counts only where the other side occurs too.
        func hasSideWord(_ column: Int) -> Bool {
            sample.values(in: column).contains { $0.count > 1 && Vocabulary.side(namedBy: $0) != nil }
        }

        if let column = headed(.direction).first { return column }
        let others = unrecognized + headed(.kind) + headed(.description)
        if let column = others.first(where: { sides(in: $0) == [.debit, .credit] }) { return column }
        if let column = headed(.kind).first(where: hasSideWord) { return column }
        return unrecognized.first { !sides(in: $0).contains(nil) && hasSideWord($0) }
    }
}
