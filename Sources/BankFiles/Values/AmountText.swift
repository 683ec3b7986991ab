import Basics

/// An amount as a bank or a spreadsheet writes it, taken apart but with its decimal mark still open.
struct AmountText {
    enum Sign {
        case none, plus, minus
        /// Written as DR or CR, which says the direction whatever the column's convention is.
        case debit, credit
    }

    private static let signWords: [String: Sign] = [
        "dr": .debit, "db": .debit, "d": .debit, "s": .debit, "af": .debit, "debit": .debit, "cr": .credit,
        "c": .credit, "h": .credit,
        "bij": .credit, "credit": .credit,
    ]
    private static let (point, comma, gap) = (UInt8(ascii: "."), UInt8(ascii: ","), UInt8(ascii: " "))

    let original: String
    private(set) var sign = Sign.none
    private(set) var currencyMark: String?
    /// Digits, points, commas, and a space for any other mark of grouping.
    private var body: [UInt8] = []

    /// Nil for text that is not an amount in any convention.
    init?(_ text: String) {
        original = text
        guard text.utf8.count <= 64 else { return nil }
        let unsigned = text.utf8.dropFirst(text.utf8.first == UInt8(ascii: "-") ? 1 : 0)
        if unsigned.last?.isDigit == true,
            unsigned.allSatisfy({ $0.isDigit || $0 == AmountText.point || $0 == AmountText.comma })
        {
            (sign, body) = (unsigned.count < text.utf8.count ? .minus : .none, Array(unsigned))
            return
        }
        var (before, after) = (String.UnicodeScalarView(), String.UnicodeScalarView())
        for scalar in AmountText.withoutExponent(text).unicodeScalars {
            let byte = AmountText.numberByte(scalar)
            if let byte, after.isEmpty,
                byte.isDigit || !body.isEmpty
                    || (byte != AmountText.gap && before.last?.properties.isAlphabetic != true)
            {
                body.append(byte)
            } else if byte?.isDigit == true {
                return nil
            } else if body.isEmpty {
                before.append(scalar)
            } else {
                after.append(scalar)
            }
        }
        // "12,-" is twelve and no cents.
        if body.last?.isDigit == false, body.last != AmountText.gap, let dash = after.first,
            "-–—".unicodeScalars.contains(dash)
        {
            after = String.UnicodeScalarView(after.drop { $0 == dash })
            body += "00".utf8
        }
        while body.last?.isDigit == false { body.removeLast() }
        guard !body.isEmpty, readAffixes(String(before), String(after)) else { return nil }
    }

    /// A spreadsheet's 1.2345E+03 as 1234.5, with the same decimal mark.
    private static func withoutExponent(_ text: String) -> String {
        guard text.utf8.contains(where: { $0.lowercased == UInt8(ascii: "e") }),
            text.contains(where: ".,+".contains),
            let plain = DecimalText(text.replacing(",", with: "."))?.plain, plain.utf8.count <= 64
        else { return text }
        return text.contains(",") ? plain.replacing(".", with: ",") : plain
    }

    private static func numberByte(_ scalar: Unicode.Scalar) -> UInt8? {
        switch scalar {
        case "0"..."9", ".", ",": UInt8(ascii: scalar)
        case "０"..."９", "．", "，": UInt8(scalar.value - 0xFEE0)
        case " ", "'", "’", "\u{A0}", "\u{202F}", "\u{2009}", "\u{2007}": gap
        default: nil
        }
    }

    private mutating func readAffixes(_ before: String, _ after: String) -> Bool {

        guard before.contains("(") == after.contains(")") else { return false }
        var signs: [Sign] = before.contains("(") ? [.minus] : []
        var spaced = String.UnicodeScalarView()
        for scalar in (before + " " + after).unicodeScalars {
            if "-−–—‐‑﹣－".unicodeScalars.contains(scalar) {
                signs.append(.minus)
            } else if scalar == "+" {
                signs.append(.plus)
            }
            let isFiller =
                "-−–—‐‑﹣－+().'".unicodeScalars.contains(scalar) || scalar.properties.isWhitespace
                || scalar.properties.generalCategory == .format
            spaced.append(isFiller ? " " : scalar)
        }
        for word in String(spaced).split(separator: " ").map(String.init) {
            if let sign = AmountText.signWords[word.lowercased()] {
                signs.append(sign)
            } else if CurrencyMarks.isMark(word) {
                // Of "$5.00 CAD", the code says more.
                if word.utf8.allSatisfy(\.isLetter) || currencyMark == nil { currencyMark = word }
            } else {
                return false
            }
        }
        sign = signs.last ?? .none
        return signs.count <= 1 || signs == [.minus, .debit] || signs == [.plus, .credit]
    }

    var isZero: Bool { !body.contains { $0.isDigit && $0 != UInt8(ascii: "0") } }
    /// Whether it has anything that a mere serial number would not.
    var looksLikeMoney: Bool {
        sign != .none || currencyMark != nil || body.contains(AmountText.point) || body.contains(AmountText.comma)
    }

    /// The marks under which it is a well-formed number. Both, for "1.234" and for "12".
    func fits(_ mark: DecimalMark) -> Bool {
        split(at: mark) != nil
    }

    /// Whether the decimal mark changes its value.
    var hasMark: Bool { body.contains { $0 == AmountText.point || $0 == AmountText.comma } }

    /// The whole part, with its grouping checked, and the fraction.
    private func split(at mark: DecimalMark) -> (whole: ArraySlice<UInt8>, fraction: ArraySlice<UInt8>)? {
        let place = body.firstIndex(of: mark == .point ? AmountText.point : AmountText.comma) ?? body.count
        let (whole, fraction) = (body[..<place], body[min(place + 1, body.count)...])
        guard fraction.allSatisfy(\.isDigit) else { return nil }
        guard let separator = whole.first(where: { !$0.isDigit }) else { return (whole, fraction) }
        // Groups are of three, or of two before the last in India.
        let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
        let middle = Set(groups.dropFirst().dropLast().map(\.count))
        guard groups.allSatisfy({ $0.allSatisfy(\.isDigit) }), (1...3).contains(groups[0].count),
            groups[0].first != UInt8(ascii: "0"),
            groups.last?.count == 3, middle.isSubset(of: [3]) || middle == [2]
        else { return nil }
        return (whole, fraction)
    }

    /// Without its sign. Never rounds.
    func magnitude(mark: DecimalMark, in currency: Currency) throws -> Int64 {
        try currency.check(currencyMark)
        guard let (whole, fraction) = split(at: mark) else {
            throw Failure.invalid(
                "amount", "\(original.quoted) is not a number with \(mark.text.quoted) as its decimal mark")
        }
        guard fraction.dropFirst(currency.digits).allSatisfy({ $0 == UInt8(ascii: "0") }) else {
            throw Failure.invalid("amount", "\(original.quoted) has more decimal places than \(currency.code) has")
        }
        var units: Int64 = 0
        for place in whole.startIndex..<whole.endIndex + 1 + currency.digits where place != whole.endIndex {
            let byte = place < body.count ? body[place] : UInt8(ascii: "0")
            if byte.isDigit { units = units * 10 + Int64(byte - UInt8(ascii: "0")) }
            guard units < Amount.limit else {
                throw Failure.invalid("amount", "\(original.quoted) is too large")
            }
        }
        return units
    }

    /// With minus and DR as negative.
    func signed(mark: DecimalMark, in currency: Currency) throws -> Int64 {
        try magnitude(mark: mark, in: currency) * (sign == .minus || sign == .debit ? -1 : 1)
    }

    static func required(_ text: String?) throws -> AmountText {
        guard let text, !text.isEmpty else { throw Failure.invalid("amount", "is missing") }
        guard let amount = AmountText(text) else { throw Failure.invalid("amount", "\(text.quoted) is not a number") }
        return amount
    }

    /// For OFX and CAMT, whose amounts have no grouping, so that a lone mark is the decimal one.
    static func ungrouped(_ text: String?, mark given: DecimalMark?, in currency: Currency) throws -> Int64 {
        let amount = try required(text)
        let last = amount.body.last { !$0.isDigit }
        return try amount.signed(mark: given ?? (last == comma ? .comma : .point), in: currency)
    }
}
