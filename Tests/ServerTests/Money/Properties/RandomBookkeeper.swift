/// Makes random writes of every kind. It does not avoid those that break a rule, since a refusal must leave no trace.
final class RandomBookkeeper {
    static let months = ["2025-12", "2026-01", "2026-02"]

    /// Every write method but undo and redo, each as often as it should come up.
    static let methods =
        [
            "transaction/delete", "transaction/assignCategory", "transfer/link", "transfer/unlink", "category/create",
            "category/update", "category/delete", "account/create", "account/update", "account/delete", "tag/rename",
            "tag/delete", "receipt/attach", "receipt/delete", "budget/set", "rule/create", "rule/update", "rule/delete",
            "rule/apply", "import/run", "settings/update", "store/batch", "transaction/merge", "suggestion/dismiss",
            "inbox/accept", "reconcile/finish", "reconcile/delete", "budget/move", "rate/set", "rate/import",
            "schedule/create", "schedule/update", "schedule/delete", "schedule/post", "schedule/skip",
            "transfer/complete", "rule/fromTransaction", "schedule/fromTransaction",
        ]
        + [
            ("transaction/create", 7), ("transaction/update", 6), ("transaction/updateWhere", 3),
            ("transfer/create", 3),
        ]
        .flatMap { Array(repeating: $0, count: $1) }

    private static let emptyAccounts = "accounts WHERE key NOT IN (SELECT account_key FROM transactions)"

    let file: StoreFile
    /// The process that is written through. A test may put another on the same file in its place.
    var server: Server
    let database: SQLConnection
    var random: SeededRandom
    /// The methods that have succeeded, so that a test can tell that the run was not all refusals.
    private(set) var accepted: Set<String> = []

    let titles = ["Market", "Rent", "Marina", "Pay"]
    let tags = ["trip", "Trip", "work", "gift"]
    private let statuses: [JSON] = ["pending", "cleared", "reconciled"]
    let currencies: [JSON] = ["USD", "JPY", "KWD"]

    init(seed: UInt64) throws {
        file = try StoreFile()
        server = try Server(file)
        database = try file.connect()
        random = SeededRandom(seed: seed)
        try database.execute("PRAGMA synchronous = OFF")
        for currency in currencies { try server.addAccount("In \(currency.string ?? "")", ["currency": currency]) }
        let food = try server.addCategory("Food")["id"]
        try server.addCategory("Fruit", ["parentId": food])
        try server.addCategory("Home")
        try server.addCategory("Salary", ["kind": "income"])
        for _ in 1...12 { try attempt("transaction/create", newTransaction()) }
        for _ in 1...6 { try attempt("budget/set", budget()) }
        for _ in 1...4 { try attempt("rate/set", rate()) }
    }

    func write() throws {
        // Deletes would soon leave no tree to test.
        if try count(of: "categories") < 4 { return try write("category/create") }
        try write(random.pick(Self.methods))
    }

    func write(_ method: String) throws {
        try attempt(method, params(for: method))
    }

    func undoOrRedo() throws {
        if random.oneIn(3) { return try attempt("history/redo", [:]) }
        let steps = try server.rows("history/list", ["limit": 4]).each("id").elements
        try attempt("history/undo", ["stepId": random.oneIn(2) ? .absent : random.pick(steps)])
    }

    func writeInSQL() throws {
        try attempt(sql: statement())
    }

    func statement() throws -> String {
        let (row, category) = (try key(in: "transactions"), try key(in: "categories"))
        let (account, tag, split) = (try key(in: "accounts"), try key(in: "tags"), try key(in: "splits"))
        let amount = random.number(in: 1...5_000) * random.pick([-1, -1, 1])
        let day = date()
        return random.pick([
            """
            INSERT INTO transactions (title, amount, date, account_key, category_key)
            VALUES ('Market', \(amount), '\(day)', \(account), \(category))
            """,
            "UPDATE transactions SET amount = \(amount) WHERE key = \(row)",
            "UPDATE transactions SET date = '\(day)', status = 'pending' WHERE key % 5 = \(row) % 5",
            "UPDATE transactions SET category_key = \(category), title = 'Rent' WHERE key = \(row)",
            "UPDATE transactions SET account_key = \(account) WHERE key = \(row)",
            "UPDATE transactions SET transfer_key = NULL WHERE key % 3 = \(row) % 3",
            "DELETE FROM transactions WHERE key = \(row)",
            "INSERT INTO splits (transaction_key, amount, category_key) VALUES (\(row), \(amount), \(category))",
            "UPDATE splits SET amount = \(amount), category_key = \(category) WHERE key = \(split)",
            "UPDATE splits SET transaction_key = \(row) WHERE key = \(split)",
            "DELETE FROM splits WHERE key = \(split)",
            "INSERT INTO transaction_tags (transaction_key, tag_key, position) VALUES (\(row), \(tag), 9)",
            "DELETE FROM transaction_tags WHERE transaction_key = \(row)",
            "DELETE FROM tags WHERE key = \(tag)",
            "DELETE FROM categories WHERE key = \(category)",
            "UPDATE accounts SET opening_balance = \(amount) WHERE key = \(account)",
            "UPDATE budgets SET rollover = 'all' WHERE category_key = \(category)", rateStatement(),
            "UPDATE schedules SET category_key = \(category), weekend = 'after' WHERE account_key = \(account)",
        ])
    }

    func attempt(sql: String) throws {
        do {
            try database.execute(sql)
            accepted.insert("SQL")
        } catch let failure as Failure {
            // The row picked may be missing, or have the tag or the name already.
            let expected = [
                "is required", "must be the key of a row", "UNIQUE constraint failed: transaction_tags",
                "has the same",
            ]
            guard expected.contains(where: failure.description.contains) else { throw Failure("\(sql): \(failure)") }
        }
    }

    func filter() throws -> JSON {
        var filter: JSON = [:]
        if random.oneIn(3) { filter["startDate"] = .string(date()) }
        if random.oneIn(3) { filter["endDate"] = .string(max(date(), filter["startDate"].string ?? "")) }
        if random.oneIn(3) { filter["categoryId"] = try category() }
        if random.oneIn(5) { filter["accountId"] = try id(in: "accounts") }
        if random.oneIn(5) { filter["tag"] = .string(random.pick(tags)) }
        if random.oneIn(8) { filter["direction"] = random.pick(["in", "out"]) }
        if random.oneIn(8) { filter["text"] = "mar" }
        if random.oneIn(8) { filter[random.pick(["minAmount", "maxAmount"])] = .integer(random.number(in: 5...40)) }
        if random.oneIn(6) { filter["categoryIds"] = try some(category) }
        if random.oneIn(8) { filter["accountIds"] = try some { try id(in: "accounts") } }
        if random.oneIn(12) { filter["ids"] = try some { try id(in: "transactions") } }
        if random.oneIn(10) { filter["tags"] = someTags() }
        if random.oneIn(6) { filter["statuses"] = try some { random.pick(statuses) } }
        if random.oneIn(8) { filter["transfer"] = .bool(random.oneIn(3)) }
        if random.oneIn(10) { filter["search"] = random.pick(["ket mar", "ren", "5", "the market"]) }
        return filter
    }

    private func some(_ pick: () throws -> JSON) throws -> JSON {
        .array(try (0..<random.pick([0, 1, 2, 2, 3, 4])).map { _ in try pick() })
    }

    // MARK: Writes

    func attempt(_ method: String, _ params: JSON) throws {
        do {
            try server.call(method, params)
            accepted.insert(method)
        } catch let error as RPCError {
            let expected: [RPCError.Code] = [.validation, .notFound, .conflict, .denied]
            guard expected.contains(error.code) else { throw Failure("\(method) \(params) gave \(error)") }
        }
    }

    // MARK: Params

    private func params(for method: String) throws -> JSON {
        switch method {
        case "transaction/create": try newTransaction()
        case "transaction/update": try change()
        case "transaction/delete": ["ids": [try id(in: "transactions")]]
        case "transaction/assignCategory":
            ["ids": [try id(in: "transactions"), try id(in: "transactions")], "categoryId": try category()]
        case "transaction/updateWhere": try bulkEdit()
        case "transfer/create": try transfer()
        case "transfer/link": try suggestedPair()
        case "transfer/complete": ["id": try id(in: "transactions"), "accountId": try id(in: "accounts")]
        case "rule/fromTransaction":
            ["transactionId": try id(in: "transactions"), "categoryId": try id(in: "categories")]
        case "schedule/fromTransaction": ["transactionId": try id(in: "transactions"), "unit": "month"]
        case "transfer/unlink": ["id": try id(in: "transactions WHERE transfer_key IS NOT NULL")]
        case "category/create": try placement().merging(["name": name("Category")])
        case "category/update": try categoryChange()
        case "category/delete": try categoryDeletion()
        case "account/create": account().merging(["currency": random.pick(currencies)])
        case "account/update": try account().merging(["id": id(in: "accounts")])
        case "account/delete": ["id": try id(in: random.pick(["accounts", Self.emptyAccounts]))]
        case "tag/rename": ["name": .string(random.pick(tags)), "newName": .string(random.pick(tags))]
        case "tag/delete": ["name": .string(random.pick(tags))]
        case "receipt/attach": try receipt()
        case "receipt/delete": ["id": try id(in: "receipts")]
        case "budget/set": try budget()
        case "budget/move": try budgetMove()
        case "rate/set": rate()
        case "schedule/create": try schedule()
        case "schedule/update": try schedule().merging(["id": id(in: "schedules")])
        case "schedule/delete": ["id": try id(in: "schedules")]
        case "schedule/post", "schedule/skip": try occurrences()
        case "rate/import": rateFile()
        case "rule/create": try rule()
        case "rule/update": try rule().merging(["id": id(in: "rules"), "position": 0])
        case "rule/delete": ["id": try id(in: "rules")]
        case "rule/apply": ["filter": try filter(), "dryRun": .bool(random.oneIn(5))]
        case "import/run": try bankFile()
        case "settings/update":
            ["requireCategory": .bool(random.oneIn(5)), "homeCurrency": random.pick(currencies + [.null])]
        case "store/batch": try batch()
        case "transaction/merge": ["keepId": try id(in: "transactions"), "dropId": try id(in: "transactions")]
        case "suggestion/dismiss":
            ["id": try firstRow(of: "duplicate/suggestions")["id"].string.map(JSON.string) ?? anyPair()]
        case "inbox/accept": try filing()
        case "reconcile/finish":
            ["accountId": try id(in: "accounts"), "date": .string(date()), "balance": 0, "adjust": true]
        case "reconcile/delete": ["id": try id(in: "reconciliations")]
        default: throw Failure("There are no random params for \(method)")
        }
    }

    private func batch() throws -> JSON {
        let methods = ["transaction/create", "transaction/update", random.pick(["budget/set", "transaction/delete"])]
        return ["operations": .array(try methods.map { .operation($0, try params(for: $0)) })]
    }

    private func firstRow(of query: String) throws -> JSON {
        try server.rows(query, ["limit": 1])[0]
    }

    private func anyPair() throws -> JSON {
        .string(try [id(in: "transactions"), id(in: "transactions")].compactMap(\.string).joined(separator: ":"))
    }

    private func filing() throws -> JSON {
        let group = try firstRow(of: "inbox/list")["id"]
        guard group != .absent, !random.oneIn(3) else { return [:] }
        return ["groups": [["id": group, "categoryId": try id(in: "categories"), "makeRule": .bool(random.oneIn(3))]]]
    }

    private func transfer() throws -> JSON {
        let amount = JSON.integer(random.number(in: 1...50))
        return [
            "amount": amount, "receivedAmount": amount, "date": .string(date()),
            "fromAccountId": try id(in: "accounts"), "toAccountId": try id(in: "accounts"),
        ]
    }

    private func suggestedPair() throws -> JSON {
        let pair = try firstRow(of: "transfer/suggestions")
        return ["ids": pair == .absent ? [.unusedID, try id(in: "transactions")] : [pair["outId"], pair["inId"]]]
    }

    private func categoryChange() throws -> JSON {
        let change = random.oneIn(4) ? ["name": name("Category")] : try placement()
        return try change.merging(["id": id(in: "categories")])
    }

    private func categoryDeletion() throws -> JSON {
        let rule: JSON = random.pick(["nullify", "cascade", "reassign", "deny"])
        let target = rule == "reassign" ? try id(in: "categories") : .absent
        return ["id": try id(in: "categories"), "rule": rule, "reassignTo": target]
    }

    private func account() -> JSON {
        ["name": name("Account"), "openingBalance": .integer(random.number(in: -99...99))]
    }

    private func receipt() throws -> JSON {
        [
            "transactionId": try id(in: "transactions"), "fileName": "scan.bin",
            "dataBase64": random.pick(["AP8A", "aGk="]),
        ]
    }

    private func rule() throws -> JSON {
        let account = random.oneIn(3) ? try id(in: "accounts") : .absent
        let title = random.oneIn(3) ? JSON.string(random.pick(titles)) : .absent
        return [
            "match": ["titleContains": .string(random.pick(titles)), "accountId": account],
            "set": ["categoryId": try id(in: "categories"), "title": title, "addTags": someTags()],
        ]
    }

    private func bankFile() throws -> JSON {
        let lines = (1...4).map { _ in "\(date()),\(random.pick(titles)),-\(random.number(in: 1...50)),Imported\n" }
        let params: JSON = [
            "accountId": try id(in: "accounts"), "options": ["outflowSign": "negative"],
            "match": .bool(random.oneIn(2)), "learn": .bool(random.oneIn(2)),
        ]
        return .upload("Date,Payee,Amount,Category\n" + lines.joined(), params)
    }

    private func name(_ kind: String) -> JSON {
        "\(kind) \(random.number(in: 1...99))"
    }

    private func newTransaction() throws -> JSON {
        let params: JSON = [
            "title": .string(random.pick(titles)), "date": .string(date()), "accountId": try id(in: "accounts"),
            "status": random.pick(statuses), "tags": someTags(),
        ]
        return try params.merging(money())
    }

    private func change() throws -> JSON {
        var params: JSON = random.oneIn(2) ? try money() : [:]
        params["id"] = try id(in: "transactions")
        if random.oneIn(3) { params["date"] = .string(date()) }
        if random.oneIn(3) { params["status"] = random.pick(statuses) }
        if random.oneIn(3) { params["tags"] = someTags() }
        if random.oneIn(4) { params["title"] = .string(random.pick(titles)) }
        if random.oneIn(4) { params["notes"] = random.pick([.null, "from the market"]) }
        if random.oneIn(4) { params["accountId"] = try id(in: "accounts") }
        return params
    }

    /// Whole amounts, which suit every currency. Plain SQL supplies the fractions.
    private func money() throws -> JSON {
        let amount = random.number(in: 1...50)
        let isIn = random.oneIn(4)
        let params: JSON = ["amount": .integer(amount), "direction": isIn ? "in" : "out"]
        guard random.oneIn(3) else { return params.merging(["categoryId": try category(), "splits": []]) }
        let (first, back) = (random.number(in: 1...amount), random.number(in: 1...9))
        let splits: [JSON] = [
            .split("\(first)", try category()), .split("\(amount - first + back)", try category()),
            .split("\(back)", try category(), ["direction": isIn ? "out" : "in"]),
        ]
        return params.merging(["splits": .array(splits)])
    }

    private func bulkEdit() throws -> JSON {
        let changes: [JSON] = [
            ["categoryId": try category()], ["status": random.pick(statuses)], ["title": .string(random.pick(titles))],
            ["addTags": [.string(random.pick(tags))]], ["removeTags": [.string(random.pick(tags))]],
        ]
        return ["filter": try filter(), "set": random.pick(changes)]
    }

    private func placement() throws -> JSON {
        ["kind": random.pick(["expense", "expense", "income"]), "parentId": try category()]
    }

    func someTags() -> JSON {
        .strings(Array(tags.shuffled(using: &random).prefix(random.number(in: 0...3))))
    }

    /// Days around those that months start on.
    func date() -> String {
        random.pick(Self.months) + random.pick(["-01", "-14", "-15", "-27", "-28"])
    }

    func category() throws -> JSON {
        random.oneIn(5) ? .null : try pick("id", from: "categories") ?? .null
    }

    func id(in table: String) throws -> JSON {
        try pick("id", from: table) ?? .unusedID
    }

    func key(in table: String) throws -> JSON {
        try pick("key", from: table) ?? .null
    }

    func count(of source: String) throws -> Int {
        try database.rows("SELECT count(*) AS count FROM \(source)")[0]["count"].integer ?? 0
    }

    /// Ids differ from run to run, so rows are picked in the order of their keys.
    private func pick(_ column: String, from source: String) throws -> JSON? {
        let count = try count(of: source)
        guard count > 0 else { return nil }
        let offset = random.number(in: 0...(count - 1))
        return try database.rows("SELECT \(column) FROM \(source) ORDER BY key LIMIT 1 OFFSET \(offset)")[0][column]
    }
}
