import Testing

struct SlowClientTests {
    @Test(arguments: Framing.allCases)
    func aClientMayWriteEverythingBeforeItReads(framing: Framing) throws {
        let server = try Server(framing: framing)
        let view = try server.openView("transaction/list", ["limit": 3])
        // Requests and replies each fill a pipe many times over.
        let notes = JSON.string(String(repeating: "n", count: 600))
        let ids = (1...600).map { JSON.string("write-\($0)") }
        for id in ids {
            let request = JSON.request("transaction/create", .transaction("Row", ["notes": notes]), id: id)
            try server.process.write(framing.frame(Array(request.text.utf8)), readingMeanwhile: false)
        }
        let replies = try ids.map { _ in try server.nextReply() }
        #expect(replies.map { $0["id"] } == ids)
        #expect(replies.allSatisfy { $0.errorCode == nil })
        expect(view.summary["count"], is: 600)
        try server.expectCurrent(view)
    }

    @Test func aClientThatStopsReadingGetsFewerPushesAndCatchesUp() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try server.addTransaction("Edit 0", ["notes": .string(String(repeating: "n", count: 90_000))])
        let view = try server.openView("transaction/list")
        let pending = try server.send("settings/get")

        let other = try file.connect()
        for number in 1...200 { try other.execute("UPDATE transactions SET title = 'Edit \(number)'") }

        try server.waitUntil { view.rows[0]["title"] == "Edit 200" }
        #expect(view.pushes.count < 200)
        #expect(try server.reply(to: pending).errorCode == nil)
        try server.expectCurrent(view)
    }

    @Test func aStalledClientDoesNotBlockOtherWriters() throws {
        let file = try StoreFile()
        let stalled = try Server(file)
        let notes = JSON.string(String(repeating: "n", count: 90_000))
        for _ in 1...3 { try stalled.addTransaction("Seed", ["notes": notes]) }
        let ids: [JSON] = ["a", "b", "c"]
        let requests = ids.map { JSON.request("transaction/list", id: $0) }
        try stalled.process.write(Array(requests.map { Outlay.lines($0) }.joined().utf8), readingMeanwhile: false)

        expect(try Server(file).addTransaction("Elsewhere")["title"], is: "Elsewhere")
        for id in ids { #expect(try stalled.reply(to: id).errorCode == nil) }
    }

    @Test func aClosedOutputEndsTheServerWithoutACrash() throws {
        let server = try Server()
        try server.sync()
        server.process.closeOutput()
        for _ in 1...20 { _ = try server.send("category/list") }
        #expect(try server.process.finish().status >= 0)
    }
}
