import Basics

/// What was spent and earned in one currency.
package struct Totals: Codable, Equatable, Sendable {
    package let currency: String
    package let spent: Money
    package let income: Money
}
