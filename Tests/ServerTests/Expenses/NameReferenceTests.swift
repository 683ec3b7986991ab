import Testing

struct NameReferenceTests {
    private let server: Server
    private let foodOther: JSON
    private let cafe: JSON

    init() throws {
        server = try Server()
        let (food, travel) = (try server.addCategory("Food")["id"], try server.addCategory("Travel")["id"])
        foodOther = try server.addCategory("Other", ["parentId": food])["id"]
        cafe = try server.addCategory("Café", ["parentId": food])["id"]
        try server.addCategory("Other", ["parentId": travel])
    }

    private func resolve(_ name: JSON) throws -> JSON {
        try server.addTransaction("X", ["categoryName": name])["categoryId"]
    }

    @Test func aPathOrAUniqueBareNameWorksInAnyCase() throws {
        expect(try resolve("food:OTHER"), is: foodOther)
        expect(try resolve("CAFÉ"), is: cafe)
    }

    @Test func aBareNameThatFitsSeveralIsAQuestion() throws {
        let error = try server.expectError(
            .ambiguous, "transaction/create", .transaction("X", ["categoryName": "other"]))
        expect(error.data["questions"][0], has: ["option": "categoryName", "choices": ["Food:Other", "Travel:Other"]])
    }

    @Test func anExactPathWins() throws {
        let topLevel = try server.addCategory("Other")["id"]
        expect(try resolve("other"), is: topLevel)
    }

    @Test(arguments: ["Travel:Café", "Foo", "%"])
    func anythingElseIsNotFound(name: String) throws {
        try server.expectError(.notFound, "transaction/create", .transaction("X", ["categoryName": .string(name)]))
    }

    @Test func aNameStandsWhereverAnIDIsTaken() throws {
        let (first, second) = (try server.addTransaction("A", ["accountName": "mAIN"]), try server.addTransaction("B"))
        expect(try server.updateTransaction(first["id"], ["categoryName": "café"])["categoryId"], is: cafe)
        try server.call("transaction/assignCategory", ["ids": [second["id"]], "categoryName": "Food:Other"])
        expect(try server.titles(["filter": ["categoryName": "FOOD", "accountName": "main"]]), is: ["B", "A"])
        expect(try server.call("category/detail", ["categoryName": "café"])["rows"].each("title"), is: ["A"])
    }

    @Test func anIDAndANameThatDisagreeAreRefused() throws {
        let both = JSON.transaction("X", ["categoryId": cafe, "categoryName": "Travel"])
        let code = try server.refusal("transaction/create", both).code
        #expect(code == .validation || code == .invalidParams)
    }
}
