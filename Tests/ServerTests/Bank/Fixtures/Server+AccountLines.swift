extension Server {
    /// The name, kind and balance of each account but the first, sorted.
    func accountLines() throws -> JSON {
        let accounts = try rows("account/list").elements.filter { $0["name"] != "Main" }
        return .strings(accounts.map { $0.line(["name", "kind", "balance"]) }.sorted())
    }
}
