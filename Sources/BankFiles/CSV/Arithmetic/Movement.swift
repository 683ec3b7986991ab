import Basics

/// A number as its cell has it, before it is known which way the money went.
struct WrittenAmount: Equatable {
    var magnitude: Int64 = 0
    var sign = AmountText.Sign.none
    /// Nil unless it stands in a debit or a credit column.
    var side: Side?

    /// Negative if it is written with a minus or DR.
    var signed: Int64 { sign == .minus || sign == .debit ? -magnitude : magnitude }
}

/// A cell of a column of numbers.
enum NumberCell {
    case blank, unreadable
    case number(WrittenAmount)

    var number: WrittenAmount? {
        if case .number(let number) = self { number } else { nil }
    }

    var isNonzero: Bool { (number?.magnitude ?? 0) != 0 }
}

/// Reads numbers in order to compare them. It is lenient where reading a row is strict: it takes any currency, and
/// either decimal mark, because some banks write their amounts with one and their balances with the other.
struct NumberReader {
    /// For amounts that fit both marks. Without it, the mark in "1.234" separates thousands.
    let mark: DecimalMark?
    /// A balance may have cents even where the account's currency has none.
    let scale: Currency

    init(mark: DecimalMark?, currency: Currency) {
        self.mark = mark
        scale = Currency(code: currency.code, digits: max(currency.digits, 2))
    }

    func cell(_ text: String) -> NumberCell {
        AmountText.isBlank(text) ? .blank : cell(AmountText(text))
    }

    func cell(_ amount: AmountText?) -> NumberCell {
        guard let amount else { return .unreadable }
        let likelier = mark ?? (amount.original.utf8.contains(ASCII.comma) ? .point : .comma)
        let other: DecimalMark = likelier == .point ? .comma : .point
        let magnitude =
            (try? amount.magnitude(mark: likelier, withDigitsOf: scale))
            ?? (try? amount.magnitude(mark: other, withDigitsOf: scale))
        return magnitude.map { .number(WrittenAmount(magnitude: $0, sign: amount.sign)) } ?? .unreadable
    }

    /// Nil if the currency cannot hold the number.
    func minorUnits(_ number: Int64, in currency: Currency) -> Int64? {
        let faceValue = number * scale.faceScale
        return faceValue % currency.faceScale == 0 ? faceValue / currency.faceScale : nil
    }
}

/// A record reduced to what arithmetic needs, and so small enough to keep for every row of a file.
struct Movement {
    /// What is known of a record whichever columns hold its money.
    struct Place {
        let line: Int32
        /// The day that the bank booked it, counted from 1970. A record without one has that of the record above.
        let day: Int32
        /// The position of its account among the file's.
        let account: Int16
        var kind: RecordKind
    }

    var place: Place
    /// The position of its direction word in `DirectionWords`.
    var word: Int16?
    /// With its sign as written.
    var fee: Int64 = 0
    var balance: Int64?
    /// Nil if it is missing or cannot be read.
    var amount: WrittenAmount?

    var line: Int { Int(place.line) }
    var isTransaction: Bool { place.kind == .transaction }

    /// Whether it is likely to become a transaction.
    var isRow: Bool { isTransaction || (place.kind == .undated && balance != nil) }
    /// Whether its words say that it took no effect.
    var isDoubtful: Bool { [.pending, .cancelled, .refunded, .neutral].contains(place.kind) }

    /// Whether it is a line that states a balance.
    var statesBalance: Bool {
        if case .summary(let label) = place.kind { label != .total } else { false }
    }

    init(unreadableAt place: Place) {
        self.place = place
    }

    /// Nil for a record that has no money in these columns. `cell` reads the record's number in a column.
    init?(at place: Place, word: Int16?, columns: MoneyColumns, cell: (Int) -> NumberCell) {
        guard place.kind != .stray else { return nil }
        self.place = place
        self.word = word
        fee = columns.fee.flatMap { cell($0).number?.signed } ?? 0
        balance = columns.balance.flatMap { cell($0).number?.signed }

        switch Self.amount(in: columns, cell: cell) {
        case .number(let number):
            amount = number
        case .unreadable:
            guard place.kind != .undated else { return nil }
        case .blank:
            guard fee != 0 || balance != nil else { return nil }
            amount = WrittenAmount()
            if fee == 0, place.kind == .transaction || place.kind == .undated { self.place.kind = .summary(.balance) }
        }
    }

    private static func amount(in columns: MoneyColumns, cell: (Int) -> NumberCell) -> NumberCell {
        if let column = columns.amount { return cell(column) }
        let debit = columns.debit.map(cell) ?? .blank
        let credit = columns.credit.map(cell) ?? .blank
        if case .unreadable = debit { return .unreadable }
        if case .unreadable = credit { return .unreadable }
        if debit.isNonzero, credit.isNonzero { return .unreadable }

        let side: Side = credit.isNonzero || debit.number == nil ? .credit : .debit
        guard var number = (side == .credit ? credit : debit).number else { return .blank }
        number.side = side
        return .number(number)
    }
}
