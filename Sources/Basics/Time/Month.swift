/// A month of one year.
package struct Month: ParsedText, Comparable {
    private let ordinal: Int

    package static let format = TextFormat(name: "month", example: "2026-03", pattern: #"^\d{4}-\d{2}$"#)
    package static let earliest = Month(ordinal: 12)
    package static let latest = Month(ordinal: 9999 * 12 + 11)

    private init(ordinal: Int) {
        self.ordinal = ordinal
    }

    package init?(year: Int, number: Int) {
        guard (1...9999).contains(year), (1...12).contains(number) else { return nil }
        ordinal = year * 12 + number - 1
    }

    package init(parsing text: String) throws {
        guard let parts = Month.numbers(in: text, widths: [4, 2]), let month = Month(year: parts[0], number: parts[1])
        else { throw Malformed("must be a month written YYYY-MM, not \(text.quoted)") }
        self = month
    }

    package var year: Int { ordinal / 12 }
    package var number: Int { ordinal % 12 + 1 }
    package var text: String { "\(year.padded(to: 4))-\(number.padded(to: 2))" }
    package var firstDay: Day { Day(month: self, number: 1) }
    package var lastDay: Day { Day(month: self, number: dayCount) }

    var dayCount: Int {
        switch number {
        case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }

    package func adding(months: Int) -> Month? {
        let moved = Month(ordinal: ordinal + months)
        return (Month.earliest...Month.latest).contains(moved) ? moved : nil
    }

    package static func < (left: Month, right: Month) -> Bool {
        left.ordinal < right.ordinal
    }

    /// The numbers of a text made of fixed-width digit groups joined by a separator.
    static func numbers(in text: String, widths: [Int], separator: Unicode.Scalar = "-") -> [Int]? {
        var bytes = text.utf8.makeIterator()
        var numbers: [Int] = []
        numbers.reserveCapacity(widths.count)
        for width in widths {
            guard numbers.isEmpty || bytes.next() == UInt8(ascii: separator) else { return nil }
            var number = 0
            for _ in 0..<width {
                guard let byte = bytes.next(), byte.isDigit else { return nil }
                number = number * 10 + Int(byte - UInt8(ascii: "0"))
            }
            numbers.append(number)
        }
        return bytes.next() == nil ? numbers : nil
    }
}
