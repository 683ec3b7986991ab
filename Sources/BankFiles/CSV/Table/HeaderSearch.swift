/// Finds the header among a file's first records: by its words, or else by its place above the rows.
enum HeaderSearch {
    private static let maxRecordsSearched = 100

    static func index(in records: [CSVRecord]) -> Int? {
        indexByVocabulary(in: records) ?? indexByShape(in: records)
    }

    /// Whether a record has known headings for a date and an amount.
    static func isRecognized(_ record: CSVRecord) -> Bool {
        !record.looksLikeRow && namesDateAndAmount(record.cells.map(Heading.init))
    }

    static func namesDateAndAmount(_ headings: [Heading]) -> Bool {
        let roles = Set(headings.compactMap(\.role))
        return !roles.isDisjoint(with: ColumnRole.dates) && !roles.isDisjoint(with: ColumnRole.amounts)
    }

    /// A summary of the account may have headings too, so the table's header is the first with a row below it.
    private static func indexByVocabulary(in records: [CSVRecord]) -> Int? {
        let headers = records.indices.prefix(maxRecordsSearched).filter { isRecognized(records[$0]) }
        let ends = headers.dropFirst() + [records.count]
        for (header, end) in zip(headers, ends) where records[header..<end].contains(where: \.looksLikeRow) {
            return header
        }
        return headers.first
    }

    /// For unknown headings: the last line of words above the rows that has at least as many values as some row.
    private static func indexByShape(in records: [CSVRecord]) -> Int? {
        let rowLike = records.indices.filter { records[$0].looksLikeRow }
        let width = commonestWidth(of: rowLike.map { records[$0] })
        let rows = rowLike.filter { records[$0].cells.count == width }
        guard let firstRow = rows.first, let fewestValues = rows.map({ records[$0].filledCount }).min() else {
            return nil
        }
        return records[..<firstRow].lastIndex { hasOnlyWords($0) && $0.filledCount >= fewestValues }
    }

    /// The number of cells that most rows have. The larger wins a tie.
    private static func commonestWidth(of rows: [CSVRecord]) -> Int? {
        var rowCounts: [Int: Int] = [:]
        for row in rows { rowCounts[row.cells.count, default: 0] += 1 }
        let mostRows = rowCounts.values.max()
        return rowCounts.keys.filter { rowCounts[$0] == mostRows }.max()
    }

    /// Whether it has several values, none of which is a date or an amount.
    private static func hasOnlyWords(_ record: CSVRecord) -> Bool {
        record.filledCount >= 2 && !record.cells.contains { DateText($0) != nil || AmountText($0) != nil }
    }
}
