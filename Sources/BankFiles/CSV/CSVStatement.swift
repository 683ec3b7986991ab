import Basics

/// Settles how to read a delimited file. A sample finds its columns, and then every row is heard on their conventions.
struct CSVStatement: FormatReader {
    private let rows: CSVRows
    let options: ImportOptions
    let layoutToRemember: RememberedLayout?

    var hasPersonalCategories: Bool { rows.own != nil }

    init(_ text: TextSource, _ request: Statement.Request) throws {
        let given = request.given
        var table = try CSVTable(text, options: given)
        let memory = try request.recall(table.layout) ?? ImportOptions()
        if text.isEncodingGuessed, let encoding = memory.encoding {
            table = try CSVTable(text.decoded(as: encoding), options: given)
        }
        guard table.headings.contains(where: { $0.role != nil }) || !table.sampleRows.isEmpty || given.columns != nil
        else {
            throw Failure.notAStatement(
                "not a bank statement: no line of it has a date and an amount. It starts \(try text.head().prefix { !$0.isNewline }.quoted)"
            )
        }
        var questions = Questions()
        let chosen = CSVStatement.choices(given.columns, over: memory.columns, in: table)
        var columns = try Columns(of: table, given: chosen, currency: request.currency, &questions)
        let own = OutlayCSV.columns(in: table.headings)
        var survey = Survey()
        try table.forEachRecord { try survey.add($0, columns, accountColumn: own?[.account]) }

        let account = try questions.account(
            among: survey.accounts.names, given: given.sourceAccount, remembered: memory.sourceAccount)
        let dates = survey.dates.resolve(
            given: try given.dateOrder?.value(), remembered: try? memory.dateOrder?.value(), &questions)
        let mark = survey.decimals.fallingBack(to: survey.balanceDecimals).resolve(
            given: try given.decimalMark?.value(),
            remembered: own != nil && table.delimiter == UInt8(ascii: ",") ? .point : try? memory.decimalMark?.value(),
            currency: request.currency, &questions)
        let givenSign = try given.outflowSign?.value()
        let knownSign: OutflowSign? = own != nil ? .negative : try? memory.outflowSign?.value()
        let signs =
            columns.amount == nil
            ? survey.signs.resolveDebitAndCredit(stated: givenSign ?? knownSign, &questions)
            : survey.signs.resolve(
                given: givenSign, remembered: knownSign, isDirectionGiven: columns.isDirectionGiven, &questions)
        try questions.throwIfAny()
        if !signs.usesSides { columns.dropDirection() }
        rows = CSVRows(
            table: table, columns: columns, dates: dates, mark: mark ?? .point, signs: signs,
            currency: request.currency, own: own,
            account: account, warnsOfInflows: own == nil && !signs.usesSides && given.outflowSign == nil)

        var used = ImportOptions()
        (used.format, used.encoding, used.delimiter) = (
            Unchecked(.csv), table.text.encoding, String(Unicode.Scalar(table.delimiter))
        )
        (used.skipRows, used.sourceAccount, used.columns) = (table.skippedLines, account, columns.choices)
        (used.dateOrder, used.decimalMark) = (dates.option, mark.map(Unchecked.init))
        used.outflowSign = signs.outflowSign.map(Unchecked.init)
        options = used

        var kept = memory
        kept.encoding = given.encoding ?? memory.encoding
        (kept.dateOrder, kept.decimalMark) = (
            used.dateOrder ?? memory.dateOrder, used.decimalMark ?? memory.decimalMark
        )
        (kept.outflowSign, kept.sourceAccount) = (used.outflowSign ?? memory.outflowSign, account)
        kept.columns = chosen
        // Rows are known again by their text, so the next file must take it from the same column.
        if !table.sampleRows.isEmpty { kept.columns?.title = used.columns?.title }
        layoutToRemember = RememberedLayout(layout: table.layout, options: kept)
    }

    private static func choices(_ given: ColumnChoices?, over remembered: ColumnChoices?, in table: CSVTable)
        -> ColumnChoices
    {
        var choices = given ?? ColumnChoices()
        let money: [WritableKeyPath<ColumnChoices, ColumnName?>] = [\.amount, \.debit, \.credit, \.direction]
        let open =
            [\.date, \.title, \.notes, \.category, \.id]
            + (money.allSatisfy { choices[keyPath: $0] == nil } ? money : [])
        for role in open where choices[keyPath: role] == nil {
            choices[keyPath: role] = remembered?[keyPath: role].flatMap {
                (try? table.index(of: $0, for: "")) == nil ? nil : $0
            }
        }
        return choices
    }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        try rows.read(body)
    }

    private struct Survey {
        var dates = DateOrderDetector()
        var decimals = DecimalMarkDetector()
        var balanceDecimals = DecimalMarkDetector()
        var signs = SignDetector()
        var accounts = AccountList()

        mutating func add(_ record: CSVRecord, _ columns: Columns, accountColumn: Int?) throws {
            // Totals and titles have a say in nothing. With no date column yet, every line is heard, to ask all at once.
            let texts = columns.dates.map { record[$0] }
            guard record.defect == nil,
                texts.isEmpty
                    || texts.contains(where: { $0.utf8.contains(where: \.isDigit) && !Vocabulary.isWords($0) })
            else { return }
            let amounts = columns.amountColumns.compactMap { column in AmountText(record[column]).map { (column, $0) } }
            guard !amounts.isEmpty || columns.amountColumns.isEmpty else { return }
            for text in texts where !text.isEmpty { dates.add(text) }
            if let balance = columns.balance.flatMap({ AmountText(record[$0]) }) { balanceDecimals.add(balance) }
            for (column, amount) in amounts {
                decimals.add(amount)
                guard !Vocabulary.isBalance(record[columns.title]) else { continue }
                let side =
                    column == columns.amount
                    ? columns.direction.flatMap { Vocabulary.isInflow(record[$0]) } : column == columns.credit
                signs.add(amount, isInflow: side, title: record[columns.title])
            }
            if let accountColumn { try accounts.add(OutlayCSV.unescaped(record[accountColumn])) }
        }
    }
}

extension Vocabulary {
    /// Whether a cell is a label with a number in it, such as "Balance on 31 March", and no attempt at a date.
    static func isWords(_ cell: String) -> Bool {
        cell.utf8.first?.isDigit == false && DateText(cell) == nil
    }
}
