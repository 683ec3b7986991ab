import Basics

/// Who was paid: what is left of a bank's text without its references, dates, card digits and processors' prefixes.
///
/// "SQ *BLUE HERON CAFE #171 PORTLAND OR" and "CARD PAYMENT TO Blue Heron Café ON 03-03-2026" are one payee.
package struct Payee: Sendable {
    /// As the text spells it.
    package let name: String
    /// Equal for texts that name the same payee. It ignores case, accents, spaces and punctuation.
    package let key: String
    /// The keys of the name's words, in order.
    let words: [String]

    package init(_ text: String) {
        let words = PayeeText(text).name
        let keys = words.map(\.key).filter { !$0.isEmpty }
        guard !keys.isEmpty else {
            // Nothing but a number or a symbol, which is then all that tells one payee from another.
            (name, key, self.words) = (text.trimmed, Folding.all.apply(to: text.trimmed), [])
            return
        }
        name = words.map(\.text).joined(separator: " ")
        key = keys.joined()
        self.words = keys
    }

    /// Whether its words are some of the other's in a row, as "Blue Heron" is of "BLUE HERON CAFE".
    func isShortForm(of other: Payee) -> Bool {
        key == other.key || (!words.isEmpty && other.words.contains(words))
    }

    func sharesWord(with other: Payee) -> Bool {
        key == other.key || words.contains(where: other.words.contains)
    }
}

/// Finds the payees of many texts, most of which come again and again.
struct PayeeCache {
    private static let mostKept = 20_000

    private var payees: [String: Payee] = [:]

    mutating func payee(of text: String) -> Payee {
        if let known = payees[text] { return known }
        if payees.count == Self.mostKept { payees.removeAll(keepingCapacity: true) }
        let payee = Payee(text)
        payees[text] = payee
        return payee
    }
}
