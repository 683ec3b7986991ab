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

    private let text: TextSource

    private let dates: DateParser
    private let mark: DecimalMark
    private(set) var options = ImportOptions()
    let accounts: [SourceAccount]
    let optionsToRemember: ImportOptions
    let hasPersonalCategories = true

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        let (given, remembered) = (request.given, request.remembered)
        self.text = text
        var found = AccountList()
        var dateOrders = DateOrderDetector()
        var decimalMarks = DecimalMarkDetector()
        let hasRegister = try QIFScanner.scan(text) { record in
            try found.add(SourceAccount(name: record.account))
            if let date = record.date { dateOrders.add(date) }
            if let amount = record.amount.flatMap(AmountText.init) { decimalMarks.add(amount) }
        }
        guard hasRegister else { throw Failure.notAStatement("QIF, but holds no bank, cash or card transactions") }

        accounts = found.all.isEmpty ? [SourceAccount(name: "")] : found.all
        dates = dateOrders.resolve(
            given: try given.dateOrder?.value(), remembered: try? remembered.dateOrder?.value(), &questions)
        let resolvedMark = decimalMarks.resolve(
            given: try given.decimalMark?.value(), remembered: try? remembered.decimalMark?.value(),
            currency: request.currency, &questions)
        mark = resolvedMark ?? .point

        options.dateOrder = dates.option
        options.decimalMark = resolvedMark.map(Unchecked.init)
        options.outflowSign = given.outflowSign ?? remembered.outflowSign ?? Unchecked(.negative)

        var toRemember = options
        toRemember.dateOrder = options.dateOrder ?? remembered.dateOrder
        optionsToRemember = toRemember

        options.format = Unchecked(.qif)

    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        try QIFScanner.scan(text) { record in
            guard let currency = routes.currency(of: record.account) else { return }
            var entry = try StatementEntry.reading(line: record.line) {
                Vocabulary.isBalance(record.payee ?? "")
                    ? .skipped(line: record.line, "is a balance") : .row(try row(record, in: currency))
            }
            if case .row(var row) = entry, record.hasSplits {
                if let splits = try? splits(of: record, in: currency),
                    splits.reduce(0, { $0 + $1.amount }) == row.amount
                {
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
        return Evidence()
    }

    private func amount(_ text: String?, in currency: Currency) throws -> Int64 {
        let written = try AmountText.required(text).signed(mark: mark, in: currency)
        return options.outflowSign == Unchecked(.positive) ? -written : written
    }

    /// "[Savings]" is a transfer to an account, not a category. In "Food/Work", Work is a Quicken class, and is dropped.
    private func category(_ text: String?) -> StatementRow.CategoryName? {
        guard let text, !text.hasPrefix("[") else { return nil }
        return StatementRow.CategoryName(String(text.prefix { $0 != "/" }))
    }

    private func row(_ record: QIFRecord, in currency: Currency) throws -> StatementRow {
        guard !record.repeatsDateOrAmount else {
            throw Failure(problems: [Problem(reason: "has two dates or two amounts; a ^ may be missing")])
        }
        var row = StatementRow(
            line: record.line, date: try dates.day(record.date), amount: try amount(record.amount, in: currency),
            payee: record.payee, memo: record.memo)
        row.account = record.account
        row.category = category(record.category)
        if record.isReconciled { row.status = "reconciled" }
        return row
    }

    /// A split is a category (S), a memo (E) and an amount ($). Only the amount is required, so a second amount starts
    /// a new split just as a category does.
    private func splits(of record: QIFRecord, in currency: Currency) throws -> [StatementRow.Part] {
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
                splits[splits.count - 1].amount = try amount(value, in: currency)
                isAwaitingAmount = false
            default: break
            }
        }
        return splits.filter { $0.amount != 0 }
    }
}
