import Basics
import JSON

/// What was spent and earned in one currency.
package struct Totals: Codable, Equatable, Sendable {
    package let currency: String
    package let spent: Money
    package let income: Money
}

extension Totals: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Totals", "What was spent and earned in one currency. Transfers are neither.",
            [
                "currency": "Its ISO 4217 code.",
                "spent": "Less refunds.",
                "income": "Less what was paid back.",
            ])
    }
}
