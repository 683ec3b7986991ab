import Basics

/// One word of a search. A transaction has it if it is in one of its texts, or if it is its amount.
package struct SearchWord: Hashable, Sendable {
    /// Folded with `Folding.search`.
    package let text: String
    /// The amount that the word spells, if any: see `Currency.faceScale`.
    package let faceValue: Int64?
    /// Set if that amount has a sign.
    package let direction: Direction?

    static func all(in search: String) -> [SearchWord] {
        let words = Folding.search.apply(to: search).unicodeScalars.split(whereSeparator: \.properties.isWhitespace)
        return words.map { SearchWord(String($0)) }.uniqued()
    }

    private init(_ text: String) {
        self.text = text
        let signs: [Character?: Direction] = ["-": .out, "+": .in]
        direction = signs[text.first]
        var number = direction == nil ? text : String(text.dropFirst())
        // A comma before one or two last digits cannot separate thousands, so it is a decimal mark.
        if number.suffix(3).contains(",") { number = number.replacing(",", with: ".") }
        faceValue = try? Amount(parsing: number).faceValue()
    }
}
