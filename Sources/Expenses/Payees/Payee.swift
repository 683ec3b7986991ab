import Basics

/// Who was paid: what is left of a bank's text without its references, dates, card digits and processors' prefixes.
///
/// "SQ *BLUE HERON CAFE #171 PORTLAND OR" and "CARD PAYMENT TO Blue Heron Café ON 03-03-2026" are one payee.
package struct Payee: Sendable {
    /// Banks cut a name within a word only where it fills a column, and none is narrower than this.
    private static let shortestCutName = 8

    /// As the text spells it.
    package let name: String
    /// Equal for texts that name the same payee. It ignores case, accents, spaces and punctuation.
    package let key: String
    /// The keys of the name's words, in order.
    let words: [String]
    /// The text says how the money went but not to whom, as "CHECK 1042" does. Its number is then part of its name.
    let isUnnamed: Bool

    package init(_ text: String) {
        let found = PayeeText(text)
        let words = found.name
        isUnnamed = found.isUnnamed
        let keys = words.map(\.key).filter { !$0.isEmpty }
        guard !keys.isEmpty else {
            // Nothing but a number or a symbol, which is then all that tells one payee from another.
            (name, key, self.words) = (text.trimmed, Payee.key(ofName: text), [])
            return
        }
        name = words.map(\.text).joined(separator: " ")
        key = keys.joined()
        self.words = keys
    }

    /// The key of the payee that has this name.
    static func key(ofName name: String) -> String {
        WordSet.key(name).nilIfEmpty ?? Folding.all.apply(to: name.trimmed)
    }

    /// What all unnamed payments of its kind share, such as "CHECK". Nil if it is named, or is nothing but a number.
    var kindOfPayment: Payee? {
        guard isUnnamed else { return nil }
        let kind = name.split(separator: " ").filter { !$0.utf8.contains(where: \.isDigit) }
        return kind.isEmpty ? nil : Payee(kind.joined(separator: " "))
    }

    /// Whether its words are some of the other's in a row, as "Blue Heron" is of "BLUE HERON CAFE".
    func isShortForm(of other: Payee) -> Bool {
        key == other.key || (!words.isEmpty && other.words.contains(words))
    }

    /// Whether it is the other's first words, or the other cut short. "THE BAR" is not the start of "THE BARBER".
    func isStart(of other: Payee) -> Bool {
        other.words.starts(with: words)
            || (key.utf8.count >= Self.shortestCutName && other.key.utf8.starts(with: key.utf8))
    }

    /// Whether one is a shorter form of the other, as a person's name for a bill may be of the bank's.
    func isAlike(_ other: Payee) -> Bool {
        isShortForm(of: other) || other.isShortForm(of: self)
            || (!words.isEmpty && !other.words.isEmpty && (isStart(of: other) || other.isStart(of: self)))
    }

    func sharesWord(with other: Payee) -> Bool {
        key == other.key || words.contains(where: other.words.contains)
    }
}

extension [Payee] {
    func containsOne(alikeAnyOf others: [Payee]) -> Bool {
        contains { others.contains(where: $0.isAlike) }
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
