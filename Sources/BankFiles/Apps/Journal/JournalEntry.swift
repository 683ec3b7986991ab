import Basics

/// The first line of a journal's entry, which turns the entry's postings into rows: one for each account that it moves.
struct JournalEntry {
    let line: Int
    let date: Day
    let secondDate: Day?
    let isPending: Bool
    let code: String
    let description: String
    let comment: JournalComment

    /// Whether it reads as "opening balances" does.
    static func isOpening(description: String) -> Bool {
        let singular = description.last == "s" ? String(description.dropLast()) : description
        return Vocabulary.isBalance(singular)
    }

    /// Outlay's journal gives both legs of a transfer one id as their code.
    private var transferKey: String? {
        code.isEmpty ? nil : (try? RecordID(parsing: code))?.text
    }

    /// `postings` has none of zero.
    func entries(for postings: [JournalPosting]) throws -> [StatementEntry] {
        var entries: [StatementEntry] = []
        var real: [JournalPosting] = []
        for posting in postings {
            guard case .virtual(let account) = posting.target else {
                real.append(posting)
                continue
            }
            // An opening balance may be written with no other side, as "(assets:bank)  $100".
            if let account, Self.isOpening(description: description) {
                entries.append(opening(posting.amount, of: account, line: posting.line))
            } else {
                entries.append(.skipped(line: posting.line, "is a virtual posting"))
            }
        }
        let allocation = try JournalAllocation(real, transferKey: transferKey, line: line)
        return try entries + allocation.movements.flatMap(self.entries) + allocation.leftOut.map { .skipped($0) }
    }

    private func opening(_ amount: Int64, of account: String, line: Int) -> StatementEntry {
        .openingBalance(OpeningBalance(line: line, account: account, date: date, amount: amount))
    }

    private func entries(for movement: JournalMovement) throws -> [StatementEntry] {
        var openings: [StatementEntry] = []
        var parts: [StatementRow.Part] = []
        for share in movement.shares where share.part.amount != 0 {
            guard share.part.amount.magnitude < Amount.limit else {
                throw Failure.invalid("amount", "is too large", code: .tooLarge)
            }
            if share.isOpeningBalance {
                openings.append(opening(share.part.amount, of: movement.account, line: movement.first.line))
            } else {
                parts.append(share.part)
            }
        }
        if parts.isEmpty, openings.isEmpty { return [.skipped(line: movement.first.line, "has an amount of zero")] }
        return openings + row(for: movement).divided(into: parts).map { .row($0) }
    }

    /// All but its money.
    private func row(for movement: JournalMovement) -> StatementRow {
        let posting = movement.first
        // A description is "payee | note".
        let payee = description.prefix { $0 != "|" }
        let note = description[payee.endIndex...].dropFirst().trimmed
        let number = code.isEmpty || transferKey != nil ? nil : "No. \(code)"
        let notes = ([note, number, comment.notes] + movement.comments.map(\.notes)).asNotes

        let ownDate = posting.comment.date.flatMap { try? DateParser().day($0) }
        let title = payee.trimmed.nilIfEmpty ?? note.nilIfEmpty
        var row = StatementRow(line: posting.line, date: ownDate ?? date, amount: 0, payee: title, memo: nil)
        row.account = movement.account
        row.notes = notes
        row.postedDate = secondDate
        row.status = posting.isPending ?? isPending ? "pending" : nil
        row.tags = comment.tags + movement.comments.flatMap(\.tags) + movement.shares.flatMap(\.tags)
        row.original = movement.original
        return row
    }
}
