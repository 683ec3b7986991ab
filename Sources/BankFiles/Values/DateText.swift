import Basics

/// A date as a bank or a spreadsheet writes it. A time and a zone may follow, and are ignored: the day is as written.
struct DateText {
    private enum Shape {
        /// The year has four digits and leads, or the month is a word.
        case settled(year: Int, month: Int, day: Int)
        case numbers(Int, Int, last: Int, lastIsYear: Bool, isDayFirst: Bool)
    }

    private struct Number {
        var value = 0
        var width = 0
    }

    let original: String
    private let shape: Shape

    /// Nil for text that is no date in any order. One such as 31 February passes, and fails in `day`.
    init?(_ text: String, allowsBareSixDigits: Bool = false) {
        original = text
        if text.utf8.count == 10, let day = try? Day(parsing: text) {
            shape = .settled(year: day.month.year, month: day.month.number, day: day.number)
            return
        }
        guard (5...64).contains(text.utf8.count), let parts = DateText.parts(of: text),
            let shape = DateText.shape(parts, allowsBareSixDigits: allowsBareSixDigits)
        else { return nil }
        self.shape = shape
    }

    private struct Parts {
        var numbers: [Number] = []
        var month: Int?
        /// What stands between the first two numbers.
        var separator: UInt8 = 0
        var hasApostropheYear = false

        var isComplete: Bool { numbers.count == (month == nil ? 3 : 2) || numbers.first?.width ?? 0 >= 6 }
    }

    private static func parts(of text: String) -> Parts? {
        var rest = Array(Folding.all.apply(to: text).utf8)[...]
        var parts = Parts()
        while let byte = rest.first, !parts.isComplete {
            let run = rest.prefix {
                byte.isDigit ? $0.isDigit : (byte.isLetter || byte > 0x7F) && ($0.isLetter || $0 > 0x7F)
            }
            rest = rest.dropFirst(max(1, run.count))
            if byte.isDigit, rest.first == UInt8(ascii: ":") {
                // A time before the year, as in "Mon Mar 2 09:30:00 UTC 2026".
                rest = rest.drop { $0 != UInt8(ascii: " ") }
            } else if byte.isDigit {
                guard run.count <= 14 else { return nil }
                parts.numbers.append(
                    Number(value: run.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }, width: run.count))
            } else if run.isEmpty {
                guard " ./-,'".utf8.contains(byte) else { return nil }
                if parts.numbers.count == 1, parts.separator == 0 { parts.separator = byte }
                parts.hasApostropheYear =
                    parts.hasApostropheYear || (byte == UInt8(ascii: "'") && parts.numbers.count == 2)
            } else {
                let word = String(decoding: run, as: UTF8.self)
                if let month = CalendarWords.month(word) {
                    parts.month = month
                } else if !CalendarWords.isFiller(word) {
                    return nil
                }
            }
        }
        return parts.isComplete && isTime(rest) ? parts : nil
    }

    /// Whether what follows a date is nothing, a closing mark or word, or a time.
    private static func isTime(_ rest: ArraySlice<UInt8>) -> Bool {
        let text = String(decoding: rest, as: UTF8.self)
        guard rest.contains(where: \.isDigit) else {
            return text.split { " .,()".contains($0) }.allSatisfy { CalendarWords.isFiller(String($0)) }
        }
        return rest.first.map { !"/'".utf8.contains($0) } == true && rest.contains { ":. t".utf8.contains($0) }
            && !rest.contains { ";|\t".utf8.contains($0) }
    }

    private static func shape(_ parts: Parts, allowsBareSixDigits: Bool) -> Shape? {
        let numbers = parts.numbers
        func year(_ number: Number) -> Int? {
            if number.width == 4 { return number.value }
            return number.width > 2
                ? nil : parts.hasApostropheYear ? 2000 + number.value : number.width == 2 ? fullYear(number.value) : nil
        }
        if numbers.count == 1 {
            return parts.month == nil ? compact(numbers[0], allowsSixDigits: allowsBareSixDigits) : nil
        }
        if numbers[0].width == 4, numbers.dropFirst().allSatisfy({ $0.width <= 2 }), let day = numbers.last {
            return .settled(year: numbers[0].value, month: parts.month ?? numbers[1].value, day: day.value)
        }
        guard numbers.dropLast().allSatisfy({ $0.width <= 2 }), let last = numbers.last, let year = year(last) else {
            return nil
        }
        if let month = parts.month { return .settled(year: year, month: month, day: numbers[0].value) }
        guard parts.separator != UInt8(ascii: ","), parts.separator != UInt8(ascii: "'") else { return nil }
        return .numbers(
            numbers[0].value, numbers[1].value, last: year, lastIsYear: last.width == 4 || parts.hasApostropheYear,
            isDayFirst: parts.separator == UInt8(ascii: "."))
    }

    /// Digits with no separators: 20260302, with or without a time, or 02032026.
    private static func compact(_ number: Number, allowsSixDigits: Bool) -> Shape? {
        if number.width == 6, allowsSixDigits {
            return .numbers(
                number.value / 10_000, number.value / 100 % 100, last: fullYear(number.value % 100), lastIsYear: false,
                isDayFirst: false)
        }
        guard [8, 12, 14].contains(number.width) else { return nil }
        let digits = (8..<number.width).reduce(number.value) { value, _ in value / 10 }
        let years = 1900...2199
        if years.contains(digits / 10_000), digits / 100 % 100 <= 12 {
            return .settled(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
        }
        guard years.contains(digits % 10_000) else { return nil }
        return .numbers(
            digits / 1_000_000, digits / 10_000 % 100, last: digits % 10_000, lastIsYear: true, isDayFirst: false)
    }

    /// POSIX's rule for two digits.
    private static func fullYear(_ year: Int) -> Int {
        year < 69 ? 2000 + year : 1900 + year
    }

    /// Nil for a day that does not exist. `order` is nil if the file has no date that needs it.
    func day(in order: DateOrder?, isGiven: Bool = false) -> Day? {
        switch shape {
        case .settled(let year, let month, let day): return Day(year: year, month: month, day: day)
        case .numbers(let first, let second, let last, let lastIsYear, let isDayFirst):
            switch isDayFirst && !isGiven ? .dmy : order {
            case .mdy: return Day(year: last, month: first, day: second)
            case .ymd where !lastIsYear: return Day(year: DateText.fullYear(first), month: second, day: last % 100)
            case .ymd where !isDayFirst: return nil
            default: return Day(year: last, month: second, day: first)
            }
        }
    }

    var needsOrder: Bool {
        if case .numbers(_, _, _, _, false) = shape { true } else { false }
    }

    var impliedOrder: DateOrder? {
        if case .numbers = shape { .dmy } else { nil }
    }
}
