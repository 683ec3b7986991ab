import Basics

/// Finds the payee's name among the words of a bank's text.
///
/// Banks write the kind of payment first, then a processor, then the name, and then a branch's number and its town. So
/// it passes over what comes before the name, and takes words until the first that cannot be part of one.
struct PayeeText {
    private static let longestPhrase = 5
    private static let longestUnknownProcessor = 3

    private let words: [PayeeWord]

    init(_ text: String) {
        words = PayeeWord.all(in: text)
    }

    /// If the text is only a kind of payment, such as "ATM WITHDRAWAL 0312", that is the name.
    var name: ArraySlice<PayeeWord> {
        let afterPrefixes = withoutPrefixes(words[...])
        let start = afterPrefixes.isEmpty ? words.drop(while: \.isReference) : afterPrefixes
        return withoutSuffixes(start.prefix(length(ofNameIn: start)))
    }

    private func withoutPrefixes(_ all: ArraySlice<PayeeWord>) -> ArraySlice<PayeeWord> {
        var rest = all
        while let first = rest.first {
            let isAfterPrefix = rest.count < all.count
            if let length = phraseLength(in: rest, among: PayeeWords.kindsOfPayment) {
                rest = rest.dropFirst(length)
            } else if let length = dateLength(in: rest) {
                rest = rest.dropFirst(length)
            } else if first.isReference || first.key.isEmpty || isProcessor(startOf: rest) {
                rest = rest.dropFirst()
            } else if isAfterPrefix, PayeeWords.connectives.has(key: first.key) || isLetterInOwnField(startOf: rest) {
                rest = rest.dropFirst()
            } else {
                break
            }
        }
        return rest
    }

    /// Some British banks mark a contactless payment so: "1234 03MAR26 C , PRET A MANGER".
    private func isLetterInOwnField(startOf words: ArraySlice<PayeeWord>) -> Bool {
        words.first?.key.utf8.count == 1 && words.dropFirst().first?.gap == .field
    }

    /// A processor with no name after it is itself the payee, as in "PAYPAL 1023".
    private func isProcessor(startOf words: ArraySlice<PayeeWord>) -> Bool {
        guard let first = words.first, let next = words.dropFirst().first else { return false }
        guard !next.isReference else { return false }
        if PayeeWords.processors.has(key: first.key) { return !PayeeWords.legalForms.has(key: next.key) }
        return next.gap == .star && first.key.utf8.count <= Self.longestUnknownProcessor
            && !PayeeWords.shortNames.has(key: first.key)
    }

    private func length(ofNameIn words: ArraySlice<PayeeWord>) -> Int {
        var rest = words.dropFirst()
        while let next = rest.first {
            let isEnd =
                next.isReference || next.isLabel || next.isWebAddress || next.gap == .field
                || dateLength(in: rest) != nil
                || phraseLength(in: rest, among: PayeeWords.startsOfReferences) != nil
                || PayeeWords.legalForms.has(key: next.key) || (next.gap == .star && isCode(next))
            if isEnd { break }
            rest = rest.dropFirst()
        }
        return words.count - rest.count
    }

    /// After a star comes either more of the name, as in "UBER *EATS", or an order's code, as in "AMZN*M2KQL".
    private func isCode(_ word: PayeeWord) -> Bool {
        word.key.utf8.contains(where: \.isDigit)
    }

    private func withoutSuffixes(_ all: ArraySlice<PayeeWord>) -> ArraySlice<PayeeWord> {
        var name = all
        // With fewer words there is no room for a town, and "CO" is no state.
        if name.count > 2, let last = name.last, last.isInCapitals, PayeeWords.regions.has(key: last.key) {
            name.removeLast()
        }
        while name.count > 1, let last = name.last {
            let leadsToNumber = name.endIndex < words.endIndex && PayeeWords.wordsBeforeNumbers.has(key: last.key)
            guard last.key.isEmpty || last.isShortNumber || leadsToNumber else { break }
            name.removeLast()
        }
        return name
    }

    /// How many words the longest of these phrases takes at the start. Nil if none is there.
    private func phraseLength(in words: ArraySlice<PayeeWord>, among phrases: WordSet) -> Int? {
        var key = ""
        var length: Int?
        for (index, word) in words.prefix(Self.longestPhrase).enumerated() where !word.key.isEmpty {
            key += word.key
            if phrases.has(key: key) { length = index + 1 }
        }
        return length
    }

    /// For a date with its month in letters, such as "3 MAR", "MAR 3", "3MAR26" or "March 2026".
    private func dateLength(in words: ArraySlice<PayeeWord>) -> Int? {
        guard let first = words.first else { return nil }
        let isMonth = { (word: PayeeWord) in PayeeWords.months.has(key: word.key) }
        if first.key.utf8.first?.isDigit == true, !first.isShortNumber {
            return PayeeWords.months.has(key: first.key.filter(\.isLetter)) ? 1 : nil
        }
        guard let second = words.dropFirst().first else { return nil }
        let isYear = second.key.utf8.count == 4 && second.key.hasPrefix("20")
        let isDate = first.isShortNumber ? isMonth(second) : isMonth(first) && (second.isShortNumber || isYear)
        return isDate ? 2 : nil
    }
}
