import Foundation

/// Removes the differences between texts that a comparison should ignore.
package struct Folding: OptionSet, Hashable, Sendable {
    package let rawValue: Int

    package static let letterCase = Folding(rawValue: 1)
    package static let accents = Folding(rawValue: 2)
    package static let all: Folding = [.letterCase, .accents]

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }

    package func apply(to text: String) -> String {
        guard !text.utf8.allSatisfy({ $0 < 0x80 }) else { return contains(.letterCase) ? text.lowercased() : text }
        guard !isEmpty else { return text }
        var folded = contains(.letterCase) ? text.folding(options: .caseInsensitive, locale: nil) : text
        if contains(.accents) {
            var plain = String.UnicodeScalarView()
            for scalar in folded.decomposedStringWithCanonicalMapping.unicodeScalars
            where !Folding.combiningAccents.contains(scalar.value) {
                plain.append(Folding.struckLetters[scalar] ?? scalar)
            }
            folded = String(plain)
        }
        return folded.precomposedStringWithCanonicalMapping
    }

    /// Marks of other blocks, such as Japanese voicing and Indic vowels, make different letters and must stay.
    private static let combiningAccents: ClosedRange<UInt32> = 0x300...0x36F

    /// Unicode gives these no decomposition, though readers take the stroke for an accent.
    private static let struckLetters = Dictionary(
        uniqueKeysWithValues: zip("łŁøØđĐħĦŧŦı".unicodeScalars, "lLoOdDhHtTi".unicodeScalars))
}
