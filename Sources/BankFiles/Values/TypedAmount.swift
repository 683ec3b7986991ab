import Basics

/// An amount as a person types it or copies it from a screen, such as `-$1,234.56` or `22,30`.
package struct TypedAmount {
    /// Without its sign.
    package let magnitude: DecimalText
    /// Nil unless it has a sign.
    package let direction: Direction?

    /// Nil if the text is no amount. Where a number could have either mark, its point is the decimal one.
    package init?(_ text: String) {
        guard let amount = AmountText(text), let number = amount.decimal(mark: amount.certainMark ?? .point) else {
            return nil
        }
        magnitude = DecimalText(isNegative: false, digits: number.digits, exponent: number.exponent)
        direction =
            switch amount.sign {
            case .none: nil
            case .minus, .debit: .out
            case .plus, .credit: .in
            }
    }
}
