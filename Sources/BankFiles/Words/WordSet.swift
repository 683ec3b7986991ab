import Basics

/// Words and phrases that are found whatever their case, accents, spaces and punctuation.
///
/// A set made from "Date d'opération, Buchungstag" has "DATE D’OPERATION".
struct WordSet: Sendable {
    /// In the order given.
    let keys: [String]
    private let lookup: Set<String>
    private let maxBytes: Int

    /// The phrases are separated by commas.
    init(_ list: String) {
        keys = list.split(separator: ",").map { WordSet.key(String($0)) }.filter { !$0.isEmpty }
        lookup = Set(keys)
        maxBytes = 16 + 3 * (keys.map(\.utf8.count).max() ?? 0)
    }

    /// Reduces text to lower-case letters and digits without accents, so "Date d'opération" is "datedoperation".
    static func key(_ text: String) -> String {
        guard text.utf8.contains(where: \.isNonASCII) else {
            return String(
                decoding: text.utf8.lazy.filter { $0.isLetter || $0.isDigit }.map(\.lowercased), as: UTF8.self)
        }
        let scalars = Folding.all.apply(to: text).unicodeScalars
        let kept = scalars.filter { $0.properties.isAlphabetic || ("0"..."9").contains($0) }
        return String(String.UnicodeScalarView(kept))
    }

    /// Text that is far longer than any phrase is not looked up, because computing a key is slow.
    func contains(_ text: String) -> Bool {
        !text.isEmpty && text.utf8.count <= maxBytes && lookup.contains(WordSet.key(text))
    }

    /// Whether one of the phrases is anywhere in the text, even within a word.
    func occurs(in text: String) -> Bool {
        let key = WordSet.key(text)
        return keys.contains { key.contains($0) }
    }
}
