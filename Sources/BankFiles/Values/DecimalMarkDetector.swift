import Basics

/// What a file's amounts say about its decimal mark.
struct DecimalMarkDetector {
    private var votes: [DecimalMark: Int] = [:]
    private var doubtful: String?
    private var isFractionSeen = false

    mutating func add(_ amount: AmountText) {
        guard amount.hasMark else { return }
        switch (amount.fits(.point), amount.fits(.comma)) {
        case (true, false): votes[.point, default: 0] += 1
        case (false, true): votes[.comma, default: 0] += 1
        case (true, true):
            doubtful = doubtful ?? amount.original
            isFractionSeen = isFractionSeen || !amount.original.contains("000")
        case (false, false): break
        }
    }

    /// Balances count only where the amounts settle nothing, as some banks write the two in different ways.
    func fallingBack(to other: DecimalMarkDetector) -> DecimalMarkDetector {
        var evidence = self
        if votes.isEmpty { evidence.votes = other.votes }
        return evidence
    }

    /// Nil if no amount has a mark, or if it must be asked.
    func resolve(given: DecimalMark?, remembered: DecimalMark?, currency: Currency, _ questions: inout Questions)
        -> DecimalMark?
    {
        let (points, commas) = (votes[.point] ?? 0, votes[.comma] ?? 0)
        if let given { return given }
        // The odd ones out are then bad rows. With "1.234" among them as well, a vote is not enough.
        if points != commas, doubtful == nil || min(points, commas) == 0 { return points > commas ? .point : .comma }
        guard points > 0 || doubtful != nil else { return remembered }
        if points == 0, let remembered { return remembered }
        if points == 0, currency.digits == 0, isFractionSeen, let doubtful {
            return doubtful.contains(",") ? .point : .comma
        }
        let reason = doubtful.map { "the amount \($0.quoted) has two readings" } ?? "the amounts use both decimal marks"
        questions.ask("decimalMark", DecimalMark.choices, reason)
        return nil
    }
}
