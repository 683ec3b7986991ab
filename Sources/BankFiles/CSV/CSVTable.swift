import Basics

/// Locates the table in a CSV file: its delimiter, its header if it has one, and a sample of its rows.
///
/// In this file the delimiter is a semicolon, one line is skipped, and the header is on line 2:
///
///     Account 1234, March
///     Date;Text;Amount
///     14.03.2026;Tea;-4,50
struct CSVTable {
    private static let commonDelimiters = Array(",;\t|".utf8)
    private static let maxSampleRecords = 300
    private static let maxSampleBytes = 8 << 20
    /// What a cell takes in memory besides its text.
    private static let cellOverheadBytes = 16
    private static let maxRecordsSearchedForHeader = 100
    private static let maxLayoutLength = 2000
    private static let maxHeadingsInMessage = 40
    private static let excerptRowCount = 5
    private static let maxExcerptCellLength = 200

    let text: TextSource
    let delimiter: UInt8
    private(set) var skippedLines = 0
    private(set) var header: CSVRecord?
    private(set) var headings: [Heading] = []
    /// The first records below the header.
    private(set) var sample: [CSVRecord] = []
    /// Those of them that have a date and an amount.
    private(set) var sampleRows: [CSVRecord] = []

    /// Tries each possible delimiter, and keeps the one that gives the most plausible table.
    init(_ text: TextSource, options: ImportOptions) throws {
        let declared = try CSVTable.declaredDelimiter(in: text)
        let known = options.delimiter?.utf8.first ?? declared
        let delimiters = known.map { [$0] } ?? CSVTable.commonDelimiters
        let skippedLines = max(options.skipRows ?? 0, declared == nil ? 0 : 1)
        let attempts = delimiters.map { delimiter in
            Result { try CSVTable(text, delimiter: delimiter, skippingLines: skippedLines) }
        }
        // A wrong delimiter can make a quote run on past the size limit, which rules out only that delimiter.
        let tables = attempts.compactMap { try? $0.get() }
        let best = tables.max { $0.score < $1.score }
        self = try best ?? attempts[0].get()
    }

    private init(_ text: TextSource, delimiter: UInt8, skippingLines count: Int) throws {
        self.text = text
        self.delimiter = delimiter
        skippedLines = count
        sample = try readSample()
        if let index = CSVTable.headerIndex(in: sample) {
            header = sample[index]
            headings = sample[index].cells.map(Heading.init)
            skippedLines = sample[index].line - 1
            sample.removeFirst(index + 1)
        }
        sampleRows = sample.filter(\.looksLikeRow)
    }

    /// Excel lets a first line such as `sep=;` name the delimiter.
    private static func declaredDelimiter(in text: TextSource) throws -> UInt8? {
        let firstLine = try text.head().prefix { !$0.isNewline }.filter { $0 != "\"" }.lowercased()
        guard firstLine.hasPrefix("sep=") else { return nil }
        return firstLine.utf8.dropFirst("sep=".count).first
    }

    private func readSample() throws -> [CSVRecord] {
        var reader = try CSVReader(text.stream(), delimiter: delimiter, skippingLines: skippedLines)
        var records: [CSVRecord] = []
        var size = 0
        while records.count < Self.maxSampleRecords, size < Self.maxSampleBytes, let record = try reader.next() {
            records.append(record)
            size += record.cells.reduce(0) { $0 + $1.utf8.count + Self.cellOverheadBytes }
        }
        return records
    }

    /// How plausible the table is. Its members are compared in order.
    private var score: (recognizedHeaders: Int, rows: Int, recognizedHeadings: Int) {
        (
            recognizedHeaders: CSVTable.namesDateAndAmount(headings) ? 1 : 0,
            rows: sampleRows.count,
            recognizedHeadings: headings.count { $0.role != nil }
        )
    }

    fileprivate static func namesDateAndAmount(_ headings: [Heading]) -> Bool {
        let roles = Set(headings.compactMap(\.role))
        return !roles.isDisjoint(with: ColumnRole.dates) && !roles.isDisjoint(with: ColumnRole.amounts)
    }

    private static func headerIndex(in records: [CSVRecord]) -> Int? {
        headerIndexByVocabulary(in: records) ?? headerIndexByShape(in: records)
    }

    /// A summary of the account may have headings too, so the table's header is the first with a row below it.
    private static func headerIndexByVocabulary(in records: [CSVRecord]) -> Int? {
        let headers = records.indices.prefix(maxRecordsSearchedForHeader).filter { records[$0].isRecognizedHeader }
        let ends = headers.dropFirst() + [records.count]
        for (header, end) in zip(headers, ends) where records[header..<end].contains(where: \.looksLikeRow) {
            return header
        }
        return headers.first
    }

    /// For unknown headings: the last line of words above the rows that has at least as many values as some row.
    private static func headerIndexByShape(in records: [CSVRecord]) -> Int? {
        let width = commonestWidth(of: records.filter(\.looksLikeRow))
        let rows = records.indices.filter { records[$0].looksLikeRow && records[$0].cells.count == width }
        guard let firstRow = rows.first, let fewestValues = rows.map({ records[$0].filledCount }).min() else {
            return nil
        }
        return records[..<firstRow].lastIndex { $0.looksLikeHeader && $0.filledCount >= fewestValues }
    }

    /// The number of cells that most rows have. The larger wins a tie.
    private static func commonestWidth(of rows: [CSVRecord]) -> Int? {
        var rowCounts: [Int: Int] = [:]
        for row in rows { rowCounts[row.cells.count, default: 0] += 1 }
        let mostRows = rowCounts.values.max()
        return rowCounts.keys.filter { rowCounts[$0] == mostRows }.max()
    }

    var width: Int { max(headings.count, sample.map(\.cells.count).max() ?? 0) }

    func heading(of column: Int) -> Heading? {
        column < headings.count ? headings[column] : nil
    }

    /// The keys under which a file's options may be remembered, the one to save them under first.
    ///
    /// They must be found before the remembered encoding is known, so they never depend on a given one.
    static func layouts(of text: TextSource, options: ImportOptions) throws -> [String] {
        let table = try CSVTable(text.withDetectedEncoding(), options: options)
        // Format 1 kept only a header's ASCII.
        return [table.layout(keepsNonASCII: true), table.layout(keepsNonASCII: false)].uniqued()
    }

    /// The letters and digits of the header, or without one the delimiter and the width.
    private func layout(keepsNonASCII: Bool) -> String {
        guard let header else { return "csv \(Unicode.Scalar(delimiter)) \(sampleRows.first?.cells.count ?? 0)" }
        let keys = header.cells.map { cell in
            let kept = cell.utf8.filter { $0.isLetter || $0.isDigit || (keepsNonASCII && $0.isNonASCII) }
            return String(decoding: kept.map(\.lowercased), as: UTF8.self)
        }
        return "csv " + keys.joined(separator: ",").cut(to: Self.maxLayoutLength)
    }

    /// What a person needs to see, to answer a question about the table.
    var excerpt: TableSample {
        func shortened(_ record: CSVRecord) -> [String] { record.cells.map { $0.cut(to: Self.maxExcerptCellLength) } }
        let rows = sampleRows.isEmpty ? sample : sampleRows
        return TableSample(header: header.map(shortened), rows: rows.prefix(Self.excerptRowCount).map(shortened))
    }

    /// Names a column by its heading if that leads back to it, and otherwise by its index.
    func name(of column: Int) -> ColumnName {
        guard let text = header?[column].nilIfEmpty, find(.header(text)) == column else { return .index(column) }
        return .header(text)
    }

    /// Looks a column up by its exact heading, else by its heading's key, else by its index.
    func find(_ name: ColumnName) -> Int? {
        if case .header(let text) = name {
            if let exact = header?.cells.firstIndex(of: text) { return exact }
            let key = Vocabulary.key(text)
            if !key.isEmpty, let similar = headings.firstIndex(where: { $0.key == key }) { return similar }
        }
        guard let index = Int(name.text), (0..<width).contains(index) else { return nil }
        return index
    }

    /// Like `find`, but a column that is not there is an error in the option for `field`.
    func index(of name: ColumnName, for field: String) throws -> Int {
        if let index = find(name) { return index }
        var reason = "must be an index below \(width)"
        if let header {
            let names = header.cells.prefix(Self.maxHeadingsInMessage).map(\.quoted).joined(separator: ", ")
            reason += ", or one of \(names)"
        }
        throw Failure.invalid("options.columns.\(field)", reason)
    }

    /// Passes on every record below the header, except repeats of the header.
    ///
    /// Rows below a different header would be misread with these columns, so they are given a defect.
    func forEachRecord(_ body: (CSVRecord) throws -> Void) throws {
        var reader = try CSVReader(text.stream(), delimiter: delimiter, skippingLines: skippedLines)
        var otherHeaderLine: Int?
        while var record = try reader.next() {
            // Nearly every row has a cell that starts with a digit, which saves it the slow tests for a header.
            if let header, !record.cells.contains(where: \.startsWithDigit) {
                if record.line == header.line || repeatsHeader(record) {
                    otherHeaderLine = nil
                    continue
                }
                if record.isRecognizedHeader { otherHeaderLine = record.line }
            }
            if let line = otherHeaderLine {
                guard record.looksLikeRow else { continue }
                record.defect =
                    "is in a second table, with other columns; import that by itself, with skipRows \(line - 1)"
            }
            try body(record)
        }
    }

    private func repeatsHeader(_ record: CSVRecord) -> Bool {
        let recordKeys = record.cells.map(Vocabulary.key).filter { !$0.isEmpty }
        let headerKeys = headings.map(\.key).filter { !$0.isEmpty }
        return recordKeys == headerKeys
    }
}

extension CSVRecord {
    /// Whether it has known headings for a date and an amount.
    fileprivate var isRecognizedHeader: Bool {
        !looksLikeRow && CSVTable.namesDateAndAmount(cells.map(Heading.init))
    }

    /// Whether it has several values, none of which is a date or an amount.
    fileprivate var looksLikeHeader: Bool {
        filledCount >= 2 && !cells.contains { DateText($0) != nil || AmountText($0) != nil }
    }

    /// Whether it has a date, and an amount in another cell.
    fileprivate var looksLikeRow: Bool {
        guard let date = cells.firstIndex(where: { DateText($0) != nil }) else { return false }
        return cells.indices.contains { $0 != date && AmountText(cells[$0]) != nil }
    }
}
