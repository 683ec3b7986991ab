import Basics

/// The side of the account that a column or a word puts an amount on. A debit is money out.
enum Side {
    case debit, credit
}

/// How one file shows whether an amount is money in or money out. `SignDetector` works it out.
///
/// A purchase is usually "-4.50" on a bank's statement, but "4.50" on a card's, or "4.50" in a debit column.
struct SignConvention {
    /// Whether a column or a word gives the direction. An amount without its side's usual sign is then a reversal.
    var usesSides = false
    var debitsAreNegative = false
    var creditsAreNegative = false
    /// The sign of money out, for amounts that have no side.
    var outflowSign: OutflowSign?
    /// Whether the file writes a plus for money in, and no sign for money out.
    var plusIsInflow = false

    func isInflow(_ amount: AmountText, side: Side?) throws -> Bool {
        if amount.sign == .credit { return true }
        if amount.sign == .debit { return false }
        let isNegative = amount.sign == .minus

        if usesSides, let side {
            let isUsuallyNegative = side == .credit ? creditsAreNegative : debitsAreNegative
            let isReversal = isNegative != isUsuallyNegative
            return isReversal ? side == .debit : side == .credit
        }
        if amount.sign == .plus, plusIsInflow { return true }

        switch outflowSign {
        case .negative: return !isNegative
        case .positive: return isNegative
        case nil:
            guard amount.isZero else { throw Failure.invalid("direction", "does not say whether money went in or out") }
            return !isNegative
        }
    }
}
