extension Server {
    /// Creates an account and returns its id.
    @discardableResult
    func addAccount(_ name: String, _ fields: JSON = [:]) throws -> JSON {
        try call("account/create", fields.merging(["name": .string(name)]))["account"]["id"]
    }

    /// The row that `account/list` gives.
    func account(_ name: String) throws -> JSON {
        try rows("account/list").elements.first { $0["name"].string == name } ?? .absent
    }

    /// Returns the ids of the out leg and the in leg.
    @discardableResult
    func addTransfer(to account: JSON, _ fields: JSON = [:]) throws -> JSON {
        try call("transfer/create", transfer(to: account, fields))["transactions"].each("id")
    }

    /// Params for `transfer/create`: 10 from the default account, unless `fields` says otherwise.
    func transfer(to account: JSON, _ fields: JSON = [:]) throws -> JSON {
        let main = try self.account("Main")["id"]
        let defaults: JSON = ["fromAccountId": main, "toAccountId": account, "amount": "10", "date": "2026-03-01"]
        return defaults.merging(fields)
    }

    /// Attaches the bytes of "hello" and returns the receipt's id.
    @discardableResult
    func addReceipt(to transaction: JSON) throws -> JSON {
        let params: JSON = ["transactionId": transaction, "fileName": "hello.txt", "dataBase64": "aGVsbG8="]
        return try call("receipt/attach", params)["receipt"]["id"]
    }

    func rows(_ query: String, _ params: JSON = [:]) throws -> JSON {
        try call(query, params)["rows"]
    }

    /// One line of text for each row of a query, which is shorter to write and to read in a failure than objects.
    func lines(_ query: String, _ params: JSON = [:], _ members: String...) throws -> JSON {
        .strings(try rows(query, params).elements.map { $0.line(members) })
    }
}

extension JSON {
    static func split(_ amount: String, _ category: JSON = .absent, _ fields: JSON = [:]) -> JSON {
        fields.merging(["amount": .string(amount), "categoryId": category])
    }

    /// These members' values, with spaces between them.
    func line(_ members: [String]) -> String {
        members.map { self[$0].string ?? self[$0].description }.joined(separator: " ")
    }
}
