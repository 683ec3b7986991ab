import Testing

struct TagTests {
    private let server: Server
    private let hotel: JSON

    init() throws {
        server = try Server()
        hotel = try server.addTransaction("Hotel", ["tags": ["work", "Trip", "WORK"]])["id"]
        try server.addTransaction("Beach", ["tags": ["trip"]])
    }

    @Test func keepTheirOrderAndFirstSpelling() throws {
        expect(try server.rows("transaction/list").each("tags"), is: [["Trip"], ["work", "Trip"]])
        expect(try server.updateTransaction(hotel, ["tags": ["trip", "work"]])["tags"], is: ["Trip", "work"])
    }

    @Test func filterInAnyCase() throws {
        expect(try server.titles(["filter": ["tag": "Work"]]), is: ["Hotel"])
        expect(try server.titles(["filter": ["tag": "unknown"]]), is: [])
    }

    @Test func stayWhenUnused() throws {
        try server.updateTransaction(hotel, ["tags": []])
        expect(try server.lines("tag/list", [:], "name", "transactionCount"), is: ["Trip 1", "work 0"])
    }

    @Test func aRenameReachesOpenListsAndMergesIfTheNameIsTaken() throws {
        let view = try server.openView("transaction/list")
        try server.call("tag/rename", ["name": "work", "newName": "Work"])
        expect(view.rows[1]["tags"], is: ["Work", "Trip"])
        try server.call("tag/rename", ["name": "trip", "newName": "Work"])
        expect(view.rows.each("tags"), is: [["Work"], ["Work"]])
        expect(try server.lines("tag/list", [:], "name", "transactionCount"), is: ["Work 2"])
    }

    @Test func aDeleteKeepsTheTransactions() throws {
        try server.call("tag/delete", ["name": "TRIP"])
        expect(try server.rows("transaction/list").each("tags"), is: [[], ["work"]])
    }

    @Test func refusesBadNames() throws {
        try server.expectError(.notFound, "tag/delete", ["name": "unknown"])
        try server.expectError(.notFound, "tag/rename", ["name": "unknown", "newName": "known"])
        try server.expectInvalid("newName", "tag/rename", ["name": "work", "newName": " "])
        try server.expectError(.validation, "transaction/update", ["id": hotel, "tags": [""]])
        try server.expectError(
            .limit, "transaction/update", ["id": hotel, "tags": .strings((0...100).map(String.init))])
    }
}
