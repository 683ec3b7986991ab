/// Edits one store through two Outlay processes and plain SQL. To a bookkeeper's writes it adds those that are hard on
/// what a view keeps: reused keys, long stretches of log, and edits of the very rows that are on screen.
final class RandomEditor {
    let keeper: RandomBookkeeper
    /// The process whose views are checked.
    let watched: Server
    let other: Server
    /// What was done, for a failure's message.
    private(set) var log: [String] = []

    /// Each method here has nothing to work on until the other has run.
    private static let groundwork = [
        "receipt/delete": "receipt/attach", "account/delete": "account/create", "transfer/unlink": "transfer/create",
        "rule/update": "rule/create", "rule/delete": "rule/create", "tag/rename": "transaction/create",
        "tag/delete": "transaction/create", "history/undo": "transaction/create", "history/redo": "history/undo",
        "reconcile/delete": "reconcile/finish", "budget/move": "budget/set", "schedule/update": "schedule/create",
        "schedule/delete": "schedule/create", "schedule/post": "schedule/create",
    ]

    private let rowCount: Int

    private var random: SeededRandom {
        get { keeper.random }
        set { keeper.random = newValue }
    }

    /// The store starts with `rows` transactions, and is filled up again when deletes have thinned it.
    init(seed: UInt64, rows: Int) throws {
        keeper = try RandomBookkeeper(seed: seed)
        watched = keeper.server
        other = try Server(keeper.file)
        rowCount = rows
        try refill()
    }

    /// The write methods that have not succeeded yet.
    var methodsLeft: [String] {
        Set(RandomBookkeeper.methods + ["history/undo", "history/redo"]).subtracting(keeper.accepted).sorted()
    }

    func edit(showing views: [LiveView]) throws {
        keeper.server = random.pick([watched, other])
        log.append(keeper.server === watched ? "here:" : "there:")
        switch random.number(in: 1...20) {
        case 1...8: try write(random.pick(methodsLeft.isEmpty ? RandomBookkeeper.methods : methodsLeft))
        case 9: try write(random.pick(["transaction/create", "transaction/update"]))
        case 10:
            log.append("undo or redo")
            try keeper.undoOrRedo()
        case 11...12: try editRows(of: random.pick(views.filter { $0.query == "transaction/list" }))
        case 13...17: try run([statement()])
        case 18...19: try run([statement(), statement(), statement()], then: random.oneIn(5) ? "ROLLBACK" : "COMMIT")
        default: try run([random.oneIn(2) ? burst() : sweep()])
        }
    }

    /// Few amounts and days, so that sorts tie and transfers are suggested.
    func refill() throws {
        let missing = try rowCount - keeper.count(of: "transactions")
        if try keeper.count(of: "categories") < 4 { try write("category/create") }
        guard missing > rowCount / 10 else { return }
        try keeper.attempt(sql: "INSERT INTO tags (name) SELECT 'work' WHERE NOT EXISTS (SELECT 1 FROM tags)")
        let categories = try keys(in: "categories") + ["NULL"]
        // The first two accounts share a currency.
        let accounts = try keys(in: "accounts") + keys(in: "accounts").prefix(2)
        let rows = (1...missing).map { _ in
            "('\(title())', \(amount()), '\(date())', \(random.pick(accounts)), \(random.pick(categories)))"
        }
        try run([
            "INSERT INTO transactions (\(Self.columns)) VALUES \(rows.joined(separator: ", "))",
            """
            INSERT OR IGNORE INTO transaction_tags (transaction_key, tag_key, position)
            SELECT t.key, tags.key, tags.key FROM transactions AS t, tags WHERE (t.key + tags.key) % 3 = 0
            """,
        ])
        log[log.count - 2] = "(\(missing) rows added)"
    }

    // MARK: Through Outlay

    private func write(_ method: String) throws {
        log.append(method)
        if let first = Self.groundwork[method], methodsLeft.contains(method) { try write(first) }
        try method.hasPrefix("history/") ? keeper.attempt(method, [:]) : keeper.write(method)
    }

    /// A row picked from the whole table would seldom be on a short page.
    private func editRows(of view: LiveView) throws {
        let ids = view.rows.each("id").elements
        guard !ids.isEmpty else { return }
        let changes: [JSON] = [["date": .string(date())], ["title": .string(title())], ["amount": 5, "splits": []]]
        let calls: [(method: String, params: JSON)] = [
            ("transaction/delete", ["ids": .array(ids)]),
            ("transaction/update", random.pick(changes).merging(["id": random.pick(ids)])),
        ]
        let call = random.pick(calls)
        log.append("\(call.method) \(call.params)")
        try keeper.attempt(call.method, call.params)
    }

    // MARK: In SQL

    private static let columns = "title, amount, date, account_key, category_key"

    /// One transaction, so that the views meet all the changes at once.
    private func run(_ statements: [String], then end: String = "COMMIT") throws {
        log += statements
        try keeper.database.execute("BEGIN IMMEDIATE")
        for statement in statements { try keeper.attempt(sql: statement) }
        try keeper.database.execute(end)
    }

    private func statement() throws -> String {
        if random.oneIn(3) { return try keeper.statement() }
        return try random.oneIn(2) ? transactionStatement() : statementAroundTransactions()
    }

    private func transactionStatement() throws -> String {
        let (row, another) = (try keeper.key(in: "transactions"), try keeper.key(in: "transactions"))
        let values =
            "'\(title())', \(amount()), '\(date())', \(try keeper.key(in: "accounts")), \(try keeper.key(in: "categories"))"
        let identity = random.pick(["key", "id", "key, id"])
        return random.pick([
            "INSERT INTO transactions (key, \(Self.columns)) VALUES (\(freedKey(in: "transactions")), \(values))",
            """
            DELETE FROM transactions WHERE key = \(row);
            INSERT INTO transactions (key, \(Self.columns)) VALUES (\(row), \(values))
            """,
            """
            INSERT INTO transactions (\(Self.columns)) VALUES (\(values));
            DELETE FROM transactions WHERE key = last_insert_rowid()
            """,
            """
            INSERT OR \(random.pick(["REPLACE", "REPLACE", "IGNORE"])) INTO transactions (\(identity), \(Self.columns))
            SELECT \(identity), \(values) FROM transactions WHERE key = \(row)
            """,
            "UPDATE transactions SET (\(Self.columns)) = (\(values)) WHERE key = \(row)",
            "UPDATE transactions SET origin = 'imported', bank_title = upper(title) WHERE key % 4 = \(row) % 4",
            "UPDATE transactions SET amount = -amount WHERE date = '\(date())'",
            "UPDATE transactions SET notes = iif(notes IS NULL, 'by the marina', NULL) WHERE key % 20 = \(row) % 20",
            "UPDATE transactions SET transfer_key = \(another) WHERE key = \(row) AND key <> \(another)",
        ])
    }

    private func statementAroundTransactions() throws -> String {
        let (row, tag) = (try keeper.key(in: "transactions"), try keeper.key(in: "tags"))
        let (link, split) = (try keeper.key(in: "transaction_tags"), try keeper.key(in: "splits"))
        let (category, account) = (try keeper.key(in: "categories"), try keeper.key(in: "accounts"))
        let name = "\(random.pick(["Alpha", "beta", "Omega"])) \(log.count)"
        return random.pick([
            "DELETE FROM transaction_tags WHERE key % 7 = \(link) % 7",
            "UPDATE transaction_tags SET position = -position - 1 WHERE key % 2 = \(link) % 2",
            """
            INSERT OR REPLACE INTO transaction_tags (key, transaction_key, tag_key, position)
            VALUES (\(random.pick(["NULL", freedKey(in: "transaction_tags")])), \(row), \(tag), 5)
            """,
            """
            INSERT OR REPLACE INTO splits (key, transaction_key, amount, category_key)
            VALUES (\(random.pick([split.text, freedKey(in: "splits")])), \(row), \(amount()), \(category))
            """,
            "UPDATE splits SET notes = '\(name)' WHERE key = \(split)",
            "UPDATE tags SET name = \(random.pick(["upper(name)", "'\(name)'"])) WHERE key = \(tag)",
            "INSERT INTO tags (key, name) VALUES (\(freedKey(in: "tags")), '\(name)')",
            "INSERT INTO categories (key, name) VALUES (\(freedKey(in: "categories")), '\(name)')",
            "UPDATE categories SET kind = iif(kind = 'income', 'expense', 'income') WHERE key = \(category)",
            "UPDATE accounts SET name = '\(name)' WHERE key = \(account)",
            "UPDATE budgets SET amount = \(abs(amount())) WHERE category_key = \(category)",
            "UPDATE rules SET new_title = '\(title())'",
        ])
    }

    /// More entries than a view will read from the log one by one.
    private func burst() -> String {
        let flip = "UPDATE transactions SET amount = -amount WHERE key IN (SELECT key FROM transactions LIMIT 100)"
        return Array(repeating: flip, count: 13).joined(separator: "; ")
    }

    /// Takes about as many rows from one end of an order as a page keeps, spares included.
    private func sweep() -> String {
        let direction = random.pick(["ASC", "DESC"])
        let order = "\(random.pick(["date", "title COLLATE NOCASE", "abs(amount)"])) \(direction), key \(direction)"
        let rows = "SELECT key FROM transactions ORDER BY \(order) LIMIT \(random.number(in: 20...35))"
        return "DELETE FROM transactions WHERE key IN (\(rows))"
    }

    // MARK: Values

    /// The lowest key that no row has, which a deleted one mostly had.
    private func freedKey(in table: String) -> String {
        """
        (SELECT min(key + 1) FROM (SELECT 0 AS key UNION SELECT key FROM \(table))
         WHERE key + 1 NOT IN (SELECT key FROM \(table)))
        """
    }

    private func keys(in table: String) throws -> [String] {
        try keeper.database.rows("SELECT key FROM \(table) ORDER BY key").elements.map { $0["key"].text }
    }

    private func title() -> String {
        random.pick(keeper.titles + ["MARKET", "Café", "Zoo"])
    }

    private func amount() -> Int {
        random.pick([5, 500, 1_000, 2_500]) * random.pick([-1, -1, 1])
    }

    /// The 20th is five days from the 15th and six from the 14th, on either side of a transfer's limit.
    private func date() -> String {
        random.oneIn(5) ? random.pick(RandomBookkeeper.months) + "-20" : keeper.date()
    }
}
