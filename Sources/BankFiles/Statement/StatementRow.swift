import Basics

/// One transaction as read from a file.
///
/// In a dollar account, the CSV line `2026-03-14,Tea,-4.50` has the title "Tea" and the amount -450.
package struct StatementRow: Sendable {
    /// One split of a transaction that is divided among categories.
    package struct Part: Sendable {
        /// In signed minor units.
        package var amount: Int64
        package var category: CategoryName?
        package var notes: String?
    }

    /// A category by its path: "Food:Bread" is `["Food", "Bread"]`.
    package struct CategoryName: Hashable, Sendable {
        package var path: [String]
        /// Nil unless the file says.
        package var isIncome: Bool?
    }

    /// The fields that only Outlay's own CSV has.
    package struct Extras: Sendable {
        package var tags: [String] = []
        package var originalAmount: String?
        package var originalCurrency: String?
    }

    package static let placeholderTitle = "(no description)"

    package var line: Int
    package var date: Day
    package var postedDate: Day?
    /// In signed minor units: negative is money out.
    package var amount: Int64
    package var title: String
    package var notes: String?
    package var bankID: String?
    package var category: CategoryName?
    package var status: String?
    package var splits: [Part] = []
    package var extras: Extras?

    /// The title is the payee, else the memo, else a placeholder. A memo that repeats the title is dropped.
    init(line: Int, date: Day, amount: Int64, payee: String?, memo: String?) {
        self.line = line
        self.date = date
        self.amount = amount
        title = payee?.nilIfEmpty ?? memo?.nilIfEmpty ?? StatementRow.placeholderTitle
        notes = memo == title ? nil : memo?.nilIfEmpty
    }
}

extension StatementRow.CategoryName {
    private static let wordsForNone: Set<String> = ["uncategorized", "uncategorised", "-", "--split--"]

    /// Nil for an empty cell, or a bank's word for no category. With `isLiteral`, such a word is a name like any other.
    init?(_ text: String, isLiteral: Bool = false) {
        path = text.utf8.split(separator: UInt8(ascii: ":")).compactMap { Substring($0).trimmed.nilIfEmpty }
        guard !path.isEmpty, isLiteral || !Self.wordsForNone.contains(text.lowercased()) else { return nil }
    }
}

/// The result of reading one record of a file.
package enum StatementEntry {
    case row(StatementRow)
    /// A pending transaction, a balance or total, or an amount of zero.
    case skipped
    case bad(Problem)
    case warning(String)

    /// Runs `read`. An error about a value becomes a bad row, and a row with an amount of zero is skipped.
    static func reading(line: Int, _ read: () throws -> StatementEntry) throws -> StatementEntry {
        do {
            let entry = try read()
            if case .row(let row) = entry, row.amount == 0 { return .skipped }
            return entry
        } catch let failure as Failure where !failure.problems.isEmpty {
            let problem = failure.problems[0]
            return .bad(Problem(field: problem.field, line: line, reason: problem.reason, code: problem.code))
        }
    }
}

extension Currency {
    /// Fails if a code or symbol is that of another currency.
    func check(_ mark: String?) throws {
        guard let mark, !mark.isEmpty, !CurrencyMarks.fits(mark, code: code) else { return }
        throw Failure.invalid("currency", "is \(mark.quoted), but the account is in \(code)", code: .mismatch)
    }
}
