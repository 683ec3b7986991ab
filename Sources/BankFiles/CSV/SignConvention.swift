import Basics

/// What a file's amounts, and the words beside them, say about which way money went.
struct SignDetector {
    private struct Count {
        var plain = 0
        var negative = 0

        mutating func add(_ amount: AmountText) {
            if amount.sign == .minus { negative += 1 } else { plain += 1 }
        }
    }

    private var signs: [AmountText.Sign: Int] = [:]
    /// By whether a column or a word calls them money in. Nil where a word says neither.
    private var sides: [Bool?: Count] = [:]

    private var hasNegativeCardPayment = false

    mutating func add(_ amount: AmountText, isInflow: Bool?, title: String) {
        guard !amount.isZero else { return }
        // A card's statement has few negative rows, so only the first few are read.
        if amount.sign == .minus, signs[.minus] ?? 0 < 50, Vocabulary.isCardPayment(title) {
            hasNegativeCardPayment = true
        }
        signs[amount.sign, default: 0] += 1
        sides[isInflow, default: Count()].add(amount)
    }

    private func has(_ sign: AmountText.Sign) -> Bool { signs[sign] != nil }

    /// Most of a side's amounts have its usual sign.
    private var bySide: SignConvention {
        func isNegated(_ side: Bool) -> Bool { sides[side].map { $0.negative > $0.plain } ?? false }
        return SignConvention(usesSides: true, negatesDebits: isNegated(false), negatesCredits: isNegated(true))
    }

    /// For debit and credit columns.
    func resolveDebitAndCredit(stated: OutflowSign?, _ questions: inout Questions) -> SignConvention {
        var convention = bySide
        guard let debits = sides[false], debits.negative == debits.plain else { return convention }
        if stated == nil {
            questions.ask("outflowSign", OutflowSign.choices, "as many debits are negative as positive")
        }
        (convention.outflowSign, convention.negatesDebits) = (stated, stated == .negative)
        return convention
    }

    /// For a lone amount column, with or without a direction beside it.
    func resolve(given: OutflowSign?, remembered: OutflowSign?, isDirectionGiven: Bool, _ questions: inout Questions)
        -> SignConvention
    {
        let isWorded = sides[true] != nil || sides[false] != nil
        // Signs beat words, which may mean a kind of card, unless the words show that the signs are the other way round.
        let isInverted = sides[false]?.negative == 0 && sides[true]?.plain == 0
        var convention = isDirectionGiven || (isWorded && (!has(.minus) || isInverted)) ? bySide : SignConvention()
        // Rows whose word is not understood follow the sign, if one is settled. Else they are bad rows.
        if convention.usesSides, sides[nil] == nil || (isDirectionGiven && given == nil) { return convention }
        convention.plusIsInflow = !has(.minus) && has(.none)
        if let sign = given {
            convention.outflowSign = sign
        } else if has(.debit) != has(.credit), !has(.minus) {
            // Where only one side is marked, what is unmarked is the other.
            convention.outflowSign = has(.credit) ? .positive : .negative
        } else if let remembered {
            // A card's statement has a negative amount too, when the card is paid off, so that proves nothing against it.
            convention.outflowSign = remembered
        } else if hasNegativeCardPayment, has(.none) {
            questions.ask(
                "outflowSign", OutflowSign.choices,
                "a payment to the card is negative, so purchases may be the positive amounts")
        } else if has(.minus), !convention.usesSides {
            convention.outflowSign = .negative
        } else if has(.none) || has(.plus) {
            let reason =
                convention.usesSides ? "some rows do not say which way the money went" : "no amount is negative"
            questions.ask("outflowSign", OutflowSign.choices, reason)
        }
        return convention
    }
}

/// Turns an amount as written into money in or out.
struct SignConvention {
    /// Whether a column or a word says the direction. A sign against that side's usual one is then a reversal.
    var usesSides = false
    var negatesDebits = false
    var negatesCredits = false
    var outflowSign: OutflowSign?
    var plusIsInflow = false

    func isInflow(_ amount: AmountText, side: Bool?) throws -> Bool {
        if amount.sign == .debit || amount.sign == .credit { return amount.sign == .credit }
        let isNegative = amount.sign == .minus
        if usesSides, let side { return side == (isNegative == (side ? negatesCredits : negatesDebits)) }
        if amount.sign == .plus, plusIsInflow { return true }
        guard outflowSign != nil || amount.isZero else {
            throw Failure.invalid("direction", "does not say whether money went in or out")
        }
        return isNegative == (outflowSign == .positive)
    }
}
