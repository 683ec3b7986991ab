import Basics

/// A line's Outflow and Inflow, without the budget's currency symbol.
///
/// A budget may have any symbol. What stands around both numbers alike is that symbol, so "Ksh40.00" and "Ksh0.00" are
/// read though "Ksh" is no mark that Outlay knows.
struct YNABMoney {
    let outflow: String
    let inflow: String
    /// Nil if there is none, or it is not known.
    let currencyMark: String?

    init(outflow: String, inflow: String) {
        guard let out = Self.parts(of: outflow), let into = Self.parts(of: inflow), out.symbol == into.symbol else {
            self.outflow = outflow
            self.inflow = inflow
            currencyMark = AmountText(outflow)?.currencyMark ?? AmountText(inflow)?.currencyMark
            return
        }
        self.outflow = out.number
        self.inflow = into.number
        currencyMark = CurrencyMarks.isMark(out.symbol) ? out.symbol : AmountText(outflow)?.currencyMark
    }

    /// Nil for a cell with no digit, or one that has more than a symbol and a minus around its number.
    private static func parts(of cell: String) -> (number: String, symbol: String)? {
        let bytes = cell.utf8
        guard let first = bytes.firstIndex(where: \.isDigit), let last = bytes.lastIndex(where: \.isDigit) else {
            return nil
        }
        let end = bytes.index(after: last)
        let (before, after) = (Substring(bytes[..<first]), Substring(bytes[end...]))
        // A mark with no symbol before it starts the number, as in ".50".
        guard before != ".", before != ",", !bytes.contains(UInt8(ascii: "(")) else { return nil }
        let (number, around) = (String(Substring(bytes[first..<end])), String(before) + after)
        guard around.utf8.contains(UInt8(ascii: "-")) else { return (number, around.trimmed) }
        return ("-" + number, around.filter { $0 != "-" }.trimmed)
    }
}
