import Basics
import JSON

/// What was spent and earned in one currency.
package struct Totals: Codable, Equatable, Sendable {
    package let currency: String
    package let spent: Money
    package let income: Money
    package let net: Money

    init(spent: Int128, income: Int128, in currency: Currency) {
        self.currency = currency.code
        self.spent = Money(spent, in: currency)
        self.income = Money(income, in: currency)
        net = Money(income - spent, in: currency)
    }
}

extension Totals: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Totals", "What was spent and earned in one currency. Transfers are neither.",
            [
                "currency": "Its ISO 4217 code.",
                "spent": "Less refunds.",
                "income": "Less what was paid back.",
                "net": "Income less spent.",
            ])
    }
}
