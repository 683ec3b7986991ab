import Basics
import Expenses
import SQLite

/// A selection as conditions on a row of `transactions`, called `t`.
struct SelectionSQL {
    let selection: Selection
    let directory: Directory

    init(_ selection: Selection, _ directory: Directory) {
        self.selection = selection
        self.directory = directory
    }

    /// Whether the running totals cannot tell what matches, so that the rows themselves must be read.
    var needsRows: Bool { selection.text != nil || selection.minAmount != nil || selection.maxAmount != nil }
    var hasDates: Bool { selection.startDate != nil || selection.endDate != nil }

    var accountKey: Int64? { selection.accountID.flatMap(directory.key(ofAccount:)) }

    var conditions: [SQL] { conditionsBesideCategory + [category("t.category_key")].compactMap { $0 } }

    var conditionsBesideCategory: [SQL] {
        let conditions: [SQL?] = [
            selection.startDate.map { "t.date >= \($0)" },
            selection.endDate.map { "t.date <= \($0)" },
            accountKey.map { "t.account_key = \($0)" },
            selection.direction.map { $0 == .in ? "t.amount > 0" : "t.amount < 0" },
            selection.minAmount.map { "\(faceValue) >= \($0)" },
            selection.maxAmount.map { "\(faceValue) <= \($0)" },
            selection.text.map { "has_text(\($0), t.title, t.notes)" },
        ]
        return conditions.compactMap { $0 }
    }

    /// The condition on a column of category keys, in which `none` stands for no category.
    func category(_ column: SQL, none: SQL = "NULL") -> SQL? {
        switch selection.categories {
        case nil: nil
        case .uncategorised: "\(column) IS \(none)"
        case .among(let ids): "\(column) IN \(SQL.list(ids.compactMap(directory.key(ofCategory:))))"
        }
    }

    /// The amount in a unit that is the same for every currency.
    var faceValue: SQL {
        let groups = directory.accountKeysByFaceScale
        let cases = groups.dropFirst().map { "WHEN t.account_key IN \(SQL.list($0.keys)) THEN \($0.scale)" as SQL }
        let usual = groups.first?.scale ?? 1
        return cases.isEmpty
            ? "abs(t.amount) * \(usual)" : "abs(t.amount) * CASE \(cases.separated(by: " ")) ELSE \(usual) END"
    }
}
