import Basics

/// The result of reading one record of a file.
package enum StatementEntry {
    case row(StatementRow)
    case skipped(SkippedRow)
    case bad(Problem)
    /// A sentence for the user. One about a record starts with its line, as "line 4: …".
    case warning(String)
    case openingBalance(OpeningBalance)
    /// An entry of the file's own list of categories. It comes before the rows that name it.
    case category(StatementRow.CategoryName)
    case retraction(Retraction)

    /// `reason` reads on from the line's number: "line 4" "is pending".
    static func skipped(line: Int, _ reason: String) -> StatementEntry {
        .skipped(SkippedRow(line: line, reason: reason))
    }

    /// Runs `read`. An error about a value becomes a bad row, and a row with an amount of zero is skipped.
    static func reading(line: Int, _ read: () throws -> StatementEntry) throws -> StatementEntry {
        do {
            let entry = try read()
            if case .row(let row) = entry, row.amount == 0 { return .skipped(line: line, "has an amount of zero") }
            return entry
        } catch let failure as Failure where !failure.problems.isEmpty {
            let problem = failure.problems[0]
            return .bad(Problem(field: problem.field, line: line, reason: problem.reason, code: problem.code))
        }
    }
}

/// A record that is left out on purpose, such as a pending transaction or a total.
package struct SkippedRow: Equatable, Sendable {
    package let line: Int
    package let reason: String
    /// False for a line with money above or below the rows, which is listed but not counted as a row.
    package let isRow: Bool

    package init(line: Int, reason: String, isRow: Bool = true) {
        self.line = line
        self.reason = reason
        self.isRow = isRow
    }
}

/// What another app says that an account held at the start. Several for one account add up.
package struct OpeningBalance: Equatable, Sendable {
    package let line: Int
    /// The name of its `SourceAccount`.
    package let account: String
    package let date: Day
    /// In signed minor units.
    package let amount: Int64
    /// False if its line is a transaction as well.
    package var isRow = true
}

/// The bank takes back a row that it sent before, in this file or an earlier one.
package struct Retraction: Equatable, Sendable {
    package let line: Int
    /// The name of its `SourceAccount`.
    package let account: String
    /// The day of the record that says so.
    package let date: Day
    /// The id of the row that is taken back.
    package let bankID: String
    /// The id of the row that takes its place, which is an entry of its own. Nil if none does.
    package let replacementID: String?
    /// Of the record that says so, in minor units without a sign. Nil if it gives none.
    package let amount: UInt64?
    package let title: String?
    /// Whether the row that is taken back is in the same file, and was skipped.
    package var isSettledInFile = false

    /// A deletion that gives an amount must be like its row. A replacement may change anything.
    package var mayNameAnyRow: Bool { replacementID != nil || amount == nil }

    /// Banks reuse ids. Among the rows that have the one taken back, that with the greatest likeness is meant.
    package static func likeness(hasAmount: Bool, hasTitle: Bool) -> Int {
        (hasAmount ? 2 : 0) + (hasTitle ? 1 : 0)
    }
}
