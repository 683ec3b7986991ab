import Basics

/// The distinct values of a direction column, each with a row that has it.
struct DirectionWords {
    struct Word {
        let text: String
        /// Such as `26.00 for "Noodle Bar"`.
        let example: String
    }

    /// A column with more is no direction column, and its further values have no side.
    private static let maxCount = 200

    private(set) var all: [Word] = []
    private var positions: [String: Int16] = [:]

    func position(of text: String) -> Int16? {
        text.isEmpty ? nil : positions[text]
    }

    mutating func add(_ text: String, example: @autoclosure () -> String) -> Int16? {
        if let known = position(of: text) { return known }
        guard !text.isEmpty, all.count < Self.maxCount else { return nil }
        positions[text] = Int16(all.count)
        all.append(Word(text: text, example: example()))
        return positions[text]
    }

    var sidesByVocabulary: [Side?] { all.map { Vocabulary.side(namedBy: $0.text) } }

    /// The sides that options give. Without `inflowWords`, every word that is not money out is money in.
    func sides(by options: ImportOptions) -> [Side?] {
        all.map { word in
            guard let outflowWords = options.outflowWords else { return nil }
            if outflowWords.contains(word.text) { return .debit }
            return options.inflowWords?.contains(word.text) == false ? nil : .credit
        }
    }

    /// The words on one side, in the form of an option.
    func list(_ side: Side, of sides: [Side?]) -> [String] {
        zip(all, sides).filter { $1 == side }.map(\.0.text)
    }
}

extension WordList {
    /// Regardless of case.
    func contains(_ text: String) -> Bool {
        let folded = Folding.letterCase.apply(to: text)
        return words.contains { Folding.letterCase.apply(to: $0.trimmed) == folded }
    }
}
