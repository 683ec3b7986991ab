import Basics

/// Works out how to read a CSV file, in three steps:
///
/// 1. `CSVTable` finds the delimiter and the header.
/// 2. `ColumnDetector` finds the columns, from a sample of the first rows.
/// 3. `ConventionScan` reads every row to find the date order, the decimal mark and the sign of money out. So one
///    `13/04/2026` on the last line shows that `03/04/2026` on the first is 3 April.
///
/// `CSVRows` then reads the transactions.
struct CSVStatement: FormatReader {
    private let rows: CSVRows
    let options: ImportOptions
    let optionsToRemember: ImportOptions
    let accounts: [SourceAccount]

    var hasPersonalCategories: Bool { rows.isOutlayCSV }

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        let (given, remembered) = (request.given, request.remembered)
        let table = try CSVTable(text, options: given)
        let looksLikeStatement = table.headings.contains { $0.role != nil } || !table.sampleRows.isEmpty
        guard looksLikeStatement || given.columns != nil else {
            let firstLine = try text.head().prefix { !$0.isNewline }
            throw Failure.notAStatement(
                "not a bank statement: no line of it has a date and an amount. It starts \(firstLine.quoted)")
        }

        let choices = Self.columnChoices(given: given.columns, remembered: remembered.columns, in: table)
        (rows, accounts) = try Self.detectRows(in: table, choices: choices, remembered: remembered, request, &questions)
        options = Self.options(usedBy: rows)

        var toRemember = remembered
        toRemember.encoding = given.encoding ?? remembered.encoding
        toRemember.dateOrder = options.dateOrder ?? remembered.dateOrder
        toRemember.decimalMark = options.decimalMark ?? remembered.decimalMark
        toRemember.outflowSign = options.outflowSign ?? remembered.outflowSign
        toRemember.sourceAccount = options.sourceAccount
        toRemember.columns = choices
        // Duplicates are recognized by their title, so the next file must take it from the same column.
        if !table.sampleRows.isEmpty { toRemember.columns?.title = options.columns?.title }
        optionsToRemember = toRemember
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        var rows = rows
        rows.routes = routes
        try rows.read(body)
        return Evidence()
    }

    /// The given columns, completed with the remembered ones that this table has.
    private static func columnChoices(given: ColumnChoices?, remembered: ColumnChoices?, in table: CSVTable)
        -> ColumnChoices
    {
        typealias Field = WritableKeyPath<ColumnChoices, ColumnName?>
        var choices = given ?? ColumnChoices()
        var fields: [Field] = [\.date, \.title, \.notes, \.category, \.id]
        // These depend on each other: a given amount must not be combined with a remembered debit.
        let moneyFields: [Field] = [\.amount, \.debit, \.credit, \.direction]
        if moneyFields.allSatisfy({ choices[keyPath: $0] == nil }) { fields += moneyFields }

        for field in fields where choices[keyPath: field] == nil {
            if let name = remembered?[keyPath: field], table.find(name) != nil { choices[keyPath: field] = name }
        }
        return choices
    }

    /// Detects the columns and the conventions. If any is ambiguous, it throws one error with all the questions.
    private static func detectRows(
        in table: CSVTable, choices: ColumnChoices, remembered: ImportOptions, _ request: ReadingRequest,
        _ questions: inout Questions
    ) throws -> (CSVRows, [SourceAccount]) {
        let given = request.given

        var columns = try ColumnDetector.detect(in: table, given: choices, currency: request.currency, &questions)
        let outlayColumns = OutlayCSV.columns(in: table.headings)
        let scan = try ConventionScan(of: table, columns: columns, accountColumn: outlayColumns?[.account])

        var usualMark = try? remembered.decimalMark?.value()
        var usualSign = try? remembered.outflowSign?.value()
        if outlayColumns != nil {
            usualSign = .negative
            // Another delimiter means that a spreadsheet saved the export again, perhaps with decimal commas.
            if table.delimiter == ASCII.comma { usualMark = .point }
        }

        let dates = scan.dates.resolve(
            given: try given.dateOrder?.value(), remembered: try? remembered.dateOrder?.value(), &questions)
        let mark = scan.decimalMarks.resolve(
            given: try given.decimalMark?.value(), remembered: usualMark, currency: request.currency, &questions)
        let givenSign = try given.outflowSign?.value()
        let signs: SignConvention
        if columns.amount == nil {
            signs = scan.signs.resolveDebitAndCredit(stated: givenSign ?? usualSign, &questions)
        } else {
            signs = scan.signs.resolve(
                given: givenSign, remembered: usualSign, isDirectionGiven: choices.direction != nil, &questions)
        }

        if !signs.usesSides { columns.direction = nil }
        let isSignAssumed = outlayColumns == nil && !signs.usesSides && givenSign == nil
        let rows = CSVRows(
            table: table, columns: columns, dates: dates, decimalMark: mark, signs: signs, currency: request.currency,
            outlayColumns: outlayColumns, warnsOfInflows: isSignAssumed)
        return (rows, scan.accounts.all.isEmpty ? [SourceAccount(name: "")] : scan.accounts.all)
    }

    private static func options(usedBy rows: CSVRows) -> ImportOptions {
        var options = ImportOptions()
        options.format = Unchecked(.csv)
        options.encoding = rows.table.text.encoding
        options.delimiter = String(Unicode.Scalar(rows.table.delimiter))
        options.skipRows = rows.table.skippedLines

        options.columns = rows.columns.choices(in: rows.table)
        options.dateOrder = rows.dates.option
        options.decimalMark = rows.decimalMark.map(Unchecked.init)
        options.outflowSign = rows.signs.outflowSign.map(Unchecked.init)
        return options
    }
}
