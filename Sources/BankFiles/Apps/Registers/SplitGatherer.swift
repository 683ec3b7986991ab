import Basics

/// How a line says that it belongs to a split transaction.
struct SplitMark {
    /// Which split it is, from 1. Nil for a line that heads the splits and has their total, as Actual writes one.
    var number: Int?
    /// How many splits there are. Nil for Outlay, whose lines have their transaction's id instead.
    var count: Int?
    var notes: String?

    var isTotal: Bool { number == nil }
}

/// Joins the lines of a split transaction into one row.
///
/// "Split (1/2)" of -3.00 for Food and "Split (2/2)" of -2.00 for Home become a row of -5.00 with two splits. Where a
/// line is missing, as in a filtered export, the row has those that are there.
struct SplitGatherer {
    private struct Gathering {
        let first: StatementRow
        let mark: SplitMark
        var lines: [(row: StatementRow, mark: SplitMark)] = []

        func isContinued(by row: StatementRow, _ next: SplitMark) -> Bool {
            let isSameTransaction =
                row.account == first.account && row.date == first.date && row.bankID == first.bankID
                && next.count == mark.count && (next.count != nil || row.bankID != nil)
            return isSameTransaction && !next.isTotal && !lines.contains { $0.mark.number == next.number }
        }
    }

    private var pending: Gathering?
    private var hasWarned = false

    /// `mark` is nil for a whole transaction.
    mutating func add(_ row: StatementRow, _ mark: SplitMark?, _ body: (StatementEntry) throws -> Void) throws {
        guard let mark else {
            // Splits that are counted can wait for their fellows, since sorting may put other rows between them.
            if pending?.mark.count == nil { try flush(body) }
            return try body(.reading(line: row.line) { .row(row) })
        }
        if pending?.isContinued(by: row, mark) != true {
            try flush(body)
            pending = Gathering(first: row, mark: mark)
        }
        guard !mark.isTotal else { return }
        pending?.lines.append((row, mark))
        if pending?.lines.count == min(mark.count ?? .max, SplitLimit.perTransaction) { try flush(body) }
    }

    /// Passes on the transaction being gathered, if there is one.
    mutating func flush(_ body: (StatementEntry) throws -> Void) throws {
        guard let gathering = pending.take() else { return }
        var whole = gathering.first
        let rows = gathering.lines.map(\.row)
        if !gathering.mark.isTotal, let paid = rows.first(where: Self.namesPayee) { whole.title = paid.title }
        whole.tags = (whole.tags + rows.flatMap(\.tags)).uniqued()
        let parts = gathering.lines.filter { $0.row.amount != 0 }.map { Self.part(of: whole, from: $0.row, $0.mark) }

        if gathering.mark.isTotal, whole.amount != parts.reduce(0, { $0 + $1.amount }) {
            let reason = "is the total of splits that are not marked, or add up to another amount"
            try body(.skipped(SkippedRow(line: whole.line, reason: reason, isRow: false)))
            let warning = "line \(whole.line) \(reason); here and wherever that is so, only the splits were read"
            if !hasWarned { try body(.warning(warning)) }
            hasWarned = true
        } else if parts.isEmpty {
            try body(.skipped(line: whole.line, "has an amount of zero"))
        }
        if gathering.mark.count == nil, parts.count == 1 {
            // Outlay's own transactions may have a single split.
            (whole.amount, whole.splits, whole.category) = (parts[0].amount, parts, nil)
            return try body(.row(whole))
        }
        for row in whole.divided(into: parts) { try body(.row(row)) }
    }

    private static func namesPayee(_ row: StatementRow) -> Bool {
        row.transfer == nil && row.title != StatementRow.placeholderTitle
    }

    /// A split has no title, so a payee of its own goes into its notes.
    private static func part(of whole: StatementRow, from row: StatementRow, _ mark: SplitMark) -> StatementRow.Part {
        let ownPayee = namesPayee(row) && row.title != whole.title ? row.title : nil
        return StatementRow.Part(
            amount: row.amount, category: row.category, notes: [ownPayee, mark.notes].asNotes, transfer: row.transfer)
    }
}

extension SplitMark {
    /// Reads a mark such as "Split (1/2)" from the start of a memo, by a pattern such as "Split (#/#)". Its last number
    /// is the count of splits. The rest of the memo is the notes.
    init?(memo: String, pattern: String) {
        var rest = memo.utf8[...]
        var numbers: [Int] = []
        for expected in pattern.utf8 {
            guard expected == UInt8(ascii: "#") else {
                guard rest.popFirst() == expected else { return nil }
                continue
            }
            let digits = rest.prefix(while: \.isDigit)
            guard let number = Int(Substring(digits)), number > 0 else { return nil }
            numbers.append(number)
            rest = rest[digits.endIndex...]
        }
        self.init(
            number: numbers.dropLast().first, count: numbers.last, notes: Substring(rest).trimmed.nilIfEmpty)
    }
}
