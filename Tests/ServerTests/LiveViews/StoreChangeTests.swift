import Testing

struct StoreChangeTests {
    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        try server.call("initialize")
    }

    private func change(_ entity: JSON, inserted: JSON = [], updated: JSON = [], deleted: JSON = []) -> JSON {
        ["entity": entity, "inserted": inserted, "updated": updated, "deleted": deleted]
    }

    private func next() throws -> JSON {
        try server.nextNotification("store/didChange")
    }

    @Test func isOffWithoutInitialize() throws {
        let plain = try Server(file)
        try plain.addTransaction("Tram")
        #expect(try plain.process.finish().output == [])
        #expect(plain.takeNotifications("store/didChange") == [])
    }

    @Test func listsTheIDsOfLocalWrites() throws {
        let created = try server.call("transaction/create", .transaction("Tram"))
        let ids: JSON = [created["transaction"]["id"]]
        let changes: JSON = [change("Transaction", inserted: ids)]
        expect(try next(), is: ["revision": created["revision"], "origin": "local", "changes": changes])
        try server.updateTransaction(ids[0], ["title": "Bus"])
        expect(try next()["changes"], is: [change("Transaction", updated: ids)])
        try server.call("transaction/delete", ["ids": ids])
        expect(try next()["changes"], is: [change("Transaction", deleted: ids)])
    }

    @Test func includesWhatADeleteRuleTouched() throws {
        for rule: JSON in ["nullify", "cascade"] {
            let food = try server.addCategory("Food")["id"]
            let lunch = try server.addTransaction("Lunch", ["categoryId": food])["id"]
            try server.sync()
            server.takeNotifications("store/didChange")
            try server.call("category/delete", ["id": food, "rule": rule])
            let effect =
                rule == "nullify" ? change("Transaction", updated: [lunch]) : change("Transaction", deleted: [lunch])
            let changes = Set(try next()["changes"].elements)
            #expect(changes == [change("Category", deleted: [food]), effect])
        }
    }

    @Test func aRecordMadeAndEditedInOneSaveIsOnlyInserted() throws {
        let operations: JSON = [
            .operation("transaction/create", .transaction("Tram", ["id": .unusedID])),
            .operation("transaction/update", ["id": .unusedID, "title": "Bus"]),
        ]
        try server.call("store/batch", ["operations": operations])
        expect(try next()["changes"], is: [change("Transaction", inserted: [.unusedID])])
    }

    @Test func otherWritersAreExternal() throws {
        let created = try Server(file).call("category/create", ["name": "Food"])
        let ids: JSON = [created["category"]["id"]]
        let changes: JSON = [change("Category", inserted: ids)]
        expect(try next(), is: ["revision": created["revision"], "origin": "external", "changes": changes])
        try file.executeInShell("DELETE FROM categories")
        expect(try next(), has: ["origin": "external", "changes": [change("Category", deleted: ids)]])
    }

    @Test func anExternalSaveJustBeforeALocalOneKeepsItsOrigin() throws {
        try file.insertTransactions(count: 1)
        let food = try server.addCategory("Food")["id"]
        let external = try next()
        expect(external["origin"], is: "external")
        expect(external["changes"].each("entity"), is: ["Transaction"])
        expect(try next(), has: ["origin": "local", "changes": [change("Category", inserted: [food])]])
    }

    @Test func past1000IDsAnEntryIsTruncated() throws {
        try file.insertTransactions(count: 1_000)
        #expect(Set(try next()["changes"][0]["inserted"].elements).count == 1_000)
        try file.insertTransactions(count: 1_001)
        expect(try next()["changes"], is: [["entity": "Transaction", "truncated": true]])
    }
}
