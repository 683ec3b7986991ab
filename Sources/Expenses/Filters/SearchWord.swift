import BankFiles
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
        let amount = TypedAmount(text)
        direction = amount?.direction
        faceValue = amount.flatMap { try? Amount(parsing: $0.magnitude.plain).faceValue() }
    }
}
