import Basics

/// Checks that the rows of each statement lead from its opening balance to its closing one, and that each statement
/// opens where the one before it closed.
struct TotalsCheck {
    struct Balance {
        let line: Int
        let date: Day?
        /// In signed minor units.
        let amount: Int64
    }

    private struct Span {
        let opening: Int64?
        let closing: Int64
    }

    /// Of the present statement's rows. Nil after a bad one, whose amount is unknown.
    private var sum: Int128? = 0
    private var hasRows = false
    private var hasProof = false
    private var hasDoubt = false
    /// By the account's index.
    private var previous: [Int: Span] = [:]
    private var accountsWithGap = Set<Int>()
    private var accountsSeen = Set<Int>()
    private var latest: (date: Day, span: Span)?

    mutating func add(_ entry: StatementEntry) {
        switch entry {
        case .row(let row): sum? += Int128(row.amount)
        case .bad: sum = nil
        default: return
        }
        hasRows = true
    }

    /// Returns the warnings about the statement that has just ended.
    mutating func finishStatement(of account: StatementCursor.Account, opening: Balance?, closing: Balance?)
        -> [StatementEntry]
    {
        defer { (sum, hasRows) = (0, false) }
        accountsSeen.insert(account.index)
        let warnings = [gap(in: account, opening, closing), mismatch(in: account.currency, opening, closing)]
        let span = closing.map { Span(opening: opening?.amount, closing: $0.amount) }
        previous[account.index] = span
        if let span, let date = closing?.date { keepIfLatest(span, on: date) }
        return warnings.compactMap { $0.map(StatementEntry.warning) }
    }

    var evidence: Evidence {
        let closing = latest.map { Evidence.Balance(date: $0.date, amount: $0.span.closing) }
        return Evidence(
            proof: hasProof && !hasDoubt ? .totals : nil, closingBalance: accountsSeen.count == 1 ? closing : nil)
    }

    private mutating func mismatch(in currency: Currency, _ opening: Balance?, _ closing: Balance?) -> String? {
        guard let sum, let opening, let closing else {
            if hasRows { hasDoubt = true }
            return nil
        }
        let reached = Int128(opening.amount) + sum
        guard reached != Int128(closing.amount) else {
            hasProof = true
            return nil
        }
        hasDoubt = true
        return """
            line \(closing.line): the closing balance is \(currency.text(of: closing.amount)), but the opening balance \
            and the rows come to \(Money(reached, in: currency).text); some may be missing
            """
    }

    /// Statements may run newest first, and one may come twice. An account gets at most one such warning.
    private mutating func gap(in account: StatementCursor.Account, _ opening: Balance?, _ closing: Balance?) -> String?
    {
        guard let opening, let before = previous[account.index], before.closing != opening.amount,
            before.opening != closing?.amount, before.opening != opening.amount,
            accountsWithGap.insert(account.index).inserted
        else { return nil }
        return """
            line \(opening.line): the opening balance is \(account.currency.text(of: opening.amount)), but the \
            statement before closed at \(account.currency.text(of: before.closing)); one may be missing, or they overlap
            """
    }

    /// Of two that close on one day, the later in the file counts, unless it leads up to the other.
    private mutating func keepIfLatest(_ span: Span, on date: Day) {
        if let kept = latest {
            let leadsUpToKept = span.closing == kept.span.opening && span.opening != kept.span.closing
            guard date > kept.date || (date == kept.date && !leadsUpToKept) else { return }
        }
        latest = (date, span)
    }
}
