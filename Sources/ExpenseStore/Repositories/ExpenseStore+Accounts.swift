import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: AccountRepository {
    package func movements() throws -> [RecordID: Movement] {
        let directory = try directory()
        var movements: [RecordID: Movement] = [:]
        try connection.forEach(
            """
            SELECT account_key, is_pending, sum(high), sum(low) FROM outlay_totals
            WHERE span = \(TotalsSchema.Span.allTime.rawValue) GROUP BY 1, 2
            """
        ) { row in
            let account = directory.accountID(row[0])
            movements[account, default: Movement()].all += row.sum(at: 2)
            if row[1].bool { movements[account, default: Movement()].pending += row.sum(at: 2) }
        }
        return movements
    }

    package func insert(_ account: Account) throws {
        try editor.insert(entity("Account"), id: account.id, values(of: account))
        directoryDidChange()
    }

    package func update(_ account: Account) throws {
        try editor.update(entity("Account"), keys: keys(of: [account.id], in: "Account"), values(of: account))
        directoryDidChange()
    }

    package func delete(account: RecordID) throws {
        try delete([account], in: "Account")
        directoryDidChange()
    }

    private func values(of account: Account) throws -> Editor.Values {
        try record(account.currency)
        return [
            ("name", account.name), ("currency", account.currency.code), ("openingBalance", account.openingBalance),
        ]
    }
}
