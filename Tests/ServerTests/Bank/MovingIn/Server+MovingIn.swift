extension Server {
    @discardableResult
    func moveIn(_ text: String, _ params: JSON = [:]) throws -> JSON {
        try importFile(text, params.merging(["allAccounts": true]))
    }

    /// Each account but the default one, with its currency, its opening balance and its balance.
    func movedAccounts() throws -> JSON {
        let rows = try rows("account/list").elements.dropFirst()
        return .strings(rows.map { $0.line(["name", "currency", "openingBalance", "balance"]) }.sorted())
    }

    func categoryKinds() throws -> JSON {
        .strings(try rows("category/list").elements.map { $0.line(["path", "kind"]) }.sorted())
    }

    /// One sorted line for each transaction: its date, account, amount and title, then what the money was for.
    ///
    ///     2026-03-14 Bank -5.00 Shop: Food:Bread -3.00, Home -2.00
    ///     2026-03-15 Bank -9.00 Saving: to or from Jar
    func story() throws -> JSON {
        let all = try allTransactions()
        let paths = try categoryPathsByID()
        let lines = all.map { row in
            let other = all.first { $0["id"] == row["transferId"] }.map { "to or from \($0.line(["accountName"]))" }
            let splits = row["splits"].elements.map { split in
                "\(paths[split["categoryId"]] ?? "none") \(split["direction"] == "out" ? "-" : "")\(split.line(["amount"]))"
            }
            let purpose = other ?? (splits.isEmpty ? paths[row["categoryId"]] : splits.joined(separator: ", "))
            return "\(row.line(["date", "accountName", "signedAmount", "title"])): \(purpose ?? "none")"
        }
        return .strings(lines.sorted())
    }

    func allTransactions() throws -> [JSON] {
        try rows("transaction/list", ["ascending": true, "limit": 10_000]).elements
    }

    func categoryPathsByID() throws -> [JSON: String] {
        Dictionary(uniqueKeysWithValues: try rows("category/list").elements.map { ($0["id"], $0.line(["path"])) })
    }

    /// The only transaction with this title.
    func transaction(titled title: String) throws -> JSON {
        let matches = try allTransactions().filter { $0["title"].string == title }
        guard matches.count == 1 else { throw Failure("\(matches.count) transactions are titled \(title)") }
        return matches[0]
    }
}

extension JSON {
    /// The warnings of an import, as one text.
    var warningText: String {
        self["warnings"].elements.compactMap(\.string).joined(separator: "\n")
    }
}
