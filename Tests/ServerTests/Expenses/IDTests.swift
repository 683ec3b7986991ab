import Testing

struct IDTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private let lower: JSON = "abcdef01-2345-4678-9abc-def012345678"
    private let upper: JSON = "ABCDEF01-2345-4678-9ABC-DEF012345678"

    @Test func idsAreReadInAnyCaseAndWrittenInLowerCase() throws {
        expect(try server.addTransaction("Tram", ["id": upper])["id"], is: lower)
        expect(try server.transaction(upper)["id"], is: lower)
        expect(try server.updateTransaction(upper, ["title": "Bus"])["id"], is: lower)
        expect(try server.call("transaction/delete", ["ids": [upper]])["deleted"], is: 1)
    }

    @Test func repeatingACreateSavesNothing() throws {
        let calls: [(method: String, params: JSON)] = [
            ("category/create", ["id": .unusedID, "name": " Food "]),
            ("transaction/create", ["id": upper, "title": " Lunch ", "amount": 4.5, "categoryName": "food"]),
        ]
        for (method, params) in calls {
            let first = try server.call(method, params)
            expect(try server.call(method, params), is: first.merging(["stepId": .null]))
        }
        expect(try server.titles(), is: ["Lunch"])
        expect(try server.categoryPaths(), is: ["Food"])
    }

    @Test func theSameTransactionIDWithOtherContentConflicts() throws {
        try server.addCategory("Food")
        let original = try server.addTransaction("Tram", ["id": lower])
        let changes: [JSON] = [
            ["title": "Bus"], ["amount": "2"], ["direction": "in"], ["date": "2026-03-02"], ["notes": "x"],
            ["categoryName": "Food"],
        ]
        for change in changes {
            try server.expectError(.conflict, "transaction/create", .transaction("Tram", change.merging(["id": lower])))
        }
        expect(try server.transaction(lower), is: original)
    }

    @Test func theSameCategoryIDWithOtherContentConflicts() throws {
        let original: JSON = ["id": lower, "name": "Food", "colorHex": "#111111"]
        try server.call("category/create", original)
        for change: JSON in [["name": "Rent"], ["colorHex": "#222222"], ["kind": "income"], ["iconName": "fork"]] {
            try server.expectError(.conflict, "category/create", original.merging(change))
        }
    }

    @Test(arguments: ["", "7", "abcdef01234546789abcdef012345678", "abcdef01-2345-4678-9abc-def01234567g"])
    func aMalformedIDCannotBeCreatedOrFound(text: String) throws {
        let id = JSON.string(text)
        try server.expectInvalid("id", "transaction/create", .transaction("Tram", ["id": id]))
        try server.expectInvalid("id", "category/create", ["name": "Food", "id": id])
        try server.expectError(.notFound, "transaction/get", ["id": id])
        try server.expectError(.notFound, "category/delete", ["id": id])
    }

    @Test func anIDOfAnotherKindOfRecordIsNotFound() throws {
        let (category, transaction) = (try server.addCategory("Food"), try server.addTransaction("Tram"))
        try server.expectError(.notFound, "transaction/get", ["id": category["id"]])
        try server.expectError(.notFound, "category/delete", ["id": transaction["id"]])
    }
}
