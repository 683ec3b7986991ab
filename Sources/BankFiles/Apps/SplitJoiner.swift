import Basics

/// Joins the consecutive lines that Outlay wrote for one split transaction.
///
/// Lines of -3.00 for Food and -2.00 for Home with the same id become one row of -5.00 with two splits.
struct SplitJoiner {
    /// Bounds the memory that one transaction can take.
    private static let maxSplits = 10_000

    /// The transaction whose splits are being collected.
    private var pending: StatementRow?

    /// `splitNotes` is nil if the row is a whole transaction, and empty for a split without notes.
    mutating func add(_ row: StatementRow, splitNotes: String?, _ body: (StatementEntry) throws -> Void) throws {
        guard let splitNotes else {
            try flush(body)
            return try body(.row(row))
        }
        if !continuesPending(row) { try flush(body) }
        var whole = pending.take() ?? row
        if !whole.splits.isEmpty { whole.amount += row.amount }
        whole.category = nil
        whole.splits.append(StatementRow.Part(amount: row.amount, category: row.category, notes: splitNotes.nilIfEmpty))
        pending = whole
    }

    private func continuesPending(_ row: StatementRow) -> Bool {
        guard let pending, let id = row.bankID else { return false }
        return pending.bankID == id && pending.splits.count <= Self.maxSplits
    }

    /// Passes on the transaction being collected, if there is one.
    mutating func flush(_ body: (StatementEntry) throws -> Void) throws {
        if let row = pending.take() { try body(.reading(line: row.line) { .row(row) }) }
    }
}
