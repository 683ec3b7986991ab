import Basics

/// An exact amount on its way out, written with its currency's digits. It is wide enough for any sum.
package struct Money: ParsedText {
    package static let format = TextFormat(example: "4.50", pattern: #"^-?\d+(\.\d+)?$"#)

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
        var bytes = Array(String(minorUnits.magnitude).utf8)
        bytes.insert(contentsOf: repeatElement(UInt8(ascii: "0"), count: max(0, digits + 1 - bytes.count)), at: 0)
        if digits > 0 { bytes.insert(UInt8(ascii: "."), at: bytes.count - digits) }
        return (minorUnits < 0 ? "-" : "") + String(decoding: bytes, as: UTF8.self)
    }
}
