import Testing

struct RequireCategoryTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private func turnOn() throws {
        expect(
            try server.call("settings/update", ["requireCategory": true])["settings"], has: ["requireCategory": true])
    }

    @Test func isOffUntilTurnedOn() throws {
        expect(try server.call("settings/get")["settings"], has: ["requireCategory": false])
        try turnOn()
        expect(try server.call("settings/update", [:])["settings"], has: ["requireCategory": true])
        try server.call("settings/update", ["requireCategory": false])
        expect(try server.addTransaction("Loose")["categoryId"], is: .null)
    }

    @Test func noWriteMayUncategorise() throws {
        try turnOn()
        let food = try server.addCategory("Food")["id"]
        let lunch = try server.addTransaction("Lunch", ["categoryId": food])
        try server.expectInvalid("categoryId", "transaction/create", .transaction("Loose"))
        try server.expectInvalid("categoryId", "transaction/update", ["id": lunch["id"], "categoryId": .null])
        try server.expectInvalid(
            "categoryId", "transaction/assignCategory", ["ids": [lunch["id"]], "categoryId": .null])
        try server.expectInvalid("categoryId", "category/delete", ["id": food])
        expect(try server.call("transaction/list")["rows"], is: [lunch])
    }

    @Test func isListedWithOtherProblems() throws {
        try turnOn()
        let error = try server.expectError(.validation, "transaction/create", .transaction(""))
        #expect(error.fields == ["categoryId", "title"])
    }

    @Test func anOlderTransactionNeedsACategoryOnlyToChange() throws {
        let (kept, dropped) = (try server.addTransaction("Kept"), try server.addTransaction("Dropped"))
        try server.addCategory("Food")
        try turnOn()
        try server.expectInvalid("categoryId", "transaction/update", ["id": kept["id"], "title": "Renamed"])
        expect(try server.updateTransaction(kept["id"], ["title": "Kept"]), is: kept)
        try server.updateTransaction(kept["id"], ["title": "Renamed", "categoryName": "Food"])
        try server.call("transaction/delete", ["ids": [dropped["id"]]])
        expect(try server.titles(), is: ["Renamed"])
    }

    @Test func deletesThatLeaveNothingUncategorisedStillWork() throws {
        try turnOn()
        let ids = try ["Empty", "From", "To"].map { try server.addCategory($0)["id"] }
        try server.addTransaction("Lunch", ["categoryId": ids[1]])
        try server.call("category/delete", ["id": ids[0]])
        try server.call("category/delete", ["id": ids[1], "rule": "reassign", "reassignTo": ids[2]])
        expect(try server.call("category/delete", ["id": ids[2], "rule": "cascade"])["affected"], is: 1)
    }
}
