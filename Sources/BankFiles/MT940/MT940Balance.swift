import Basics

/// An opening or closing balance. `C260331EUR95,50` is a credit of 95.50 euros on 31 March 2026.
struct MT940Balance {
    static let currencyLength = 3

    let text: String
    let line: Int
    let currency: String?
    private let isDebit: Bool
    private let date: Day?
    /// Nil if the field is malformed.
    private let amount: String?

    init(_ field: MT940Field) {
        text = field.firstLine
        line = field.line
        var reader = MT940Text(text)
        isDebit = reader.take("D")
        let hasMark = isDebit || reader.take("C")
        date = reader.takeDay()
        let letters = reader.take(while: \.isUppercaseLetter)
        currency = letters.utf8.count == Self.currencyLength ? letters : nil
        reader.skipSpaces()
        amount = hasMark ? reader.takeAmount() : nil
    }

    /// Nil if it cannot be read.
    func value(in accountCurrency: Currency) -> StatedBalances.Balance? {
        guard (try? accountCurrency.check(currency)) != nil,
            let magnitude = try? AmountText.ungrouped(amount, mark: nil, in: accountCurrency)
        else { return nil }
        return StatedBalances.Balance(line: line, date: date, amount: isDebit ? -magnitude : magnitude)
    }
}
