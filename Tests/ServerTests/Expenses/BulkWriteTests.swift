import Testing

struct BulkWriteTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private func add(_ titles: String...) throws -> [JSON] {
        try titles.map { try server.addTransaction($0)["id"] }
    }

    @Test func assignsAndClearsACategory() throws {
        let (ids, food) = (try add("A", "B", "C"), try server.addCategory("Food")["id"])
        let before = try server.transaction(ids[0])
        let assigned = try server.call("transaction/assignCategory", ["ids": [ids[0], ids[1]], "categoryId": food])
        expect(assigned["updated"], is: 2)
        expect(try server.titles(["filter": ["categoryId": food]]), is: ["B", "A"])
        #expect(try server.transaction(ids[0])["version"].isAfter(before["version"]))

        expect(try server.call("transaction/assignCategory", ["ids": [ids[0]], "categoryId": .null])["updated"], is: 1)
        expect(try server.titles(["filter": ["categoryId": food]]), is: ["B"])
    }

    @Test func assigningIsAllOrNone() throws {
        let (ids, food) = (try add("A"), try server.addCategory("Food")["id"])
        try server.expectError(
            .notFound, "transaction/assignCategory", ["ids": [ids[0], .unusedID], "categoryId": food])
        try server.expectError(.notFound, "transaction/assignCategory", ["ids": [ids[0]], "categoryId": .unusedID])
        expect(try server.transaction(ids[0])["categoryId"], is: .null)
    }

    @Test func deletingIsAllOrNone() throws {
        let ids = try add("A", "B", "C")
        try server.expectError(.notFound, "transaction/delete", ["ids": [ids[0], .unusedID]])
        expect(try server.titles(), is: ["C", "B", "A"])
        expect(try server.call("transaction/delete", ["ids": [ids[0], ids[2]]])["deleted"], is: 2)
        expect(try server.titles(), is: ["B"])
        try server.expectError(.notFound, "transaction/get", ["id": ids[0]])
    }

    @Test func anIDGivenTwiceCountsOnce() throws {
        let (id, food) = (try add("A")[0], try server.addCategory("Food")["id"])
        expect(try server.call("transaction/assignCategory", ["ids": [id, id], "categoryId": food])["updated"], is: 1)
        expect(try server.call("transaction/delete", ["ids": [id, id]])["deleted"], is: 1)
    }
}
