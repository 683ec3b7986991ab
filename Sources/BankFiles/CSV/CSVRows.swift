import Basics

/// Turns the records of a CSV file into entries, once its columns and conventions are known.
///
/// `14.03.2026;Tea;-4,50` is a row, `Total;;-4,50` is skipped, `31.02.2026;Tea;-4,50` is a bad row, and a line with
/// neither a date nor an amount is ignored.
struct CSVRows {
    private typealias AmountCell = (column: Int, text: String)

    /// What a record without a recognizable date turns out to be.
    private enum UndatedRecord {
        case caption, totalOrPending, transaction
    }

    /// What banks write for no value in a column of numbers.
    private static let blanks = ["", "-", "–", "—", "--"]
    private static let maxBlankBytes = 3

    let table: CSVTable
    let columns: Columns
    let dates: DateParser
    /// Nil if no amount depends on it.
    let decimalMark: DecimalMark?
    let signs: SignConvention
    let currency: Currency
    /// Nil unless the file is Outlay's own CSV.
    let outlayColumns: [OutlayCSV.Column: Int]?
    var routes = Routes(currencies: [:])
    /// Whether to warn if most rows are money in, which suggests that the sign was assumed wrongly.
    let warnsOfInflows: Bool
    let cache = CellCache()

    var isOutlayCSV: Bool { outlayColumns != nil }
    private var mark: DecimalMark { decimalMark ?? .point }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        var checks = SanityChecks()
        var joiner = SplitJoiner()

        try table.forEachRecord { record in
            guard let entry = try entry(for: record, sumSoFar: checks.sum) else { return }
            if hasFee(record) { checks.hasFees = true }
            if case .row(let row) = entry {
                checks.add(row, balance: balance(of: record))
                try joiner.add(row, splitNotes: splitNotes(of: record), body)
                return
            }
            if case .skipped = entry, isTransactionWithoutAmount(record) {
                try body(.warning("line \(record.line) has no amount, and was skipped"))
            }
            checks.forgetBalance()
            try body(entry)
        }
        try joiner.flush(body)
        for warning in checks.warnings(includingInflows: warnsOfInflows) { try body(.warning(warning)) }
    }

    // MARK: Telling transactions from other records

    /// Nil for a record that is ignored: a caption, or a row of another account.
    private func entry(for record: CSVRecord, sumSoFar: Int128) throws -> StatementEntry? {
        if let defect = record.defect { return .bad(Problem(line: record.line, reason: defect)) }
        let dateCell = columns.dates.lazy.map { record[$0] }.first { !$0.isEmpty } ?? ""
        let amounts = amountCells(of: record)
        let date = cache.day(dateCell, using: dates)

        if date == nil, DateText(dateCell) == nil {
            switch classifyUndated(record, dateCell: dateCell, amounts: amounts, sumSoFar: sumSoFar) {
            case .caption: return nil
            case .totalOrPending: return .skipped(line: record.line, "is no transaction")
            case .transaction: break
            }
        }
        if routes.currency(of: text(in: outlayColumns?[.account], of: record)) == nil { return nil }
        if isPendingOrBalance(record) { return .skipped(line: record.line, "is no transaction") }
        if date != nil, amounts.isEmpty {
            let isSummary = !record[columns.balance].isEmpty || Vocabulary.isSummary(record[0])
            if isSummary { return .skipped(line: record.line, "is no transaction") }
        }
        // The cache keeps no errors, so a bad date is parsed again to get its message.
        return try .reading(line: record.line) { .row(try row(record, date: date ?? dates.day(dateCell))) }
    }

    private func classifyUndated(_ record: CSVRecord, dateCell: String, amounts: [AmountCell], sumSoFar: Int128)
        -> UndatedRecord
    {
        // A malformed date still marks a transaction if an amount is beside it, or if the file breaks off within it.
        let hasMalformedDate =
            dateCell.startsWithDigit && (!amounts.isEmpty || !dateCell.utf8.contains(where: \.isLetter))
        if !hasMalformedDate {
            guard amounts.contains(where: { AmountText($0.text) != nil }) else { return .caption }
            let labels = dateCell.isEmpty ? record.cells : [dateCell]
            if labels.contains(where: { Vocabulary.isSummary($0) || Vocabulary.isUnsettled($0) }) {
                return .totalOrPending
            }
        }
        let hasOnlyAmounts = dateCell.isEmpty && record.filledCount == amounts.count
        if hasOnlyAmounts, isTotal(record, of: sumSoFar) { return .totalOrPending }
        return isCaptionAboveRows(record) ? .caption : .transaction
    }

    /// Whether a record's amount is the sum of the rows above it, with either sign.
    private func isTotal(_ record: CSVRecord, of sum: Int128) -> Bool {
        let amount = try? amount(of: record)
        return amount?.magnitude == UInt64(exactly: sum.magnitude)
    }

    /// In a file with no header, whether a record is above the first row and has a different number of cells.
    private func isCaptionAboveRows(_ record: CSVRecord) -> Bool {
        guard table.header == nil, let first = table.sampleRows.first else { return false }
        return record.line < first.line && record.cells.count != first.cells.count
    }

    /// Every row of Outlay's own CSV is a transaction, whatever its status and title are.
    private func isPendingOrBalance(_ record: CSVRecord) -> Bool {
        if isOutlayCSV { return false }
        return Vocabulary.isUnsettled(record[columns.status]) || Vocabulary.isBalance(record[columns.title])
    }

    private func isTransactionWithoutAmount(_ record: CSVRecord) -> Bool {
        let title = record[columns.title]
        return amountCells(of: record).isEmpty && !title.isEmpty && !Vocabulary.isBalance(title)
    }

    // MARK: Reading a transaction

    private func row(_ record: CSVRecord, date: Day) throws -> StatementRow {
        if hasShiftedCells(record) {
            throw Failure(problems: [
                Problem(reason: "has cells out of place; a delimiter in one of them may need quotes")
            ])
        }
        try currency.check(record[columns.currency])
        let amount = try amount(of: record)
        let memo = text(in: columns.notes, of: record)
        let payee = payee(of: record, isInflow: amount > 0, hasMemo: !memo.isEmpty)
        var row = StatementRow(line: record.line, date: date, amount: amount, payee: payee, memo: memo)

        let postedCell = record[columns.postedDate]
        if !postedCell.isEmpty, !record[columns.dates.first].isEmpty {
            // Some banks write "Pending" in place of the posted date. An amount of zero has the row skipped.
            if !isOutlayCSV, Vocabulary.isUnsettled(postedCell) { row.amount = 0 }
            row.postedDate = try? dates.day(postedCell)
        }
        row.bankID = record[columns.id].nilIfEmpty
        if let column = columns.category {
            row.category = cache.category(named: text(in: column, of: record), isLiteral: isOutlayCSV)
        }
        if let outlayColumns { try addOutlayFields(to: &row, from: record, outlayColumns) }
        return row
    }

    /// Nil where the memo makes a better title than the kind of transaction.
    private func payee(of record: CSVRecord, isInflow: Bool, hasMemo: Bool) -> String? {
        if isInflow, let payer = record[columns.payer].nilIfEmpty { return payer }
        if let title = text(in: columns.title, of: record).nilIfEmpty { return title }
        return hasMemo ? nil : record[columns.kind]
    }

    private func addOutlayFields(to row: inout StatementRow, from record: CSVRecord, _ outlay: [OutlayCSV.Column: Int])
        throws
    {
        switch record[outlay[.categoryKind]].lowercased() {
        case "income": row.category?.isIncome = true
        case "expense": row.category?.isIncome = false
        default: break
        }
        // Unlike a bank's memo, notes are kept even if they repeat the title.
        row.notes = text(in: columns.notes, of: record).nilIfEmpty
        row.status = record[outlay[.status]].lowercased().nilIfEmpty
        row.account = text(in: outlay[.account], of: record)
        row.tags = try OutlayCSV.tags(in: text(in: outlay[.tags], of: record))
        if let amount = record[outlay[.originalAmount]].nilIfEmpty,
            let code = record[outlay[.originalCurrency]].nilIfEmpty
        {
            row.original = StatementRow.Original(amount: withDecimalPoint(amount), currency: code)
        }
    }

    private func withDecimalPoint(_ amount: String) -> String {
        guard mark == .comma else { return amount }
        return String(amount.map { $0 == "," ? "." : $0 })
    }

    /// An unquoted delimiter in a number or a title moves every later cell along, so the row would be misread.
    private func hasShiftedCells(_ record: CSVRecord) -> Bool {
        let width = table.header?.cells.count ?? table.sampleRows.first?.cells.count ?? .max
        let extraCells = record.cells.dropFirst(width).filter { !$0.isEmpty }
        if table.header != nil, extraCells.contains(where: { AmountText($0) != nil }) { return true }

        guard table.delimiter == ASCII.comma else { return false }
        guard columns.amountColumns.contains(where: { looksCutAtComma($0, of: record) }) else { return false }
        // A number after the amount may be innocent, unless the row is too long or the number stands for the title.
        let columnAfterAmount = columns.amount.map { $0 + 1 }
        return !extraCells.isEmpty || columnAfterAmount == columns.title
    }

    /// Whether an amount and the next cell look like the halves of an unquoted "1,234.50" or "4,50".
    private func looksCutAtComma(_ column: Int, of record: CSVRecord) -> Bool {
        let cell = record[column]
        guard cell.endsWithDigit, !cell.utf8.contains(ASCII.point) else { return false }
        guard !columns.holdsNumbers(column + 1) else { return false }
        let nextCell = record[column + 1]
        return nextCell.startsWithDigit && AmountText(nextCell) != nil
    }

    /// In signed minor units.
    private func amount(of record: CSVRecord) throws -> Int64 {
        let cells = amountCells(of: record)
        guard !cells.isEmpty else { throw Failure.invalid("amount", "is missing", code: .required) }
        let amounts = try cells.map { column, text in
            let amount = try AmountText.required(text)
            let magnitude = try amount.magnitude(mark: mark, in: currency)
            let isInflow = try signs.isInflow(amount, side: columns.side(ofAmountIn: column, of: record))
            return isInflow ? magnitude : -magnitude
        }
        guard amounts.count(where: { $0 != 0 }) <= 1 else {
            throw Failure.invalid("amount", "is in both the debit and the credit column", code: .conflicting)
        }
        return amounts.reduce(0, +)
    }

    // MARK: Reading cells

    /// A cell's text, without the escaping that Outlay's own CSV adds.
    private func text(in column: Int?, of record: CSVRecord) -> String {
        isOutlayCSV ? OutlayCSV.unescaped(record[column]) : record[column]
    }

    /// The amount, debit and credit cells that are not blank.
    private func amountCells(of record: CSVRecord) -> [AmountCell] {
        columns.amountColumns.compactMap { column in
            let text = record[column]
            let isBlank = text.utf8.count <= Self.maxBlankBytes && Self.blanks.contains(text)
            return isBlank ? nil : (column, text)
        }
    }

    private func balance(of record: CSVRecord) -> Int64? {
        guard let column = columns.balance else { return nil }
        return try? AmountText(record[column])?.signed(mark: mark, in: currency)
    }

    private func hasFee(_ record: CSVRecord) -> Bool {
        guard let column = columns.fee, let fee = AmountText(record[column]) else { return false }
        return !fee.isZero
    }

    /// Nil unless the record is one split of a transaction in Outlay's own CSV.
    private func splitNotes(of record: CSVRecord) -> String? {
        guard let outlayColumns, !record[outlayColumns[.split]].isEmpty else { return nil }
        return text(in: outlayColumns[.splitNotes], of: record)
    }
}
