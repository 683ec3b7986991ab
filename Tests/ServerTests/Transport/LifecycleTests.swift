import Testing

struct LifecycleTests {
    @Test func initializeIgnoresWhatAnEditorSends() throws {
        let server = try Server(framing: .lsp)
        let params: JSON = ["processId": .null, "rootUri": "file:///", "capabilities": [], "clientInfo": ["name": "x"]]
        let result = try server.call("initialize", params)
        try server.notify("initialized", [:])
        expect(result["protocolVersion"], is: 1)
        expect(result["serverInfo"]["name"], is: "outlay")
        #expect(result["capabilities"].text.hasPrefix("{"))
        expect(try server.titles(), is: [])
    }

    @Test(arguments: Framing.allCases)
    func exitAfterShutdownGivesZero(framing: Framing) throws {
        let server = try Server(framing: framing)
        expect(try server.call("shutdown"), is: .null)
        try server.notify("exit")
        #expect(try server.process.waitForExit().status == 0)
    }

    @Test func exitWithoutShutdownGivesOne() throws {
        let server = try Server()
        try server.notify("exit")
        #expect(try server.process.waitForExit().status == 1)
    }

    @Test func nothingRunsAfterShutdown() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try server.call("shutdown")
        try server.notify("transaction/create", .transaction("Late notification"))
        try server.expectError(.invalidRequest, "transaction/create", .transaction("Late request"))
        try server.expectError(.invalidRequest, "initialize")
        try server.expectError(.invalidRequest, "shutdown")
        #expect(try server.process.finish().status == 0)
        expect(try file.rows("SELECT title FROM transactions"), is: [])
    }

    @Test func exitWaitsForEarlierRequestsAndDropsLaterOnes() throws {
        let file = try StoreFile()
        let input = Outlay.lines(
            .request("transaction/create", .transaction("Before"), id: 1), .request("exit"),
            .request("transaction/create", .transaction("After"), id: 2))
        let outcome = try Outlay.run(["--db", file.path], input: input)
        expect(try outcome.messages().each("id"), is: [1])
        expect(try file.rows("SELECT title FROM transactions"), is: [["title": "Before"]])
    }
}
