extension Server {
    /// Creates a transaction and returns it. The amount is 1 and the date fixed, unless `fields` says otherwise.
    @discardableResult
    func addTransaction(_ title: String, _ fields: JSON = [:]) throws -> JSON {
        try call("transaction/create", .transaction(title, fields))["transaction"]
    }

    /// Creates a category and returns it.
    @discardableResult
    func addCategory(_ name: String, _ fields: JSON = [:]) throws -> JSON {
        try call("category/create", fields.merging(["name": .string(name)]))["category"]
    }

    func transaction(_ id: JSON) throws -> JSON {
        try call("transaction/get", ["id": id])["transaction"]
    }

    @discardableResult
    func updateTransaction(_ id: JSON, _ fields: JSON) throws -> JSON {
        try call("transaction/update", fields.merging(["id": id]))["transaction"]
    }

    @discardableResult
    func updateCategory(_ id: JSON, _ fields: JSON) throws -> JSON {
        try call("category/update", fields.merging(["id": id]))["category"]
    }

    /// The titles that `transaction/list` gives.
    func titles(_ params: JSON = [:]) throws -> JSON {
        try call("transaction/list", params)["rows"].each("title")
    }

    func totals(_ filter: JSON = [:]) throws -> JSON {
        try call("transaction/list", ["filter": filter])["summary"]["totals"]
    }

    func categoryPaths() throws -> JSON {
        try call("category/list")["rows"].each("path")
    }

    func revision() throws -> JSON {
        try call("transaction/list", ["limit": 1])["revision"]
    }
}

extension JSON {
    /// A well-formed id that no record has.
    static let unusedID: JSON = "0badcafe-0000-4000-8000-00000000beef"

    /// For comparing a record with how it was before an undo, which raises the version.
    var withoutVersion: JSON { .object(members.filter { $0.key != "version" }) }

    /// Params for `transaction/create`.
    static func transaction(_ title: String, _ fields: JSON = [:]) -> JSON {
        let defaults: JSON = ["title": .string(title), "amount": "1", "date": "2026-03-01"]
        return defaults.merging(fields)
    }

    /// One entry of `store/batch`.
    static func operation(_ method: String, _ params: JSON) -> JSON {
        ["method": .string(method), "params": params]
    }

    static func totals(spent: String, income: String = "0.00", currency: String = "USD") -> JSON {
        let minorUnits = { (amount: String) in Int(amount.filter { $0 != "." }) ?? 0 }
        let digits = spent.drop { $0 != "." }.dropFirst()
        let net = Books.decimal(minorUnits(income) - minorUnits(spent), unit: digits.reduce(1) { unit, _ in unit * 10 })
        return [["currency": .string(currency), "spent": .string(spent), "income": .string(income), "net": net]]
    }
}

extension StoreFile {
    /// Adds `Row 1` to `Row count`, of 1.00 each and all on one day, in a single save.
    func insertTransactions(count: Int) throws {
        try execute(
            """
            WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < \(count))
            INSERT INTO transactions (title, amount, date) SELECT 'Row ' || n, -100, '2026-03-01' FROM numbers
            """)
    }
}
