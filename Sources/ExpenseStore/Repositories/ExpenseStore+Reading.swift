import Basics
import Expenses
import SQLite

extension ExpenseStore: ExpenseReader {
    package func catalog() throws -> Catalog {
        try directory().catalog
    }

    package func transaction(_ id: RecordID) throws -> Transaction? {
        try transactions(keys: connection.keys("SELECT key FROM transactions WHERE id = \(id)")).first
    }

    package func page(of selection: Selection, _ request: PageRequest) throws -> TransactionPage {
        let tallies = try talliesByCategory(of: selection)
        let count = tallies.reduce(0) { $0 + $1.count }
        let query = try PageQuery(
            selection: SelectionSQL(selection, directory()), request: request, matchCount: count,
            tableSize: connection.count("SELECT max(key) FROM transactions"))
        let positions = try connection.rows(query.sql) { Cursor.Position($0, sort: request.sort) }
        let shown = positions.prefix(request.size.limit)
        let next = positions.count > shown.count ? shown.last.map { Cursor(after: $0, in: request).text } : nil
        return TransactionPage(
            transactions: try transactions(keys: shown.map(\.key)), nextCursor: next, count: count, tallies: tallies)
    }

    package func count(of selection: Selection) throws -> Int {
        try talliesByCategory(of: selection).reduce(0) { $0 + $1.count }
    }

    package func talliesByCategory(of selection: Selection) throws -> [Tally] {
        let directory = try directory()
        return try connection.rows(TallyQuery(selection: SelectionSQL(selection, directory)).sql) { row in
            Tally(
                accountID: directory.accountID(row[0]), categoryID: directory.categoryID(row[1]),
                direction: row[2].bool ? .in : .out,
                amount: Int128(row[3].int64) * Int128(TotalsSchema.highUnit) + Int128(row[4].int64), count: row[5].int)
        }
    }

    /// In the order of `keys`, with the same statements however many there are.
    func transactions(keys: [Int64]) throws -> [Transaction] {
        let directory = try directory()
        var budget = ReplyBudget()
        return try connection.rows(
            """
            SELECT t.id, t.title, t.amount, t.date, t.account_key, t.notes, t.category_key, t.version
            FROM \(SQL.table(of: keys)) AS wanted CROSS JOIN transactions AS t ON t.key = wanted.value
            """
        ) { row in
            var transaction = Transaction(
                id: row[0].id, title: row[1].text, amount: row[2].int64, date: try row[3].parsed(),
                accountID: directory.accountID(row[4]))
            try budget.spend(row[5].utf8.count)
            transaction.notes = row[5].optional?.text
            transaction.categoryID = directory.categoryID(row[6])
            transaction.version = row[7].int64
            return transaction
        }
    }
}
