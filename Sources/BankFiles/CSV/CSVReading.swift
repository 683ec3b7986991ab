import Basics

/// One way to read a table, with all that had to be worked out for it:
///
/// 1. `ColumnDetector` finds the columns from a sample of the rows, by arithmetic where the file has balances.
/// 2. `TableScan` reads every row for the date order and the decimal mark. So one `13/04/2026` on the last line shows
///    that `03/04/2026` on the first is 3 April.
/// 3. `SignResolver` finds which way each amount went.
/// 4. `BalanceCheck` holds the whole file, so read, against its balances.
struct CSVReading {
    let table: CSVTable
    private(set) var columns: Columns
    /// The money columns, if arithmetic chose others than the headings would have.
    private(set) var settledMoney: MoneyColumns?
    let conventions: Conventions
    let signs: SignConvention
    let words: DirectionWords
    let accounts: [SourceAccount]
    let lastDatedLine: Int
    /// One for each of `accounts`, or one for them all.
    private(set) var fits: [BalanceFit]
    /// Whether no amount has a sign.
    let isUnsigned: Bool
    /// Refunded rows whose refund is a row of its own, so that both took effect.
    private(set) var repaidLines = Set<Int>()
    private(set) var warnings: [String] = []
    private(set) var questions = Questions()

    /// A doubt that the first rows leave is tried again with more of them.
    static func best(of table: CSVTable, _ request: ReadingRequest) throws -> CSVReading {
        let reading = try CSVReading(of: table, request)
        guard !table.isSampleWhole, reading.mayChangeWithMoreRows else { return reading }
        return try CSVReading(of: table.withLongSample(), request)
    }

    private var mayChangeWithMoreRows: Bool {
        let lastSampleLine = table.sample.last?.line ?? 0
        let breaks = fits.flatMap(\.brokenLines)
        let breaksOnlyLater =
            !breaks.isEmpty && breaks.allSatisfy { $0 > lastSampleLine }
            && breaks.contains { $0 <= lastSampleLine + CSVTable.longSampleLength }
        let isAmountUnheaded = columns.money.amount.map { table.heading(of: $0)?.role == nil } ?? false
        return breaksOnlyLater
            || questions.all.contains { $0.option == "columns" || ($0.option == "outflowSign" && isAmountUnheaded) }
    }

    private init(of table: CSVTable, _ request: ReadingRequest) throws {
        self.table = table
        let detector = try ColumnDetector(detectingIn: table, request)
        columns = detector.columns
        settledMoney = detector.isMoneySettledByArithmetic ? columns.money : nil
        questions = detector.questions
        warnings = detector.warnings

        let assumed = try detector.conventions.lookingAhead(in: table, columns: columns)
        var scan = try TableScan(of: table, columns: columns, conventions: assumed, currency: request.currency)
        conventions = try scan.detector.conventions(request, &questions)
        let movesDays = scan.hasBalances && (conventions.dates.order ?? .dmy) != (assumed.dates.order ?? .dmy)
        if movesDays || conventions.mark != assumed.mark {
            scan = try TableScan(of: table, columns: columns, conventions: conventions, currency: request.currency)
        }
        words = scan.words
        lastDatedLine = scan.lastDatedLine
        accounts = try Self.accounts(found: scan.accounts.all, in: table, currency: columns.headedCurrency)

        let check = BalanceCheck(scan.movements, figures: scan.figures, areDaysCertain: conventions.areDaysCertain)
        var resolver = SignResolver(
            check: check, words: words, request: request, directionBasis: detector.directionBasis, hints: scan.hints)
        signs = resolver.convention(for: columns.money)
        questions.add(resolver.questions)
        warnings += resolver.warnings
        if !signs.usesSides || !signs.sidesByWord.contains(where: { $0 != nil }) { columns.money.direction = nil }

        fits = check.bestFits(signs)
        isUnsigned = SignTally(scan.movements).isUnsigned
        checkFees(check, request)
        checkRefunds(in: scan.movements)
    }

    /// The first rows may have no fee, or no balance to hold one against.
    private mutating func checkFees(_ check: BalanceCheck, _ request: ReadingRequest) {
        guard let fee = columns.money.fee, request.given.columns?.fee == nil, !fits.contains(where: \.confirmsFees),
            check.movements.contains(where: { $0.isRow && $0.fee != 0 })
        else { return }
        var included = signs
        included.areFeesIncluded = true
        let fitsWithout = check.bestFits(included)
        let fitWithout = BalanceCheck.merging(fitsWithout)
        if fitWithout.isConvincing, fitWithout.score > BalanceCheck.merging(fits).score {
            fits = fitsWithout
            columns.money.fee = nil
            columns.ignored.append(fee)
            settledMoney = columns.money
        } else if request.remembered.columns?.fee == nil {
            warnings.append(
                "each fee in \(table.description(of: fee)) was added as a transaction of its own; if the amounts "
                    + "include their fees, undo and put that column in the option ignoreColumns")
        }
    }

    /// A table of one account is that of the number above it, if there is one. A column of currencies is then
    /// checked row by row, so that the rows in others can be skipped.
    private static func accounts(found: [SourceAccount], in table: CSVTable, currency: String?) throws
        -> [SourceAccount]
    {
        guard found.count <= 1 else { return found }
        var account = found.first ?? SourceAccount(name: "")
        account.currency = currency
        account.number = try account.number ?? table.stated([.ownAccount, .account], where: PartyName.isAccountNumber)
        return [account]
    }

    /// Where the balance says nothing of a refunded row, it took effect if its refund is a row too.
    private mutating func checkRefunds(in movements: [Movement]) {
        let fit = BalanceCheck.merging(fits)
        let refunded = movements.filter {
            $0.place.kind == .refunded && (!fit.isConvincing || fit.uncheckedLines.contains($0.line))
        }
        guard !refunded.isEmpty else { return }
        let repayments = Set(movements.filter(\.isTransaction).compactMap(signs.effect).map { -$0 })
        repaidLines = Set(refunded.filter { signs.effect(of: $0).map(repayments.contains) == true }.map(\.line))
        if let skipped = refunded.first(where: { !repaidLines.contains($0.line) }),
            repayments.contains(where: { $0 < 0 })
        {
            warnings.append(
                "line \(skipped.line) was skipped as refunded; if another row refunds a part of it, add it by hand")
        }
    }
}
