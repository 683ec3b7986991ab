import Testing

struct ViewLifecycleTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func openGivesTheQuerysResult() throws {
        try server.addTransaction("Tram")
        let opened = try server.call("view/open", ["viewId": "list", "query": "transaction/list"])
        expect(opened, is: try server.call("transaction/list"))
    }

    @Test func anIDIsTakenUntilItsViewIsClosed() throws {
        let view = try server.openView("transaction/list")
        let again: JSON = ["viewId": .string(view.id), "query": "category/list"]
        try server.expectError(.conflict, "view/open", again)
        try server.addTransaction("Seen")
        try server.call("view/close", ["viewId": .string(view.id)])
        try server.addTransaction("Unseen")
        expect(view.rows.each("title"), is: ["Seen"])
        expect(try server.call("view/open", again)["rows"], is: [])
    }

    @Test func aFailedOpenLeavesNoView() throws {
        let open: JSON = ["viewId": "v", "query": "transaction/list"]
        try server.expectInvalid("sort", "view/open", open.merging(["params": ["sort": "colour"]]))
        try server.expectInvalid("updates", "view/open", open.merging(["updates": "sometimes"]))
        try server.expectError(.notFound, "view/open", open.merging(["params": ["filter": ["categoryId": .unusedID]]]))
        try server.expectError(.notFound, "view/update", ["viewId": "v", "params": [:]])
        try server.expectError(.notFound, "view/close", ["viewId": "v"])
    }

    @Test(arguments: ["no/such", "category/create"])
    func onlyAQueryCanBeOpened(method: String) throws {
        let error = try server.refusal("view/open", ["viewId": "v", "query": .string(method), "params": ["name": "X"]])
        #expect(error.message.contains(method))
        expect(try server.categoryPaths(), is: [])
    }

    @Test func updateReplacesTheParamsAndLaterSplicesFitTheNewRows() throws {
        for title in ["Tea", "Bus", "Tram"] { try server.addTransaction(title) }
        let view = try server.openView("transaction/list", ["filter": ["text": "t"], "limit": 1])
        try server.update(view, ["sort": "title", "ascending": true])
        expect(view.rows.each("title"), is: ["Bus", "Tea", "Tram"])
        #expect(view.pushes == [])
        try server.addTransaction("Cab")
        expect(view.rows.each("title"), is: ["Bus", "Cab", "Tea", "Tram"])
    }

    @Test func aRefusedUpdateKeepsTheOldParams() throws {
        let view = try server.openView("transaction/list", ["limit": 1])
        try server.expectError(.limit, "view/update", ["viewId": .string(view.id), "params": ["limit": 10_001]])
        for title in ["A", "B"] { try server.addTransaction(title) }
        expect(view.rows.each("title"), is: ["B"])
    }

    @Test func atMost256AreOpen() throws {
        let views = try (1...256).map { _ in try server.openView("category/list") }
        let oneMore: JSON = ["viewId": "extra", "query": "category/list"]
        try server.expectError(.limit, "view/open", oneMore)
        try server.addCategory("Food")
        #expect(views.allSatisfy { $0.rows[0]["name"] == "Food" })
        try server.call("view/close", ["viewId": .string(views[0].id)])
        expect(try server.call("view/open", oneMore)["summary"]["count"], is: 1)
    }
}
