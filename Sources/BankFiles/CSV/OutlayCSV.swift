import Basics

/// Outlay's own CSV: what export writes, and what import knows by its header.
package enum OutlayCSV {
    package enum Column: String, CaseIterable {
        case date, title, amount, currency, account, category, categoryKind, notes, tags, status, postedDate,
            originalAmount
        case originalCurrency, id, transferId, split, splitNotes
    }

    /// The mark tells spreadsheets that the file is UTF-8.
    package static let header = "\u{FEFF}" + Column.allCases.map(\.rawValue).joined(separator: ",") + "\r\n"

    package static func line(_ value: (Column) -> String?) -> String {
        Column.allCases.map { column in
            let text = value(column) ?? ""
            return quoted(column != .amount && isFormula(text) ? "'" + text : text)
        }.joined(separator: ",") + "\r\n"
    }

    /// Tags share a cell, as a line of CSV of their own.
    package static func cell(tags: [String]) -> String {
        tags.map(quoted).joined(separator: ",")
    }

    static func tags(in cell: String) throws -> [String] {
        var reader = try CSVReader(ByteStream(Array(cell.utf8)), delimiter: UInt8(ascii: ","))
        return try reader.next()?.cells.filter { !$0.isEmpty } ?? []
    }

    /// Semicolons and tabs too, for a spreadsheet that takes one of them for the delimiter.
    private static func quoted(_ text: String) -> String {
        guard text.utf8.contains(where: { $0 < 0x20 || $0 == 0x22 || $0 == 0x2C || $0 == 0x3B }) else { return text }
        return text.enclosed(in: "\"")
    }

    /// Whether a spreadsheet might run it. Leading apostrophes are looked past, so that adding one can be undone exactly.
    private static func isFormula(_ text: String) -> Bool {
        let rest = text.unicodeScalars.drop { $0 == "'" || $0 == " " || $0 == "\n" }
        return rest.first.map("=+-@\t\r＝＋－＠".unicodeScalars.contains) ?? false
    }

    static func unescaped(_ cell: String) -> String {
        cell.utf8.first == UInt8(ascii: "'") && isFormula(cell) ? String(cell.unicodeScalars.dropFirst()) : cell
    }

    /// Where each column is, or nil if the table is not Outlay's.
    static func columns(in headings: [Heading]) -> [Column: Int]? {
        let found = Column.allCases.compactMap { column in
            headings.firstIndex { $0.key == column.rawValue.lowercased() }.map { (column, $0) }
        }
        let places = Dictionary(found) { first, _ in first }
        return Column.allCases.prefix(7).allSatisfy { places[$0] != nil } ? places : nil
    }
}
