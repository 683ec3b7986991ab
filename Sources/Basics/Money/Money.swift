/// An exact amount on its way out, written with its currency's digits. It is wide enough for any sum.
package struct Money: ParsedText {
    package static let format = TextFormat(name: "money", example: "4.50", pattern: #"^-?\d+(\.\d+)?$"#)

    package let minorUnits: Int128
    package let digits: Int

    package init(_ minorUnits: some BinaryInteger, in currency: Currency) {
        self.minorUnits = Int128(minorUnits)
        digits = currency.digits
    }

    package init(parsing text: String) throws {
        digits = text.split(separator: ".").dropFirst().first?.count ?? 0
        guard let scaled = DecimalText(text)?.scaled(by: digits) else { throw Malformed("must be an amount") }
        minorUnits = scaled
    }

    package var text: String {
        // Printing 128 bits is slow, and nearly every amount fits 64.
        var text = UInt64(exactly: minorUnits.magnitude).map { String($0) } ?? String(minorUnits.magnitude)
        if text.utf8.count <= digits { text = String(repeating: "0", count: digits + 1 - text.utf8.count) + text }
        if digits > 0 { text.unicodeScalars.insert(".", at: text.utf8.index(text.endIndex, offsetBy: -digits)) }
        return minorUnits < 0 ? "-" + text : text
    }
}
