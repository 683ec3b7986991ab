/// Works out a file's `SignConvention` from all its amounts and the words beside them.
///
/// With "-4.50" and "100.00", negative is money out. With only "4.50" and "100.00", the user has to say.
struct SignDetector {
    private struct Tally {
        private(set) var negative = 0
        private(set) var notNegative = 0

        var isEmpty: Bool { negative == 0 && notNegative == 0 }
        var isMostlyNegative: Bool { negative > notNegative }
        var isTied: Bool { !isEmpty && negative == notNegative }
        var isAlwaysNegative: Bool { !isEmpty && notNegative == 0 }
        var isNeverNegative: Bool { !isEmpty && negative == 0 }

        mutating func add(_ amount: AmountText) {
            if amount.sign == .minus { negative += 1 } else { notNegative += 1 }
        }
    }

    /// A card's statement has few negative rows, so a payment to the card is among the first ones if it is there.
    private static let maxRowsSearchedForCardPayment = 50

    private var signCounts: [AmountText.Sign: Int] = [:]
    private var debits = Tally()
    private var credits = Tally()
    private var withoutSide = Tally()
    private var hasNegativeCardPayment = false

    mutating func add(_ amount: AmountText, side: Side?, title: String) {
        guard !amount.isZero else { return }
        if amount.sign == .minus, signCounts[.minus, default: 0] < Self.maxRowsSearchedForCardPayment,
            Vocabulary.isCardPayment(title)
        {
            hasNegativeCardPayment = true
        }
        signCounts[amount.sign, default: 0] += 1
        switch side {
        case .debit: debits.add(amount)
        case .credit: credits.add(amount)
        case nil: withoutSide.add(amount)
        }
    }

    private func has(_ sign: AmountText.Sign) -> Bool { signCounts[sign] != nil }

    /// A side's usual sign is the one that most of its amounts have.
    private var conventionUsingSides: SignConvention {
        SignConvention(
            usesSides: true, debitsAreNegative: debits.isMostlyNegative, creditsAreNegative: credits.isMostlyNegative)
    }

    /// For debit and credit columns. The given or remembered sign only breaks a tie among the debits.
    func resolveDebitAndCredit(stated: OutflowSign?, _ questions: inout Questions) -> SignConvention {
        var convention = conventionUsingSides
        guard debits.isTied else { return convention }
        if stated == nil {
            questions.ask("outflowSign", "as many debits are negative as positive", choices: OutflowSign.choices)
        }
        convention.outflowSign = stated
        convention.debitsAreNegative = stated == .negative
        return convention
    }

    /// For a single amount column, with or without a direction column beside it.
    func resolve(given: OutflowSign?, remembered: OutflowSign?, isDirectionGiven: Bool, _ questions: inout Questions)
        -> SignConvention
    {
        let usesSides = isDirectionGiven || areSidesReliable
        var convention = usesSides ? conventionUsingSides : SignConvention()
        if usesSides, withoutSide.isEmpty { return convention }
        // The user chose the direction column, so a row without a direction is a bad row unless they gave a sign too.
        if isDirectionGiven, given == nil { return convention }

        convention.plusIsInflow = !has(.minus) && has(.none)
        convention.outflowSign = given ?? outflowSign(remembered: remembered, usesSides: usesSides, &questions)
        return convention
    }

    /// "Debit" may only name a kind of card, so minus signs outrank such words. The exception is a file whose debits
    /// are all positive and whose credits are all negative: there the words show that the signs are inverted.
    private var areSidesReliable: Bool {
        if debits.isEmpty, credits.isEmpty { return false }
        let areSignsInverted = debits.isNeverNegative && credits.isAlwaysNegative
        return !has(.minus) || areSignsInverted
    }

    /// Nil if it has to ask, or if every amount gives its own direction with DR or CR.
    private func outflowSign(remembered: OutflowSign?, usesSides: Bool, _ questions: inout Questions) -> OutflowSign? {
        // If only CR is ever written, the unmarked amounts are debits, and likewise for DR.
        let marksOnlyOneSide = has(.debit) != has(.credit)
        if marksOnlyOneSide, !has(.minus) { return has(.credit) ? .positive : .negative }

        // Negative amounts do not overrule a remembered sign, because paying off a card is negative on its statement.
        if let remembered { return remembered }

        if hasNegativeCardPayment, has(.none) {
            questions.ask(
                "outflowSign", "a payment to the card is negative, so purchases may be the positive amounts",
                choices: OutflowSign.choices)
            return nil
        }
        if has(.minus), !usesSides { return .negative }
        if has(.none) || has(.plus) {
            let reason = usesSides ? "some rows do not say which way the money went" : "no amount is negative"
            questions.ask("outflowSign", reason, choices: OutflowSign.choices)
        }
        return nil
    }
}
