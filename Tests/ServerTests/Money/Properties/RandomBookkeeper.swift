/// Makes random writes of every kind. It does not avoid those that break a rule, since a refusal must leave no trace.
final class RandomBookkeeper {
    static let months = ["2025-12", "2026-01", "2026-02"]

    let server: Server
    let database: SQLConnection
    var random: SeededRandom
    /// The methods that have succeeded, so that a test can tell that the run was not all refusals.
    private(set) var accepted: Set<String> = []

    private let titles = ["Market", "Rent", "Marina", "Pay"]
    private let tags = ["trip", "Trip", "work", "gift"]
    private let statuses: [JSON] = ["pending", "cleared", "reconciled"]
    private let currencies: [JSON] = ["USD", "JPY", "KWD"]

    init(seed: UInt64) throws {
        let file = try StoreFile()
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
    }

    func write() throws {
        // Deletes would soon leave no tree to test.
        if try database.rows("SELECT key FROM categories").elements.count < 4 { return try addCategory() }
        switch random.number(in: 1...20) {
        case 1...4: try attempt("transaction/create", newTransaction())
        case 5...7: try attempt("transaction/update", change())
        case 8: try attempt("transaction/delete", ["ids": [id(in: "transactions")]])
        case 9...10: try attempt("transaction/updateWhere", bulkEdit())
        case 11...13: try writeTransfer()
        case 14...15: try writeCategory()
        case 16: try writeAccount()
        case 17: try writeTag()
        case 18: try writeReceipt()
        case 19: try attempt("budget/set", budget())
        default:
            let operations: [JSON] = [
                .operation("transaction/create", try newTransaction()), .operation("transaction/update", try change()),
                .operation("budget/set", try budget()),
            ]
            try attempt("store/batch", ["operations": .array(operations)])
        }
    }

    func undoOrRedo() throws {
        if random.oneIn(3) { return try attempt("history/redo", [:]) }
        let steps = try server.rows("history/list", ["limit": 4]).each("id").elements
        try attempt("history/undo", ["stepId": random.oneIn(2) ? .absent : random.pick(steps)])
    }

    func writeInSQL() throws {
        let (row, category) = (try key(in: "transactions"), try key(in: "categories"))
        let (account, tag, split) = (try key(in: "accounts"), try key(in: "tags"), try key(in: "splits"))
        let amount = random.number(in: 1...5_000) * random.pick([-1, -1, 1])
        let day = date()
        let statement = random.pick([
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
        ])
        do {
            try database.execute(statement)
            accepted.insert("SQL")
        } catch let failure as Failure {
            // The row picked may be missing, or have the tag already.
            let expected = ["is required", "UNIQUE constraint failed: transaction_tags"]
            guard expected.contains(where: failure.description.contains) else {
                throw Failure("\(statement): \(failure)")
            }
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
        return filter
    }

    // MARK: Writes

    private func attempt(_ method: String, _ params: JSON) throws {
        do {
            try server.call(method, params)
            accepted.insert(method)
        } catch let error as RPCError {
            let expected: [RPCError.Code] = [.validation, .notFound, .conflict, .denied]
            guard expected.contains(error.code) else { throw Failure("\(method) \(params) gave \(error)") }
        }
    }

    private func writeTransfer() throws {
        let leg = try pick("id", from: "transactions WHERE transfer_key IS NOT NULL")
        let pair = try server.rows("transfer/suggestions")[0]
        if pair != .absent, random.oneIn(2) {
            try attempt("transfer/link", ["ids": [pair["outId"], pair["inId"]]])
        } else if let leg, random.oneIn(3) {
            try attempt("transfer/unlink", ["id": leg])
        } else {
            let amount = JSON.integer(random.number(in: 1...50))
            var params: JSON = ["amount": amount, "receivedAmount": amount, "date": .string(date())]
            params["fromAccountId"] = try id(in: "accounts")
            params["toAccountId"] = try id(in: "accounts")
            try attempt("transfer/create", params)
        }
    }

    private func addCategory() throws {
        try attempt("category/create", placement().merging(["name": "Category \(random.number(in: 1...99))"]))
    }

    private func writeCategory() throws {
        switch random.number(in: 1...3) {
        case 1: try addCategory()
        case 2: try attempt("category/update", placement().merging(["id": id(in: "categories")]))
        default:
            var params: JSON = [
                "id": try id(in: "categories"), "rule": random.pick(["nullify", "cascade", "reassign"]),
            ]
            if params["rule"] == "reassign" { params["reassignTo"] = try id(in: "categories") }
            try attempt("category/delete", params)
        }
    }

    private func writeAccount() throws {
        let balance = JSON.integer(random.number(in: -99...99))
        let params: JSON = ["name": "Account \(random.number(in: 1...99))", "openingBalance": balance]
        switch random.number(in: 1...3) {
        case 1: try attempt("account/create", params.merging(["currency": random.pick(currencies)]))
        case 2: try attempt("account/update", params.merging(["id": id(in: "accounts")]))
        default: try attempt("account/delete", ["id": id(in: "accounts")])
        }
    }

    private func writeTag() throws {
        let name = JSON.string(random.pick(tags))
        if random.oneIn(3) { return try attempt("tag/delete", ["name": name]) }
        try attempt("tag/rename", ["name": name, "newName": .string(random.pick(tags))])
    }

    private func writeReceipt() throws {
        if random.oneIn(3) { return try attempt("receipt/delete", ["id": id(in: "receipts")]) }
        let file: JSON = ["fileName": "scan.bin", "dataBase64": random.pick(["AP8A", "aGk="])]
        try attempt("receipt/attach", file.merging(["transactionId": id(in: "transactions")]))
    }

    // MARK: Params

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

    private func budget() throws -> JSON {
        [
            "categoryId": try id(in: "categories"),
            "amount": random.oneIn(5) ? .null : .integer(random.number(in: 0...99)),
            "startMonth": .string(random.pick(Self.months)), "currency": random.pick(currencies),
        ]
    }

    private func placement() throws -> JSON {
        ["kind": random.pick(["expense", "expense", "income"]), "parentId": try category()]
    }

    private func someTags() -> JSON {
        .strings(Array(tags.shuffled(using: &random).prefix(random.number(in: 0...3))))
    }

    /// Days around those that months start on.
    private func date() -> String {
        random.pick(Self.months) + random.pick(["-01", "-14", "-15", "-27", "-28"])
    }

    private func category() throws -> JSON {
        random.oneIn(5) ? .null : try pick("id", from: "categories") ?? .null
    }

    private func id(in table: String) throws -> JSON {
        try pick("id", from: table) ?? .unusedID
    }

    private func key(in table: String) throws -> JSON {
        try pick("key", from: table) ?? .null
    }

    /// Ids differ from run to run, so rows are picked in the order of their keys.
    private func pick(_ column: String, from source: String) throws -> JSON? {
        let rows = try database.rows("SELECT \(column) FROM \(source) ORDER BY key").elements
        return rows.isEmpty ? nil : random.pick(rows)[column]
    }
}
