import Basics

/// Reads the rows of a delimited file whose conventions are settled.
struct CSVRows {
    private static let blanks = ["", "-", "–", "—", "--"]

    let table: CSVTable
    let columns: Columns
    let dates: DateParser
    let mark: DecimalMark
    let signs: SignConvention
    let currency: Currency
    /// The columns of Outlay's own CSV, if it is one, and which of its accounts to read.
    let own: [OutlayCSV.Column: Int]?
    let account: String?
    let warnsOfInflows: Bool
    let memory = CellCache()

    func read(_ body: (StatementEntry) throws -> Void) throws {
        var review = SanityChecks()
        var splitter = SplitJoiner()

        try table.forEachRecord { record in
            guard let entry = try entry(for: record, sumSoFar: review.sum) else { return }
            if columns.fee != nil, AmountText(record[columns.fee])?.isZero == false { review.hasFees = true }
            guard case .row(let row) = entry else {
                if case .skipped = entry, amountCells(of: record).isEmpty, !record[columns.title].isEmpty,
                    !Vocabulary.isBalance(record[columns.title])
                {
                    try body(.warning("line \(record.line) has no amount, and was skipped"))
                }
                review.breakRun()
                return try body(entry)
            }
            review.add(
                row, balance: try? columns.balance.flatMap { AmountText(record[$0]) }?.signed(mark: mark, in: currency))

            try splitter.add(
                row, part: own.flatMap { record[$0[.split]].isEmpty ? nil : text(record, $0[.splitNotes]) }, body)
        }
        try splitter.flush(body)
        for warning in review.warnings(ofInflows: warnsOfInflows) { try body(.warning(warning)) }
    }

    private func text(_ record: CSVRecord, _ column: Int?) -> String {
        own == nil ? record[column] : OutlayCSV.unescaped(record[column])
    }

    /// A lone dash stands for nothing in a column of numbers.
    private func amountCells(of record: CSVRecord) -> [(column: Int, text: String)] {
        columns.amountColumns.compactMap { column in
            let text = record[column]
            return text.utf8.count > 3 || !CSVRows.blanks.contains(text) ? (column, text) : nil
        }
    }

    /// Nil for a line that is no row.
    private func entry(for record: CSVRecord, sumSoFar: Int128) throws -> StatementEntry? {
        if let defect = record.defect { return .bad(Problem(line: record.line, reason: defect)) }
        let dateCell = columns.dates.lazy.map { record[$0] }.first { !$0.isEmpty } ?? ""
        let cells = amountCells(of: record)
        let date = memory.day(dateCell, as: dates)
        if date == nil, DateText(dateCell) == nil {
            let amounts = cells.compactMap { AmountText($0.text) }
            // A broken date is a row all the same, if an amount is beside it or the file breaks off there.
            let isAttempt =
                dateCell.utf8.first?.isDigit == true && (!cells.isEmpty || dateCell.utf8.allSatisfy { !$0.isLetter })
            guard !amounts.isEmpty || isAttempt else { return nil }
            let labels = isAttempt ? [] : dateCell.isEmpty ? record.cells : [dateCell]
            if labels.contains(where: { Vocabulary.isSummary($0) || Vocabulary.isUnsettled($0) }) { return .skipped }
            if dateCell.isEmpty, record.filledCount == cells.count,
                (try? amount(of: record))?.magnitude == UInt64(exactly: sumSoFar.magnitude)
            {
                return .skipped
            }
            if isTitle(record) { return nil }
        }
        if let account, text(record, own?[.account]) != account { return nil }
        if own == nil, Vocabulary.isUnsettled(record[columns.status]) || Vocabulary.isBalance(record[columns.title]) {
            return .skipped
        }
        if cells.isEmpty, date != nil, !record[columns.balance].isEmpty || Vocabulary.isSummary(record[0]) {
            return .skipped
        }
        return try .reading(line: record.line) { .row(try row(record, date: date ?? dates.day(dateCell))) }
    }

    /// In a file with no header, a line above the first row and of another shape.
    private func isTitle(_ record: CSVRecord) -> Bool {
        guard table.header == nil, let first = table.sampleRows.first else { return false }
        return record.line < first.line && record.cells.count != first.cells.count
    }

    private func row(_ record: CSVRecord, date: Day) throws -> StatementRow {
        try checkWidth(of: record)
        try currency.check(record[columns.currency])
        let amount = try amount(of: record)
        let memo = text(record, columns.notes)
        let payee = (amount > 0 ? record[columns.payer].nilIfEmpty : nil) ?? text(record, columns.title).nilIfEmpty
        var row = StatementRow(
            line: record.line, date: date, amount: amount, payee: payee ?? (memo.isEmpty ? record[columns.kind] : nil),
            memo: memo)
        if !record[columns.postedDate].isEmpty, !record[columns.dates.first].isEmpty {
            if own == nil, Vocabulary.isUnsettled(record[columns.postedDate]) { row.amount = 0 }
            row.postedDate = try? dates.day(record[columns.postedDate])
        }
        row.bankID = record[columns.id].nilIfEmpty
        row.category = columns.category.flatMap { memory.category(named: text(record, $0), isLiteral: own != nil) }
        guard let own else { return row }
        row.category?.isIncome = ["income": true, "expense": false][record[own[.categoryKind]].lowercased()]
        row.notes = text(record, columns.notes).nilIfEmpty
        row.status = record[own[.status]].lowercased().nilIfEmpty
        row.extras = StatementRow.Extras(
            tags: try OutlayCSV.tags(in: text(record, own[.tags])),
            originalAmount: record[own[.originalAmount]].nilIfEmpty.map {
                mark == .comma ? String($0.map { $0 == "," ? "." : $0 }) : $0
            },
            originalCurrency: record[own[.originalCurrency]].nilIfEmpty)
        return row
    }

    /// An unquoted comma in a number or a title moves every later cell along, and the row would be read wrongly.
    private func checkWidth(of record: CSVRecord) throws {
        let width = table.header?.cells.count ?? table.sampleRows.first?.cells.count ?? .max
        let isCommaSeparated = table.delimiter == UInt8(ascii: ",")
        let isSplitNumber =
            isCommaSeparated
            && columns.amountColumns.contains { column in
                record[column].utf8.last?.isDigit == true && !record[column].utf8.contains(UInt8(ascii: "."))
                    && !columns.holdsNumbers(column + 1)
                    && record[column + 1].utf8.first?.isDigit == true && AmountText(record[column + 1]) != nil
            }
        let extra = record.cells.dropFirst(width).filter { !$0.isEmpty }
        let isShifted = table.header != nil && extra.contains { AmountText($0) != nil }
        guard isShifted || (isSplitNumber && (!extra.isEmpty || columns.amount.map { $0 + 1 } == columns.title)) else {
            return
        }
        throw Failure(problems: [
            Problem(reason: "has cells out of place; a delimiter in one of them may need quotes")
        ])
    }

    private func amount(of record: CSVRecord) throws -> Int64 {
        let cells = amountCells(of: record)
        let amounts = try (cells.isEmpty ? [(0, "")] : cells).map { column, text in
            let amount = try AmountText.required(text)
            let side =
                column == columns.amount
                ? columns.direction.flatMap { Vocabulary.isInflow(record[$0]) } : column == columns.credit
            return try amount.magnitude(mark: mark, in: currency) * (signs.isInflow(amount, side: side) ? 1 : -1)
        }
        guard amounts.count(where: { $0 != 0 }) <= 1 else {
            throw Failure.invalid("amount", "is in both the debit and the credit column")
        }
        return amounts.reduce(0, +)
    }
}
