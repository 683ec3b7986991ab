import Basics

struct CSVRecord {
    /// The line that it starts on.
    let line: Int
    /// Without white space at their ends.
    var cells: [String] = []
    /// Why its cells cannot be trusted.
    var defect: String?

    /// Empty for a column that is not there.
    subscript(column: Int?) -> String {
        column.flatMap { $0 < cells.count ? cells[$0] : nil } ?? ""
    }

    var filledCount: Int { cells.count { !$0.isEmpty } }
}

/// Reads RFC 4180 with any delimiter and line ending, forgiving the quotes that banks forget to double.
struct CSVReader {
    private static let quote = UInt8(ascii: "\"")
    private static let mostCells = 2000

    private var stream: ByteStream
    private let delimiter: UInt8
    private var buffer: [UInt8] = []

    init(_ stream: ByteStream, delimiter: UInt8, skippingLines count: Int = 0) throws {
        self.stream = stream
        self.delimiter = delimiter
        while self.stream.line <= count, try self.stream.next() != nil {}
    }

    /// The next record that has anything in it.
    mutating func next() throws -> CSVRecord? {
        while let first = try stream.peek() {
            // 0x1A ends some files from DOS.
            if first == 0x0A || first == 0x0D || first == 0x1A {
                try stream.next()
                continue
            }
            var record = CSVRecord(line: stream.line)
            record.cells.reserveCapacity(8)
            var size = 0
            repeat {
                let cell = try cell(of: &record)
                size += cell.utf8.count
                if record.cells.count < CSVReader.mostCells, size < 4 << 20 {
                    record.cells.append(cell)
                } else if !cell.isEmpty {
                    record.defect = "is too long to be a row"
                }
            } while try stream.next() == delimiter
            if record.cells.contains(where: { !$0.isEmpty }) { return record }
        }
        return nil
    }

    private mutating func cell(of record: inout CSVRecord) throws -> String {
        let delimiter = delimiter
        if let text = stream.plainText(before: delimiter, where: { $0 != CSVReader.quote }) {
            return CSVReader.trimmed(text)
        }
        buffer.removeAll(keepingCapacity: true)
        while delimiter != UInt8(ascii: " "), try stream.take(" ") {}
        // Excel's way to keep digits as text is ="0012".
        let hasEquals = try stream.take("=")
        if try stream.take("\"") {
            try quotedPart(of: &record)
        } else if hasEquals {
            buffer.append(UInt8(ascii: "="))
        }
        try stream.append(to: &buffer) { $0 != delimiter && $0 != 0x0A && $0 != 0x0D }
        if buffer.contains(0) { record.defect = "holds a zero byte" }
        return CSVReader.trimmed(String(decoding: buffer, as: UTF8.self))
    }

    private static func trimmed(_ text: String) -> String {
        guard let first = text.utf8.first, let last = text.utf8.last else { return text }
        return (0x21...0x7E).contains(first) && (0x21...0x7E).contains(last) ? text : text.trimmed
    }

    private mutating func quotedPart(of record: inout CSVRecord) throws {
        let firstLine = stream.line
        while true {
            try stream.append(to: &buffer) { $0 != CSVReader.quote && $0 != 0x0D }
            guard let byte = try stream.next() else {
                record.defect = "has a quote that is never closed; the file may be cut short"
                return
            }
            if byte == 0x0D {
                if try stream.peek() != 0x0A { buffer.append(0x0A) }
            } else if try stream.take("\"") {
                buffer.append(CSVReader.quote)
            } else {
                break
            }
        }
        var gap: [UInt8] = []
        try stream.append(to: &gap) { [delimiter] in $0 == UInt8(ascii: " ") && $0 != delimiter }
        guard let following = try stream.peek(), following != delimiter, following != 0x0A, following != 0x0D else {
            return
        }
        // The quote was part of the text. If it ran over lines, it may have swallowed whole rows.
        if stream.line > firstLine { record.defect = "has a quote that is not closed where its cell ends" }
        buffer = [CSVReader.quote] + buffer + [CSVReader.quote] + gap
    }
}
