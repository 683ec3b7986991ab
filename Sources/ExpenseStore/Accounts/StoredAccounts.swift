import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredAccounts<Database: Reader>: StoredRepository, AccountReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func movements() throws -> [RecordID: Movement] {
        let directory = try database.directory()
        var movements: [RecordID: Movement] = [:]
        try connection.forEach(
            """
            SELECT account_key, is_pending, sum(high) AS high, sum(low) AS low FROM outlay_totals
            WHERE span = \(TotalsSchema.Span.allTime.rawValue) GROUP BY 1, 2
            """
        ) { row in
            let account = directory.accountID(row["account_key"])
            movements[account, default: Movement()].all += row.amountSum
            if row["is_pending"].bool { movements[account, default: Movement()].pending += row.amountSum }
        }
        return movements
    }
}

extension StoredAccounts: AccountRepository where Database == Writer {
    func insert(_ account: Account) throws {
        try database.insert("Account", id: account.id, values(of: account))
    }

    func update(_ account: Account) throws {
        try database.update("Account", id: account.id, values(of: account))
    }

    func delete(account: RecordID) throws {
        try database.delete("Account", id: account)
    }

    private func values(of account: Account) throws -> Editor.Values {
        try connection.record(account.currency)
        return [
            ("name", account.name), ("currency", account.currency.code), ("openingBalance", account.openingBalance),
        ]
    }
}

extension Account {
    init(_ row: Row, currency: Currency) {
        self.init(
            id: row["id"].id, name: row["name"].text, currency: currency, openingBalance: row["opening_balance"].int64)
    }
}
