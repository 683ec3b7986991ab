import Basics

/// Works out a file's `SignConvention`: from the options, else the balance, else what is remembered, else the words.
///
/// With "-4.50", "-2.00" and "100.00", negative is money out. With only "4.50" and "100.00", the user has to say.
struct SignResolver {
    /// Why a column is taken for the direction.
    enum DirectionBasis {
        case option, heading, values
    }

    /// What the titles add to the numbers.
    struct Hints {
        /// Such as `18.90 for "Noodle Bar"`.
        var positiveExample: String?
        /// A negative row whose title says that it pays off a card.
        var cardPayment: String?
    }

    let check: BalanceCheck
    let words: DirectionWords
    let request: ReadingRequest
    var directionBasis = DirectionBasis.values
    var hints = Hints()
    var questions = Questions()
    var warnings: [String] = []

    private var givenSign: OutflowSign? { try? request.given.outflowSign?.value() }
    private var rememberedSign: OutflowSign? { try? request.remembered.outflowSign?.value() }

    mutating func convention(for columns: MoneyColumns) -> SignConvention {
        columns.amount == nil && columns.hasAmounts ? conventionOfDebitAndCredit() : conventionOfLoneColumn()
    }

    /// The given or remembered sign only breaks a tie among the debits.
    private mutating func conventionOfDebitAndCredit() -> SignConvention {
        let tally = SignTally(check.movements)
        var convention = tally.conventionUsingSides
        guard tally.debits.isTied else { return convention }
        convention.outflowSign = givenSign ?? rememberedSign
        convention.debitsAreNegative = convention.outflowSign == .negative
        if convention.outflowSign == nil {
            questions.ask(
                "outflowSign", "As many debits are negative as positive. Which of them are money out?",
                choices: OutflowSign.choices, labels: ["The negative ones", "The positive ones"])
        }
        return convention
    }

    private mutating func conventionOfLoneColumn() -> SignConvention {
        if request.given.outflowWords != nil, !words.all.isEmpty { return conventionOfGivenWords() }

        var sides = zip(words.sides(by: request.remembered), words.sidesByVocabulary).map { $0 ?? $1 }
        var tally = SignTally(check.movements, sidesByWord: sides)
        var wordsMayBeDirections = words.all.count >= 2 && !words.all.allSatisfy(Self.isSurelySpending)
        if tally.isUnsigned, !isSettled(tally) {
            let learner = DirectionLearner(check)
            if let learnt = learner.sides(ofWords: sides.count), directionBasis != .values || Set(learnt).count > 1 {
                sides = reconcile(known: sides, withLearnt: learnt)
                tally = SignTally(check.movements, sidesByWord: sides)
            } else if let convention = conventionOfEachRow(learner.sidesByLine, sidesByWord: sides) {
                return convention
            } else if Set(learner.sidesByLine.values).count == 1 {
                // Every row went the same way, so the words say something else.
                wordsMayBeDirections = wordsMayBeDirections && !tally.hasSides && areWordsUnshown(by: learner)
            }
        }

        let usesSides = directionBasis == .option || areSidesReliable(tally)
        var convention = usesSides ? tally.conventionUsingSides : tally.conventionUsingSigns(nil)
        if usesSides, tally.withoutSide.isEmpty { return convention }

        let needsWords =
            switch directionBasis {
            case .option: true
            case .heading: tally.isUnsigned
            case .values: tally.isUnsigned && wordsMayBeDirections && rememberedSign == nil
            }
        if needsWords, givenSign == nil, let unknown = firstWord(withoutSideIn: sides) {
            askForOutflowWords(mentioning: unknown)
            return convention
        }
        // The user chose the direction column, so a row without a direction is a bad row unless they gave a sign too.
        if directionBasis == .option, givenSign == nil, rememberedSign == nil { return convention }

        convention.plusIsInflow = !tally.has(.minus) && tally.has(.none)
        convention.outflowSign = givenSign ?? outflowSign(tally, usesSides: usesSides)
        return convention
    }

    // MARK: Direction words

    private mutating func conventionOfGivenWords() -> SignConvention {
        let sides = words.sides(by: request.given)
        let isAnyGiven = request.given.outflowWords?.words.isEmpty == false
        if isAnyGiven, !sides.contains(.debit) {
            warnings.append("no row has one of the outflowWords, so every row was read as money in")
        }
        var convention = SignTally(check.movements, sidesByWord: sides).conventionUsingSides
        convention.outflowSign = givenSign
        return convention
    }

    private static func isSurelySpending(_ word: DirectionWords.Word) -> Bool {
        Vocabulary.isSpending(word.text) || Vocabulary.side(namedBy: word.text) == .debit
    }

    /// Whether known words give every row a side, and no balance says otherwise.
    private func isSettled(_ tally: SignTally) -> Bool {
        guard tally.withoutSide.isEmpty else { return false }
        let fit = check.heldFit(tally.conventionUsingSides)
        return fit.brokenLines.isEmpty && fit.voidLines.isEmpty
    }

    /// Whether some word is only on rows whose side the balance does not show.
    private func areWordsUnshown(by learner: DirectionLearner) -> Bool {
        let shown = Set(check.movements.lazy.filter { learner.sidesByLine[$0.line] != nil }.compactMap(\.word))
        return shown.count < words.all.count
    }

    /// The balance outranks the vocabulary, but it says only which words go together if it may be a debt.
    private mutating func reconcile(known: [Side?], withLearnt learnt: [Side?]) -> [Side?] {
        let agreements = zip(known, learnt).compactMap { known, learnt in known.flatMap { learnt?.matches($0) } }
        let asHeld = zip(learnt, known).map { $0 ?? $1 }
        let asOwed = zip(learnt, known).map { $0?.opposite ?? $1 }
        let isAllOpposite = !agreements.isEmpty && !agreements.contains(true)
        if request.kind.isDebt { return agreements.isEmpty ? known : isAllOpposite ? asOwed : asHeld }
        guard isAllOpposite else { return asHeld }

        let tally = SignTally(check.movements, sidesByWord: asOwed)
        switch BalanceDispute(outflows: tally.debits.total, inflows: tally.credits.total, request) {
        case .wordsWin:
            return asOwed
        case .balanceWins:
            warnings.append(BalanceDispute.warning)
            return asHeld
        case .undecided:
            directionBasis = .heading
            return known.map { _ in nil }
        }
    }

    /// For a file whose amounts go both ways, with nothing but the balance to show it. Nil for any other.
    private mutating func conventionOfEachRow(_ shown: [Int: Side], sidesByWord: [Side?]) -> SignConvention? {
        let inflowCount = shown.values.count { $0 == .credit }
        guard inflowCount > 0, inflowCount < shown.count else { return nil }
        let isOwed = request.kind.isDebt && 2 * inflowCount > shown.count
        let tally = SignTally(
            check.movements, sidesByWord: sidesByWord, sidesByLine: isOwed ? shown.mapValues(\.opposite) : shown)
        guard tally.withoutSide.total <= shown.count else { return nil }

        var convention = tally.conventionUsingSides
        if request.kind.isDebt {
            warnings.append("only the balance shows which way each row went, and most were taken for spending")
        }
        guard let open = check.movements.first(where: { $0.isRow && convention.effect(of: $0) == nil && $0.amount != nil })
        else { return convention }
        convention.outflowSign = givenSign
        if givenSign == nil {
            askWhichWay("The balance does not show which way the row on line \(open.line) went. Is it")
        }
        return convention
    }

    private func firstWord(withoutSideIn sides: [Side?]) -> DirectionWords.Word? {
        let rowWords = check.movements.lazy.filter { $0.isRow && $0.amount?.magnitude != 0 }.compactMap(\.word)
        return rowWords.first { sides[Int($0)] == nil }.map { words.all[Int($0)] }
    }

    private mutating func askForOutflowWords(mentioning word: DirectionWords.Word) {
        questions.ask(
            "outflowWords", "Which of these words mean money out? \(word.text.quoted) is beside \(word.example).",
            choices: words.all.map(\.text), labels: words.all.map { "As in \($0.example)" })
    }

    /// "Debit" may only name a kind of card, so minus signs outrank such words. The exception is a file whose debits
    /// are all positive and whose credits are all negative: there the words show that the signs are inverted.
    private func areSidesReliable(_ tally: SignTally) -> Bool {
        let areSignsInverted = tally.debits.isNeverNegative && tally.credits.isAlwaysNegative
        return tally.hasSides && (!tally.has(.minus) || areSignsInverted)
    }

    // MARK: Signs

    /// Nil if it has to ask, or if every amount gives its own direction with DR or CR.
    private mutating func outflowSign(_ tally: SignTally, usesSides: Bool) -> OutflowSign? {
        // If only CR is ever written, the unmarked amounts are debits, and likewise for DR.
        let marksOnlyOneSide = tally.has(.debit) != tally.has(.credit)
        if marksOnlyOneSide, !tally.has(.minus) { return tally.has(.credit) ? .positive : .negative }

        // Negative amounts do not overrule a remembered sign, because paying off a card is negative on its statement.
        if let rememberedSign { return rememberedSign }

        if let payment = hints.cardPayment, tally.has(.none) || request.kind.isDebt {
            questions.ask(
                "outflowSign", "Is \(payment) money out, or money in that pays off this card?",
                choices: OutflowSign.choices, labels: ["Money out", "Money in"])
            return nil
        }
        if tally.has(.minus), !usesSides, !isMostlyPositive(tally) || doWordsAgreeWithSigns(tally) { return .negative }
        if tally.has(.none) || tally.has(.plus) {
            let reason = usesSides ? "Some rows do not say which way the money went." : "Most amounts are positive."
            askWhichWay("\(reason) Is \(hints.positiveExample ?? "such an amount")")
        }
        return nil
    }

    private func isMostlyPositive(_ tally: SignTally) -> Bool {
        let positiveCount = tally.count - tally.negativeCount
        guard positiveCount > tally.negativeCount else { return false }
        let balanceRowCount = check.heldFit(tally.conventionUsingSigns(.negative)).summaryLines.count
        return positiveCount - balanceRowCount > tally.negativeCount
    }

    private func doWordsAgreeWithSigns(_ tally: SignTally) -> Bool {
        let areDebitsNegative = tally.debits.isEmpty || tally.debits.isMostlyNegative
        return tally.hasSides && areDebitsNegative && !tally.credits.isMostlyNegative && !tally.credits.isTied
    }

    /// `opening` ends with a positive amount, so if that is money in, money out is negative.
    private mutating func askWhichWay(_ opening: String) {
        questions.ask(
            "outflowSign", "\(opening) money in or money out?", choices: OutflowSign.choices,
            labels: ["Money in", "Money out"])
    }
}

extension Side {
    fileprivate func matches(_ other: Side) -> Bool { self == other }
}
