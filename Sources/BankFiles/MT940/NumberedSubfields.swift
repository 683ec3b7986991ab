import Basics

/// The German form of `:86:`, which is a code and then subfields: `106?00KARTENZAHLUNG?20Einkauf?32Baeckerei Korn`.
/// Polish banks write `~`, `^` or `<` for the question mark, and some Dutch ones `>`.
struct NumberedSubfields {
    /// A subfield of this many characters is full, and may end within a word.
    private static let width = 27

    private var subfields: [(number: Int, text: String)] = []
    private(set) var isPolish = false

    /// Nil for text of another form.
    init?(_ text: String) {
        let bytes = Array(text.utf8.drop { $0.isDigit || $0.isSpace })
        guard let separator = bytes.first, "?~^<>".utf8.contains(separator) else { return nil }
        let starts = bytes.indices.dropLast(2).filter {
            bytes[$0] == separator && bytes[$0 + 1].isDigit && bytes[$0 + 2].isDigit
        }
        guard starts.first == 0 else { return nil }
        isPolish = "~^<".utf8.contains(separator)
        for (start, end) in zip(starts, starts.dropFirst() + [bytes.count]) {
            add(String(decoding: bytes[(start + 1)..<end], as: UTF8.self))
        }
    }

    /// For subfields that have a line each, and no separator.
    init(lines: [String]) {
        for line in lines { add(line) }
    }

    private mutating func add(_ text: String) {
        var reader = MT940Text(text)
        if let number = reader.takeNumber(digits: 2) { subfields.append((number, String(reader.rest))) }
    }

    /// The subfields with these numbers, as one text.
    func text(_ numbers: ClosedRange<Int>...) -> String? {
        var joined = ""
        for (number, text) in subfields where numbers.contains(where: { $0.contains(number) }) {
            joined += text.unicodeScalars.count < Self.width ? text + " " : text
        }
        return joined.trimmed.nilIfEmpty
    }
}
