import Basics

/// Joins the consecutive lines that Outlay wrote for one split transaction.
struct SplitJoiner {
    private var open: StatementRow?

    /// `part` is the notes of the split that the row is, or nil if it is a whole transaction.
    mutating func add(_ row: StatementRow, part notes: String?, _ body: (StatementEntry) throws -> Void) throws {
        if notes == nil || open?.bankID != row.bankID || row.bankID == nil || open?.splits.count ?? 0 > 10_000 {
            try flush(body)
        }
        guard let notes else { return try body(.row(row)) }
        var whole = open.take() ?? row
        whole.amount = whole.splits.isEmpty ? row.amount : whole.amount + row.amount
        whole.category = nil
        whole.splits.append(StatementRow.Part(amount: row.amount, category: row.category, notes: notes.nilIfEmpty))
        open = whole
    }

    mutating func flush(_ body: (StatementEntry) throws -> Void) throws {
        if let row = open.take() { try body(row.amount == 0 ? .skipped : .row(row)) }
    }
}
