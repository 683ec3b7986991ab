import Basics

/// The texts of a block's transactions, folded and each only once. They lie end to end, so one pass searches them all.
struct TextBlock {
    enum Column: Int, CaseIterable {
        /// For each line, the number of its text. Text 0 is empty, and stands for null.
        case title, bankTitle, notes
        /// The texts as a filter's `search` sees them, and the offset after each.
        case bytes, end
        /// The few that a filter's `text` sees otherwise, since it tells the kinds of quote and width apart.
        case variantBytes, variantEnd, variantNumber
    }

    struct Builder {
        /// A block with more text is searched in the table itself, so that it need not be held in memory.
        private static let mostBytes = 1 << 20

        private let searchFolder = TextSearch(for: "", folding: .search)
        private let textFolder = TextSearch(for: "", folding: .all)
        private var numbers: [[UInt8]: Int64] = [[]: 0]
        private var texts = List(bytes: [0], ends: [1])
        private var variants = List()
        private var variantNumbers: [Int64] = []
        private var byteCount = 0
        private var titles: [Int64] = []
        private var bankTitles: [Int64] = []
        private var notes: [Int64] = []

        private struct List {
            var bytes: [UInt8] = []
            var ends: [Int64] = []

            /// No filter can hold a zero byte, so none can match across two texts.
            mutating func append(_ text: UnsafeBufferPointer<UInt8>) {
                bytes += text
                bytes.append(0)
                ends.append(Int64(bytes.count))
            }
        }

        mutating func add(
            title: UnsafeBufferPointer<UInt8>, bankTitle: UnsafeBufferPointer<UInt8>, notes: UnsafeBufferPointer<UInt8>,
            lineCount: Int
        ) {
            titles += repeatElement(number(of: title), count: lineCount)
            bankTitles += repeatElement(number(of: bankTitle), count: lineCount)
            self.notes += repeatElement(number(of: notes), count: lineCount)
        }

        private mutating func number(of text: UnsafeBufferPointer<UInt8>) -> Int64 {
            guard !text.isEmpty, byteCount <= Builder.mostBytes else { return 0 }
            let bytes = Array(text)
            if let known = numbers[bytes] { return known }
            let number = Int64(texts.ends.count)
            numbers[bytes] = number
            byteCount += text.count
            let (folded, variant) = (searchFolder.fold(text), textFolder.fold(text))
            texts.append(folded)
            if !variant.elementsEqual(folded) {
                variants.append(variant)
                variantNumbers.append(number)
            }
            return number
        }

        /// Nil if there is too much text.
        var blob: [UInt8]? {
            guard byteCount <= Builder.mostBytes else { return nil }
            var writer = PackedColumns.Writer()
            for column in Column.allCases {
                switch column {
                case .title: writer.append(titles)
                case .bankTitle: writer.append(bankTitles)
                case .notes: writer.append(notes)
                case .bytes: writer.append(bytes: texts.bytes)
                case .end: writer.append(texts.ends)
                case .variantBytes: writer.append(bytes: variants.bytes)
                case .variantEnd: writer.append(variants.ends)
                case .variantNumber: writer.append(variantNumbers)
                }
            }
            return writer.bytes
        }
    }

    /// Searching one line's texts costs about as much as passing this many lines in a search of the whole block.
    private static let costOfOneLine = 8

    private let columns: PackedColumns

    init(_ blob: UnsafeRawBufferPointer, lineCount: Int) throws {
        columns = try PackedColumns(blob, columnCount: Column.allCases.count)
        guard columns.count(at: Column.title.rawValue) == lineCount else { throw PackedColumns.damage }
    }

    private var textCount: Int { columns.count(at: Column.end.rawValue) }

    /// For each line in the mask, whether the word is in its title, its bank's title or its notes.
    func lines(withWord word: TextSearch, among mask: [Bool]) throws -> [Bool] {
        try lines(among: mask, whose: [.title, .bankTitle, .notes], hold: word, exceptions: [:])
    }

    /// For each line in the mask, whether the text is in its title or its notes.
    func lines(withText text: TextSearch, among mask: [Bool]) throws -> [Bool] {
        let numbers = try columns.positions(at: Column.variantNumber.rawValue, below: textCount).map(Int.init)
        let isFound = try texts(holding: text, in: .variantBytes, ends: .variantEnd)
        let variants = Dictionary(zip(numbers, isFound)) { first, _ in first }
        return try lines(among: mask, whose: [.title, .notes], hold: text, exceptions: variants)
    }

    /// `exceptions` has the answer for some texts, by their numbers. A line outside the mask may get either answer.
    private func lines(among mask: [Bool], whose fields: [Column], hold search: TextSearch, exceptions: [Int: Bool])
        throws -> [Bool]
    {
        guard mask.markedCount * TextBlock.costOfOneLine < mask.count else {
            var found = try texts(holding: search, in: .bytes, ends: .end)
            for (number, isFound) in exceptions { found[number] = isFound }
            return try lines(whose: fields, areAmong: found)
        }
        var lines = mask
        for line in mask.markedIndices {
            lines[line] = try fields.contains { field in
                let number = try columns.position(at: field.rawValue, row: line, below: textCount)
                return try exceptions[number] ?? (search.offset(inFolded: text(number)) != nil)
            }
        }
        return lines
    }

    private func text(_ number: Int) throws -> UnsafeBufferPointer<UInt8> {
        let bytes = columns.bytes(at: Column.bytes.rawValue)
        let end = try columns.position(at: Column.end.rawValue, row: number, below: bytes.count + 1)
        let start = try number == 0 ? 0 : columns.position(at: Column.end.rawValue, row: number - 1, below: end + 1)
        return UnsafeBufferPointer(rebasing: bytes[start..<end])
    }

    private func texts(holding search: TextSearch, in bytesColumn: Column, ends endColumn: Column) throws -> [Bool] {
        let bytes = columns.bytes(at: bytesColumn.rawValue)
        let ends = try columns.positions(at: endColumn.rawValue, below: bytes.count + 1)
        var found = [Bool](repeating: false, count: ends.count)
        var (number, start) = (0, 0)
        while number < ends.count, let offset = search.offset(inFolded: UnsafeBufferPointer(rebasing: bytes[start...]))
        {
            while number < ends.count, ends[number] <= start + offset { number += 1 }
            guard number < ends.count else { break }
            found[number] = true
            start = Int(ends[number])
            number += 1
        }
        return found
    }

    private func lines(whose fields: [Column], areAmong found: [Bool]) throws -> [Bool] {
        var lines = [Bool](repeating: false, count: columns.count(at: Column.title.rawValue))
        guard found.contains(true) else { return lines }
        for field in fields {
            let numbers = try columns.positions(at: field.rawValue, like: Column.title.rawValue, below: textCount)
            lines.mark(numbers, among: found)
        }
        return lines
    }
}
