import Basics

/// The numbers and the month name in a date, before it is decided which number is which.
///
/// "Sat 14 Mar 2026 09:30" has the numbers 14 and 2026, and the month 3.
struct DateParts {
    struct Number {
        let value: Int
        /// How many digits it is written with, leading zeros included.
        let width: Int
    }

    /// The widths of a date without separators, from 260314 to 20260314093000.
    private static let compactWidths = 6...14

    private(set) var numbers: [Number] = []
    /// Nil unless the month is written as a word.
    private(set) var month: Int?
    /// The first punctuation mark or space after the first number.
    private(set) var separator: UInt8?
    /// Whether the year follows an apostrophe, as in 3/14'26, which is how Quicken writes years from 2000.
    private(set) var hasApostropheYear = false

    /// Nil unless the date starts with a Japanese era.
    private(set) var yearBeforeEra: Int?

    /// Nil unless the text is a whole date, with nothing after it but a time or filler words.
    init?(_ text: String) {
        var rest = Array(Folding.search.apply(to: text).utf8)[...]
        while !isComplete {
            guard let byte = rest.first else { return nil }
            if byte.isDigit {
                guard readNumber(from: &rest) else { return nil }
            } else if DateParts.isInWord(byte) {
                guard readWord(from: &rest) else { return nil }
            } else {
                guard readSeparator(from: &rest) else { return nil }
            }
        }
        guard DateParts.canFollowDate(rest) else { return nil }
    }

    private var isComplete: Bool {
        if let first = numbers.first, first.width >= DateParts.compactWidths.lowerBound { return true }
        let numbersNeeded = month == nil ? 3 : 2
        return numbers.count == numbersNeeded
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        byte.isLetter || byte.isNonASCII
    }

    private mutating func readNumber(from rest: inout ArraySlice<UInt8>) -> Bool {
        let digits = rest.prefix(while: \.isDigit)
        rest = rest.dropFirst(digits.count)
        if rest.first == UInt8(ascii: ":") {
            // Skip a time that comes before the year, as in "Mon Mar 2 09:30:00 UTC 2026".
            rest = rest.drop { $0 != ASCII.space }
            return true
        }
        guard digits.count <= DateParts.compactWidths.upperBound else { return false }
        let value = digits.reduce(0) { $0 * 10 + Int($1 - ASCII.zero) }
        numbers.append(Number(value: value, width: digits.count))
        return true
    }

    private mutating func readWord(from rest: inout ArraySlice<UInt8>) -> Bool {
        let letters = rest.prefix(while: DateParts.isInWord)
        rest = rest.dropFirst(letters.count)
        let word = String(decoding: letters, as: UTF8.self)
        if numbers.isEmpty, let year = CalendarWords.yearBeforeEra(word) {
            yearBeforeEra = year
            return true
        }
        guard let named = CalendarWords.month(word) else { return CalendarWords.isFiller(word) }
        month = named
        return true
    }

    private mutating func readSeparator(from rest: inout ArraySlice<UInt8>) -> Bool {
        guard let byte = rest.popFirst(), " ./-,'".utf8.contains(byte) else { return false }
        if numbers.count == 1, separator == nil { separator = byte }
        if numbers.count == 2, byte == ASCII.apostrophe { hasApostropheYear = true }
        return true
    }

    /// Whether the text after a date is empty, only punctuation and filler words, or something like a time.
    private static func canFollowDate(_ rest: ArraySlice<UInt8>) -> Bool {
        guard rest.contains(where: \.isDigit) else {
            let words = String(decoding: rest, as: UTF8.self).split { " .,()".contains($0) }
            return words.allSatisfy { CalendarWords.isFiller(String($0)) }
        }
        let continuesDate = rest.first == UInt8(ascii: "/") || rest.first == ASCII.apostrophe
        let hasTimeSeparator = rest.contains { ":. t".utf8.contains($0) }
        // A line split at the wrong delimiter must not pass for a date and a time.
        let hasDelimiter = rest.contains { ";|\t".utf8.contains($0) }
        return hasTimeSeparator && !continuesDate && !hasDelimiter
    }
}
