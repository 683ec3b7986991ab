import Testing

struct ExternalWriteTests {
    private let file: StoreFile
    private let server: Server
    private let list: LiveView

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        list = try server.openView("transaction/list")
    }

    /// Sends the server nothing, so the push has to come unasked.
    private func runAndAwaitPush(_ sql: String) throws {
        let seen = list.pushes.count
        try file.executeInShell(sql)
        try server.waitUntil { list.pushes.count > seen }
    }

    @Test func anotherOutlaysSavesArriveUnasked() throws {
        let other = try Server(file)
        for number in 1...10 {
            let result = try other.call("transaction/create", .transaction("Row \(number)"))
            try server.waitUntil { list.revision == result["revision"] }
            expect(list.rows[0], is: result["transaction"])
        }
    }

    @Test func plainInsertUpdateAndDeleteArriveUnasked() throws {
        try runAndAwaitPush("INSERT INTO transactions (title, amount, date) VALUES ('Ferry', -650, '2026-04-09')")
        let inserted = list.rows[0]
        expect(inserted, has: ["title": "Ferry", "amount": "6.50", "direction": "out", "accountName": "Main"])
        let id = try #require(inserted["id"].string)
        #expect(id.wholeMatch(of: /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/) != nil)

        try runAndAwaitPush("UPDATE transactions SET amount = 700")
        expect(list.rows[0], has: ["id": inserted["id"], "amount": "7.00", "direction": "in"])
        expect(list.summary["totals"], is: .totals(spent: "0.00", income: "7.00"))

        try runAndAwaitPush("DELETE FROM transactions")
        expect(list.rows, is: [])
        expect(list.summary["totals"], is: [])
    }

    @Test func aPlainUpdateMakesAnEarlierVersionStale() throws {
        let seen = try server.addTransaction("Tram")
        try runAndAwaitPush("UPDATE transactions SET title = 'Bus'")
        #expect(list.rows[0]["version"].isAfter(seen["version"]))
        let stale: JSON = ["id": seen["id"], "ifVersion": seen["version"], "title": "Train"]
        try server.expectError(.conflict, "transaction/update", stale)
    }

    @Test func aPlainCategoryDeleteUncategorisesAndLiftsChildren() throws {
        let home = try server.addCategory("Home")["id"]
        let food = try server.addCategory("Food", ["parentId": home])["id"]
        try server.addCategory("Fruit", ["parentId": food])
        try server.addTransaction("Lunch", ["categoryId": food])
        try runAndAwaitPush("DELETE FROM categories WHERE name = 'Food'")
        expect(list.rows[0], has: ["categoryId": .null, "categoryName": .null])
        expect(try server.totals(["categoryId": .null]), is: .totals(spent: "1.00"))
        expect(try server.categoryPaths(), is: ["Home", "Home:Fruit"])
    }

    @Test(arguments: ["key", "id", "key, id"])
    func insertOrReplaceDoesNotCountTheOldRow(identity: String) throws {
        try server.addTransaction("Old", ["amount": "5"])
        try runAndAwaitPush(
            """
            INSERT OR REPLACE INTO transactions (\(identity), title, amount, date)
            SELECT \(identity), 'New', -200, '2026-05-01' FROM transactions
            """)
        expect(list.rows.each("title"), is: ["New"])
        expect(list.summary, has: ["count": 1, "totals": .totals(spent: "2.00")])
    }

    @Test func anIgnoredInsertChangesNothing() throws {
        try server.addTransaction("Kept", ["amount": "5"])
        try file.execute(
            """
            INSERT OR IGNORE INTO transactions (id, title, amount, date)
            SELECT id, 'Ignored', -200, '2026-05-01' FROM transactions
            """)
        try server.addTransaction("Next")
        expect(list.rows.each("title"), is: ["Next", "Kept"])
        expect(list.summary, has: ["count": 2, "totals": .totals(spent: "6.00")])
    }

    @Test func anOpenTransactionIsSeenOnlyOnceCommitted() throws {
        let other = try file.connect()
        let insert = "BEGIN; INSERT INTO transactions (title, amount, date) VALUES ('Ferry', -650, '2026-04-09')"
        try other.execute(insert + "; ROLLBACK")
        try other.execute(insert)
        expect(try server.titles(), is: [])
        #expect(list.pushes == [])
        try other.execute("COMMIT")
        try server.waitUntil { list.summary["count"] == 1 }
    }

    @Test func aReplyNeverRunsAheadOfTheViews() throws {
        for _ in 1...10 {
            try file.insertTransactions(count: 1)
            let revision = try server.call("category/list")["revision"]
            expect(list.revision, is: revision)
        }
    }

    @Test(arguments: ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"])
    func pushesSurviveMaintenance(sql: String) throws {
        try server.addTransaction("Before")
        try file.executeInShell(sql)
        try runAndAwaitPush("UPDATE transactions SET title = 'After'")
        expect(list.rows.each("title"), is: ["After"])
    }

    @Test(arguments: [
        "'X', -1.5, '2026-03-01'", "'X', 'ten', '2026-03-01'", "'X', -1, '1 March'", "NULL, -1, '2026-03-01'",
    ])
    func theFileItselfRefusesMalformedRows(values: String) throws {
        #expect(throws: Failure.self) {
            try file.execute("INSERT INTO transactions (title, amount, date) VALUES (\(values))")
        }
        expect(try server.titles(), is: [])
    }
}
