import Basics

/// Reads a bank's CSV file: `CSVTable` finds the table, `CSVReading` works out how to read it, and `CSVRows` reads it.
struct CSVStatement: FormatReader {
    private let reading: CSVReading
    private let request: ReadingRequest
    let hasPersonalCategories = false

    var accounts: [SourceAccount] { reading.accounts }

    init(_ table: CSVTable, _ request: ReadingRequest, _ questions: inout Questions) throws {
        let looksLikeStatement = table.headings.contains { $0.role != nil } || !table.sampleRows.isEmpty
        guard looksLikeStatement || request.given.columns != nil else {
            let firstLine = try table.text.head().prefix { !$0.isNewline }
            throw Failure.notAStatement(
                "not a bank statement: no line of it has a date and an amount. It starts \(firstLine.quoted)")
        }
        self.request = request
        reading = try CSVReading.best(of: table, request)
        questions.add(reading.questions)
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        let findings = BalanceFindings(reading, routes: routes, request)
        for warning in reading.warnings + findings.warnings { try body(.warning(warning)) }
        let rows = CSVRows(reading, findings: findings, routes: routes)
        try rows.read(body)
        return Evidence(proof: rows.hasBadRows ? nil : findings.proof, closingBalance: findings.closingBalance)
    }

    var options: ImportOptions {
        let table = reading.table
        var options = ImportOptions()
        options.format = Unchecked(.csv)
        options.delimiter = String(Unicode.Scalar(table.delimiter))
        options.skipRows = table.skippedLines
        options.columns = reading.columns.choices(in: table)
        options.ignoreColumns = reading.columns.ignored.isEmpty ? nil : reading.columns.ignored.map(table.name)
        options.dateOrder = reading.conventions.dates.option
        options.decimalMark = reading.conventions.mark.map(Unchecked.init)
        options.outflowSign = reading.signs.outflowSign.map(Unchecked.init)

        guard reading.signs.sidesByLine.isEmpty else {
            // The balance showed each row's direction. Passed back, lists of words would outrank it, and so would a
            // direction column that was only detected.
            let givenOrRemembered = ColumnChoices(request, in: table, ignoring: reading.columns.ignored)
            if givenOrRemembered.direction == nil { options.columns?.direction = nil }
            return options
        }
        let sides = reading.signs.sidesByWord
        if options.columns?.direction != nil, sides != reading.words.sidesByVocabulary {
            options.outflowWords = WordList(reading.words.list(.debit, of: sides))
            options.inflowWords = WordList(reading.words.list(.credit, of: sides))
        }
        return options
    }

    var optionsToRemember: ImportOptions {
        let (used, earlier) = (options, request.remembered)
        var options = earlier
        options.dateOrder = used.dateOrder ?? earlier.dateOrder
        options.decimalMark = used.decimalMark ?? earlier.decimalMark
        // Where the balance shows each row's direction, the sign is an answer about one row only.
        if reading.signs.sidesByLine.isEmpty { options.outflowSign = used.outflowSign ?? earlier.outflowSign }
        options.ignoreColumns = used.ignoreColumns
        if let outflowWords = used.outflowWords, let inflowWords = used.inflowWords {
            options.outflowWords = outflowWords.adding(earlier.outflowWords, except: inflowWords)
            options.inflowWords = inflowWords.adding(earlier.inflowWords, except: outflowWords)
        }
        if let words = wordsThatTheSignAnswered {
            let areOutflows = reading.signs.outflowSign == .positive
            options.outflowWords = WordList(areOutflows ? words : []).adding(options.outflowWords)
            options.inflowWords = WordList(areOutflows ? [] : words).adding(options.inflowWords)
        }
        options.columns = columnsToRemember(used: used)
        return options
    }

    /// The unknown direction words of a file without signs, if the user answered with `outflowSign`. That answer is
    /// remembered as the meaning of these words, so that a new word in a later file is asked about.
    private var wordsThatTheSignAnswered: [String]? {
        guard reading.isUnsigned, !reading.signs.usesSides, reading.signs.outflowSign != nil else { return nil }
        return reading.words.all.isEmpty ? nil : reading.words.all.map(\.text)
    }

    /// The columns that the user or arithmetic chose. The rest can be found from the headings again.
    private func columnsToRemember(used: ImportOptions) -> ColumnChoices {
        var choices = ColumnChoices(request, in: reading.table, ignoring: reading.columns.ignored)
        guard let columns = used.columns, !reading.table.sampleRows.isEmpty else { return choices }
        // Duplicates are recognized by their title, so the next file must take it from the same columns.
        var fields: [ColumnChoices.Field] = [\.title, \.payer]
        // A remembered sign holds only for the same amount column. A status column may be recognizable in only a few
        // files.
        if used.outflowSign != nil { fields += [\.amount, \.debit, \.credit] }
        if columns.status != nil { fields.append(\.status) }
        if reading.isMoneySettledByArithmetic {
            fields += [\.amount, \.debit, \.credit, \.direction, \.fee, \.balance]
        }
        if used.outflowWords != nil { fields.append(\.direction) }
        for field in fields where choices[keyPath: field] != .noColumn {
            choices[keyPath: field] = columns[keyPath: field]
        }
        return choices
    }
}

extension WordList {
    /// These words, and then the earlier ones that have not moved to the list `others`.
    fileprivate func adding(_ earlier: WordList?, except others: WordList = WordList([])) -> WordList {
        WordList(words + (earlier?.words ?? []).filter { !contains($0) && !others.contains($0) })
    }
}
