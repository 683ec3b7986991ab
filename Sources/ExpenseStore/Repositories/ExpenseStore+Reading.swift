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
        var matches = SelectionSQL(selection, try directory())
        // A few matches of a text are listed, so that the page need not search again. Many are soon found along an index.
        let few = 2000
        var keys: [Int64] = []
        let tallies =
            try selection.text == nil
            ? tallies(of: selection, by: Grouping())
            : TallyQuery(selection: matches, grouping: Grouping()).sumSearch(in: connection) {
                if keys.count < few { keys.append($0) }
            }
        if selection.text != nil, keys.count < few { matches.textMatches = .list(keys) }
        let count = tallies.transactionCount
        let query = try PageQuery(
            selection: matches, request: request, matchCount: count,
            tableSize: connection.count("SELECT max(key) FROM transactions"))
        let positions =
            count > request.size.offset
            ? try connection.rows(query.sql) { Cursor.Position($0, sort: request.sort) } : []
        let shown = positions.prefix(request.size.limit)
        let next = positions.count > shown.count ? shown.last.map { Cursor(after: $0, in: request).text } : nil
        return TransactionPage(
            transactions: try transactions(keys: shown.map(\.key)), nextCursor: next, count: count, tallies: tallies)
    }

    package func tallies(of selection: Selection, by grouping: Grouping) throws -> [Tally] {
        let query = TallyQuery(selection: SelectionSQL(selection, try directory()), grouping: grouping)
        var budget = ReplyBudget()
        return try connection.rows(query.sql) { row in
            try budget.spend(row[5].utf8.count + 150)
            return query.tally(row)
        }
    }

    /// In the order of `keys`, with the same statements however many there are.
    func transactions(keys: [Int64]) throws -> [Transaction] {
        let directory = try directory()
        let wanted: SQL = "\(SQL.table(of: keys)) AS wanted CROSS JOIN"
        var budget = ReplyBudget()
        var found = [Transaction?](repeating: nil, count: keys.count)
        try connection.forEach(
            """
            SELECT wanted.key, t.id, t.title, t.amount, t.date, t.account_key, t.notes, t.category_key, t.version, t.status,
              t.posted_date, t.original_amount, t.original_currency, (SELECT id FROM transactions WHERE key = t.transfer_key),
              t.category_key = t.automatic_category_key
            FROM \(wanted) transactions AS t ON t.key = wanted.value
            """
        ) { row in
            try budget.spend(row[6].utf8.count)
            found[row[0].int] = try Transaction(row, directory)
        }
        try connection.forEach(
            """
            SELECT wanted.key, amount, category_key, notes FROM \(wanted) splits ON transaction_key = wanted.value ORDER BY splits.key
            """
        ) { row in
            try budget.spend(row[3].utf8.count + 100)
            found[row[0].int]?.splits.append(
                Split(amount: row[1].int64, categoryID: directory.categoryID(row[2]), notes: row[3].optional?.text))
            found[row[0].int]?.categoryID = nil
        }
        try connection.forEach(
            """
            SELECT wanted.key, name FROM \(wanted) transaction_tags ON transaction_key = wanted.value
            CROSS JOIN tags ON tags.key = tag_key ORDER BY position, tag_key
            """
        ) { found[$0[0].int]?.tags.append($0[1].text) }
        // SQLite knows the length of a blob without reading it.
        try connection.forEach(
            """
            SELECT wanted.key, receipts.id, file_name, length(data) FROM \(wanted) receipts ON transaction_key = wanted.value
            ORDER BY receipts.key
            """
        ) { found[$0[0].int]?.receipts.append(Receipt(id: $0[1].id, fileName: $0[2].text, size: $0[3].int)) }
        return found.compactMap { $0 }
    }
}

extension Transaction {
    fileprivate init(_ row: Row, _ directory: Directory) throws {
        self.init(
            id: row[1].id, title: row[2].text, amount: row[3].int64, date: try row[4].parsed(),
            accountID: directory.accountID(row[5]))
        notes = row[6].optional?.text
        categoryID = directory.categoryID(row[7])
        version = row[8].int64
        status = try row[9].parsed()
        postedDate = try row[10].optional?.parsed()
        original = row[11].optional.map { Original(amount: $0.int64, currency: directory.currency(row[12])) }
        transferID = row[13].optional?.id
        hasAutomaticCategory = row[14].bool
    }
}
