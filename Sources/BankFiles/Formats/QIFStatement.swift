import Basics

/// Reads Quicken's interchange format, which has one field a line and a `^` after each record:
///
///     !Type:Bank
///     D3/14'26
///     T-4.50
///     PTea
///     ^
///
/// The format fixes neither the date order nor the decimal mark, so they are detected as for CSV.
struct QIFStatement: FormatReader {
    private static let layout = "qif"

    private let text: TextSource
    private let currency: Currency
    private let dates: DateParser
    private let mark: DecimalMark
    private(set) var options = ImportOptions()
    let layoutToRemember: RememberedLayout?
    let hasPersonalCategories = true

    init(_ source: TextSource, _ request: Statement.Request) throws {
        let given = request.given
        let remembered = try request.recall(Self.layout) ?? ImportOptions()
        if source.isEncodingGuessed, let encoding = remembered.encoding {
            text = try source.decoded(as: encoding)
        } else {
            text = source
        }
        currency = request.currency

        var accounts = AccountList()
        var dateOrders = DateOrderDetector()
        var decimalMarks = DecimalMarkDetector()
        let hasRegister = try QIFScanner.scan(text) { record in
            try accounts.add(record.account)
            if let date = record.date { dateOrders.add(date) }
            if let amount = record.amount.flatMap(AmountText.init) { decimalMarks.add(amount) }
        }
        guard hasRegister else { throw Failure.notAStatement("QIF, but holds no bank, cash or card transactions") }

        var questions = Questions()
        let account = try questions.account(
            among: accounts.names, given: given.sourceAccount, remembered: remembered.sourceAccount)
        dates = dateOrders.resolve(
            given: try given.dateOrder?.value(), remembered: try? remembered.dateOrder?.value(), &questions)
        let resolvedMark = decimalMarks.resolve(
            given: try given.decimalMark?.value(), remembered: try? remembered.decimalMark?.value(),
            currency: currency, &questions)
        try questions.throwIfAny()
        mark = resolvedMark ?? .point

        let isAccountUnnamed = accounts.names == [""]
        options.sourceAccount = isAccountUnnamed ? nil : account
        options.dateOrder = dates.option
        options.decimalMark = resolvedMark.map(Unchecked.init)
        options.outflowSign = given.outflowSign ?? remembered.outflowSign ?? Unchecked(.negative)

        var toRemember = options
        toRemember.dateOrder = options.dateOrder ?? remembered.dateOrder
        toRemember.encoding = given.encoding ?? remembered.encoding
        layoutToRemember = RememberedLayout(layout: Self.layout, options: toRemember)

        options.format = Unchecked(.qif)
        options.encoding = text.encoding
    }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        let account = options.sourceAccount ?? ""
        try QIFScanner.scan(text) { record in
            guard record.account == account else { return }
            var entry = try StatementEntry.reading(line: record.line) {
                Vocabulary.isBalance(record.payee ?? "") ? .skipped : .row(try row(record))
            }
            if case .row(var row) = entry, record.hasSplits {
                if let splits = try? splits(of: record), splits.reduce(0, { $0 + $1.amount }) == row.amount {
                    row.splits = splits
                    row.category = nil
                    entry = .row(row)
                } else {
                    let reason = "the splits cannot be read or do not add up, so the transaction is kept whole"
                    try body(.warning("line \(record.line): \(reason)"))
                }
            }
            try body(entry)
            if !record.isClosed {
                try body(.warning("line \(record.line): the last record has no closing ^; the file may be cut short"))
            }
        }
    }

    private func amount(_ text: String?) throws -> Int64 {
        let written = try AmountText.required(text).signed(mark: mark, in: currency)
        return options.outflowSign == Unchecked(.positive) ? -written : written
    }

    /// "[Savings]" is a transfer to an account, not a category. In "Food/Work", Work is a Quicken class, and is dropped.
    private func category(_ text: String?) -> StatementRow.CategoryName? {
        guard let text, !text.hasPrefix("[") else { return nil }
        return StatementRow.CategoryName(String(text.prefix { $0 != "/" }))
    }

    private func row(_ record: QIFRecord) throws -> StatementRow {
        guard !record.repeatsDateOrAmount else {
            throw Failure(problems: [Problem(reason: "has two dates or two amounts; a ^ may be missing")])
        }
        var row = StatementRow(
            line: record.line, date: try dates.day(record.date), amount: try amount(record.amount),
            payee: record.payee, memo: record.memo)
        row.category = category(record.category)
        if record.isReconciled { row.status = "reconciled" }
        return row
    }

    /// A split is a category (S), a memo (E) and an amount ($). Only the amount is required, so a second amount starts
    /// a new split just as a category does.
    private func splits(of record: QIFRecord) throws -> [StatementRow.Part] {
        var splits: [StatementRow.Part] = []
        var isAwaitingAmount = false
        for (code, value) in record.fields {
            switch code {
            case "S":
                splits.append(StatementRow.Part(amount: 0, category: category(value)))
                isAwaitingAmount = true
            case "E":
                if splits.isEmpty {
                    splits.append(StatementRow.Part(amount: 0))
                    isAwaitingAmount = true
                }
                splits[splits.count - 1].notes = value.nilIfEmpty
            case "$":
                if !isAwaitingAmount { splits.append(StatementRow.Part(amount: 0)) }
                splits[splits.count - 1].amount = try amount(value)
                isAwaitingAmount = false
            default: break
            }
        }
        return splits.filter { $0.amount != 0 }
    }
}
