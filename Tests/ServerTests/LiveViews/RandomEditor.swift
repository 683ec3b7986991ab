/// Makes random edits to a store through Outlay or plain SQL. Its values come from small sets, so that sorts tie and
/// rows keep crossing the edges of filters, pages and months.
struct RandomEditor {
    var random: SeededRandom
    let file: StoreFile

    private var serial = 0
    private var transactions: [JSON] = []
    private var categories: [JSON] = []

    private static let titles = ["Café", "cafe", "Bus", "BUS", "Rent", "Zoo"]
    private static let dates = ["2025-12-31", "2026-01-01", "2026-01-15", "2026-01-31", "2026-02-01", "2026-03-20"]
    private static let cents = [5, 250, 1_000, 99_999]

    init(seed: UInt64, file: StoreFile) {
        random = SeededRandom(seed: seed)
        self.file = file
    }

    /// Returns what it did, for a failure's message.
    mutating func edit(through server: Server) throws -> String {
        try readIDs()
        var operation = nextOperation()
        if random.oneIn(5) { operation = .operation("store/batch", ["operations": [operation, nextOperation()]]) }
        do {
            try server.call(operation["method"].string ?? "", operation["params"])
        } catch let error as RPCError where [.validation, .notFound, .denied].contains(error.code) {
            // Cycles, denied deletes and batches that use what they deleted are wanted: they must leave no trace.
            return "refused \(operation)"
        }
        return operation.text
    }

    mutating func editWithSQL() throws -> String {
        try readIDs()
        var sql = nextStatement()
        if random.oneIn(4) {
            sql = "BEGIN IMMEDIATE; \(sql); \(nextStatement()); \(random.pick(["COMMIT", "ROLLBACK"]))"
        }
        try file.executeInShell(sql)
        return sql
    }

    private mutating func readIDs() throws {
        let connection = try file.connect()
        transactions = try connection.rows("SELECT id FROM transactions ORDER BY key").each("id").elements
        categories = try connection.rows("SELECT id FROM categories ORDER BY key").each("id").elements
    }

    private mutating func transaction() -> JSON {
        transactions.isEmpty ? .unusedID : random.pick(transactions)
    }

    private mutating func category() -> JSON {
        categories.isEmpty ? .unusedID : random.pick(categories)
    }

    private mutating func categoryOrNone() -> JSON {
        random.pick(categories + [.null])
    }

    /// Names never repeat, because plain SQL does not check for a clash when children move up.
    private mutating func freshName() -> String {
        serial += 1
        return random.pick(["Alpha", "beta", "Omega"]) + " \(serial)"
    }

    private mutating func transactionFields() -> JSON {
        [
            "title": .string(random.pick(Self.titles)), "date": .string(random.pick(Self.dates)),
            "amount": .string(Ledger.decimal(random.pick(Self.cents))), "direction": random.pick(["out", "out", "in"]),
            "notes": random.pick([.null, "by the café"]), "categoryId": categoryOrNone(),
        ]
    }

    private mutating func nextOperation() -> JSON {
        let kind: JSON = random.pick(["expense", "income"])
        switch random.number(in: 0...15) {
        case 0...4:
            return .operation("transaction/create", transactionFields())
        case 5...8:
            let fields = transactionFields()
            var params: JSON = ["id": transaction()]
            for key in fields.members.keys.sorted() where random.oneIn(3) { params[key] = fields[key] }
            return .operation("transaction/update", params)
        case 9:
            let ids: JSON = [transaction(), transaction()]
            return .operation("transaction/assignCategory", ["ids": ids, "categoryId": categoryOrNone()])
        case 10:
            return .operation("transaction/delete", ["ids": [transaction()]])
        case 11, 12:
            return .operation(
                "category/create", ["name": .string(freshName()), "kind": kind, "parentId": categoryOrNone()])
        case 13, 14:
            let changes: [JSON] = [["name": .string(freshName())], ["kind": kind], ["parentId": categoryOrNone()]]
            return .operation("category/update", random.pick(changes).merging(["id": category()]))
        default:
            let rule: JSON = random.pick(["nullify", "cascade", "deny", "reassign"])
            let target = rule == "reassign" ? category() : .absent
            return .operation("category/delete", ["id": category(), "rule": rule, "reassignTo": target])
        }
    }

    private mutating func nextStatement() -> String {
        let (title, date) = (random.pick(Self.titles), random.pick(Self.dates))
        let amount = random.pick(Self.cents) * random.pick([-1, -1, 1])
        let oneTransaction = "WHERE id = '\(transaction().string ?? "")'"
        let oneCategory = "WHERE id = '\(category().string ?? "")'"
        let categoryKey = "(SELECT key FROM categories \(oneCategory))"
        let (columns, values) = (
            "title, amount, date, category_key", "'\(title)', \(amount), '\(date)', \(categoryKey)"
        )
        let identity = random.pick(["key", "id", "key, id"])
        return random.pick([
            "INSERT INTO transactions (\(columns)) VALUES (\(values))",
            "INSERT INTO transactions (title, amount, date) VALUES ('\(title)', \(amount), '\(date)'), ('Twin', -5, '\(date)')",
            "INSERT OR REPLACE INTO transactions (\(identity), \(columns)) SELECT \(identity), \(values) FROM transactions \(oneTransaction)",
            "INSERT OR IGNORE INTO transactions (\(identity), \(columns)) SELECT \(identity), \(values) FROM transactions \(oneTransaction)",
            "UPDATE transactions SET amount = \(amount), date = '\(date)' \(oneTransaction)",
            "UPDATE transactions SET amount = -amount WHERE date = '\(date)'",
            "UPDATE transactions SET category_key = \(categoryKey) WHERE title = '\(title)'",
            "DELETE FROM transactions \(oneTransaction)",
            "UPDATE categories SET name = '\(freshName())' \(oneCategory)",
            "UPDATE categories SET kind = '\(random.pick(["expense", "income"]))' \(oneCategory)",
            "DELETE FROM categories \(oneCategory)",
        ])
    }
}
