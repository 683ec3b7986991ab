import Basics

/// What one `base` was worth in `quote` on a day. Two currencies have one rate a day, quoted either way round.
package struct Rate: Equatable, Sendable {
    package var id: RecordID
    package var date: Day
    package var base: String
    package var quote: String
    package var value: ExchangeRate

    package init(id: RecordID = RecordID(), date: Day, base: String, quote: String, value: ExchangeRate) {
        self.id = id
        self.date = date
        self.base = base
        self.quote = quote
        self.value = value
    }

    var pair: CurrencyPair { CurrencyPair(base, quote) }
}

/// Two currencies, in either order.
struct CurrencyPair: Hashable {
    let first: String
    let second: String

    init(_ one: String, _ other: String) {
        (first, second) = (min(one, other), max(one, other))
    }
}
