import Basics

/// Where the table is in a file of delimited text: its delimiter, its header if it has one, and a sample of its rows.
struct CSVTable {
    private static let sampleSize = 300

    let text: TextSource
    let delimiter: UInt8
    private(set) var skippedLines = 0
    private(set) var header: CSVRecord?
    private(set) var headings: [Heading] = []
    /// The first records below the header.
    private(set) var sample: [CSVRecord] = []
    /// Those of them that have a date and an amount.
    private(set) var sampleRows: [CSVRecord] = []

    init(_ text: TextSource, options: ImportOptions) throws {
        let first = try text.head().prefix { !$0.isNewline }.filter { $0 != "\"" }.lowercased()
        let declared = first.hasPrefix("sep=") ? first.utf8.dropFirst(4).first : nil
        let candidates = (options.delimiter?.utf8.first ?? declared).map { [$0] } ?? Array(",;\t|".utf8)
        let attempts = candidates.map { delimiter in
            Result {
                try CSVTable(text, delimiter: delimiter, skipRows: options.skipRows, hasSeparatorLine: declared != nil)
            }
        }
        // A wrong delimiter can make a quote run on past the size limit, which rules out only that delimiter.
        let scored = attempts.compactMap { try? $0.get() }.map { (table: $0, score: $0.score) }
        self = try scored.max { $0.score < $1.score }?.table ?? attempts[0].get()
    }

    private init(_ text: TextSource, delimiter: UInt8, skipRows: Int?, hasSeparatorLine: Bool) throws {
        self.text = text
        self.delimiter = delimiter
        skippedLines = max(skipRows ?? 0, hasSeparatorLine ? 1 : 0)
        var reader = try CSVReader(text.stream(), delimiter: delimiter, skippingLines: skippedLines)
        var size = 0
        while sample.count < CSVTable.sampleSize, size < 8 << 20, let record = try reader.next() {
            sample.append(record)
            size += record.cells.reduce(0) { $0 + $1.utf8.count + 16 }
        }
        defer { sampleRows = sample.filter(\.looksLikeRow) }
        guard let index = CSVTable.headerIndex(in: sample) else { return }
        header = sample[index]
        headings = sample[index].cells.map(Heading.init)
        skippedLines = sample[index].line - 1
        sample.removeFirst(index + 1)
    }

    /// A header that is understood comes first. Below it, the more rows with a date and an amount, the better.
    private var score: (Int, Int, Int) {
        (CSVTable.namesDateAndAmount(headings) ? 1 : 0, sampleRows.count, headings.count { $0.role != nil })
    }

    fileprivate static func namesDateAndAmount(_ headings: [Heading]) -> Bool {
        let roles = Set(headings.compactMap(\.role))
        return !roles.isDisjoint(with: [.purchaseDate, .date, .bookingDate, .valueDate])
            && !roles.isDisjoint(with: [.amount, .debit, .credit])
    }

    private static func headerIndex(in records: [CSVRecord]) -> Int? {
        let wordy = records.indices.filter { index in
            records[index].filledCount >= 2
                && !records[index].cells.contains { DateText($0) != nil || AmountText($0) != nil }
        }
        let widths = Dictionary(records.filter(\.looksLikeRow).map { ($0.cells.count, 1) }, uniquingKeysWith: +)
        let width = widths.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? 0
        let rows = records.indices.filter { records[$0].looksLikeRow && records[$0].cells.count == width }
        // Lines about the account may have headings too, but the table's are the first with a row below them.
        let understood = records.indices.prefix(100).filter { records[$0].isUnderstoodHeader }
        let tables = zip(understood, understood.dropFirst() + [records.count])
        if let index = tables.first(where: { records[$0..<$1].contains(where: \.looksLikeRow) })?.0 ?? understood.first
        {
            return index
        }
        guard let first = rows.first else { return nil }
        let filled = rows.map { records[$0].filledCount }.min() ?? 0
        return wordy.last { $0 < first && records[$0].filledCount >= filled }
    }

    var width: Int { max(headings.count, sample.map(\.cells.count).max() ?? 0) }

    /// The same for files with the same header, in any encoding, or else of the same shape.
    var layout: String {
        guard let header else { return "csv \(Unicode.Scalar(delimiter)) \(sampleRows.first?.cells.count ?? 0)" }
        let keys = header.cells.map {
            String(decoding: $0.utf8.filter { $0.isLetter || $0.isDigit }.map(\.lowercased), as: UTF8.self)
        }
        return "csv " + keys.joined(separator: ",").cut(to: 2000)
    }

    /// A header's name where that is enough to find the column again.
    func name(of column: Int) -> ColumnName {
        let text = header?[column] ?? ""
        return text.isEmpty || (try? index(of: .header(text), for: "")) != column ? .index(column) : .header(text)
    }

    func index(of name: ColumnName, for role: String) throws -> Int {
        let cells = header?.cells ?? []
        var found = Int(name.text)
        if case .header(let text) = name {
            found =
                cells.firstIndex(of: text) ?? headings.firstIndex { !$0.key.isEmpty && $0.key == Vocabulary.key(text) }
                ?? found
        }
        guard let found, (0..<width).contains(found) else {
            let names = cells.isEmpty ? "" : ", or one of \(cells.prefix(40).map(\.quoted).joined(separator: ", "))"
            throw Failure.invalid("options.columns.\(role)", "must be an index below \(width)\(names)")
        }
        return found
    }

    /// Every record below the header, less repeats of it. Rows under another header would be misread, so they are marked.
    func forEachRecord(_ body: (CSVRecord) throws -> Void) throws {
        var reader = try CSVReader(text.stream(), delimiter: delimiter, skippingLines: skippedLines)
        var otherHeaderLine: Int?
        while var record = try reader.next() {
            if let header, !record.cells.contains(where: { $0.utf8.first?.isDigit == true }) {
                if record.cells.map(Vocabulary.key).filter({ !$0.isEmpty })
                    == headings.map(\.key).filter({ !$0.isEmpty }) || record.line == header.line
                {
                    otherHeaderLine = nil
                    continue
                }
                if record.isUnderstoodHeader { otherHeaderLine = record.line }
            }
            if let line = otherHeaderLine {
                guard record.looksLikeRow else { continue }
                record.defect =
                    "is in a second table, with other columns; import that by itself, with skipRows \(line - 1)"
            }
            try body(record)
        }
    }
}

extension CSVRecord {
    fileprivate var isUnderstoodHeader: Bool {
        !looksLikeRow && CSVTable.namesDateAndAmount(cells.map(Heading.init))
    }

    fileprivate var looksLikeRow: Bool {
        guard let date = cells.firstIndex(where: { DateText($0) != nil }) else { return false }
        return cells.indices.contains { $0 != date && AmountText(cells[$0]) != nil }
    }
}
