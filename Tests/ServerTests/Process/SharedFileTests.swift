import Testing

struct SharedFileTests {
    @Test func serversThatStartTogetherShareOneNewFile() throws {
        let file = try StoreFile()
        let servers = try (1...4).map { _ in try Server(arguments: ["--db", file.path], file: file) }
        let pending = try servers.map { server in
            try (1...10).map { _ in try server.send("transaction/create", .transaction("Row")) }
        }
        var revisions: Set<JSON> = []
        var accounts: Set<JSON> = []
        for (server, ids) in zip(servers, pending) {
            for id in ids {
                let result = try server.result(of: id)
                revisions.insert(result["revision"])
                accounts.insert(result["transaction"]["accountId"])
            }
        }
        #expect(revisions.count == 40)
        #expect(accounts.count == 1)
        for server in servers { expect(try server.totals(), is: .totals(spent: "40.00")) }
    }

    @Test func aRevisionMeansTheSameInEveryProcess() throws {
        let file = try StoreFile()
        let (first, second) = (try Server(file), try Server(file))
        let written = try first.call("transaction/create", .transaction("Tram"))["revision"]
        expect(try second.revision(), is: written)
        try file.insertTransactions(count: 2)
        expect(try second.revision(), is: try first.revision())
        #expect(try first.revision().isAfter(written))
    }

    @Test func aStaleVersionFromAnotherProcessConflicts() throws {
        let file = try StoreFile()
        let (first, second) = (try Server(file), try Server(file))
        let seen = try first.addTransaction("Tram")
        try second.updateTransaction(seen["id"], ["title": "Bus"])
        let stale: JSON = ["id": seen["id"], "ifVersion": seen["version"], "title": "Train"]
        try first.expectError(.conflict, "transaction/update", stale)
    }

    @Test func aHeldLockStopsWritesButNotReadsOrStarts() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try server.addTransaction("Before")
        try file.whileLocked {
            expect(try Server(file).titles(), is: ["Before"])
            try server.expectError(.busy, "transaction/create", .transaction("Retried"))
        }
        try server.addTransaction("Retried")
        expect(try server.titles(), is: ["Retried", "Before"])
    }
}
