import Basics

/// One movement of money, as a file has it.
package struct StatementRow: Sendable {
    package struct Part: Sendable {
        /// In signed minor units.
        package var amount: Int64
        package var category: CategoryName?
        package var notes: String?
    }

    /// A category's names from the top down.
    package struct CategoryName: Hashable, Sendable {
        package var path: [String]
        /// Nil unless the file says.
        package var isIncome: Bool?
    }

    /// What only Outlay's own CSV says.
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

    /// A row without a payee takes its memo.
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

    /// Nil for an empty cell, or a bank's word for no category.
    init?(_ text: String, isLiteral: Bool = false) {
        path = text.utf8.split(separator: UInt8(ascii: ":")).compactMap { Substring($0).trimmed.nilIfEmpty }
        guard !path.isEmpty, isLiteral || !Self.wordsForNone.contains(text.lowercased()) else { return nil }
    }
}

/// What a reader makes of one record.
package enum StatementEntry {
    case row(StatementRow)
    /// Pending, a summary, or of no amount.
    case skipped
    case bad(Problem)
    case warning(String)

    /// Runs `read`, taking a complaint about a value as a bad row.
    static func reading(line: Int, _ read: () throws -> StatementEntry) throws -> StatementEntry {
        do {
            let entry = try read()
            if case .row(let row) = entry, row.amount == 0 { return .skipped }
            return entry
        } catch let failure as Failure where !failure.problems.isEmpty {
            return .bad(Problem(field: failure.problems[0].field, line: line, reason: failure.problems[0].reason))
        }
    }
}

extension Currency {
    /// Fails if a code or sign is that of another currency.
    func check(_ mark: String?) throws {
        guard let mark, !mark.isEmpty, !CurrencyMarks.fits(mark, code: code) else { return }
        throw Failure.invalid("currency", "is \(mark.quoted), but the account is in \(code)")
    }
}
