import Testing

struct TransactionUpdateTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func changesOnlyWhatIsGiven() throws {
        try server.addCategory("Food")
        var current = try server.addTransaction("Lunch", ["amount": "9", "notes": "Soup", "categoryName": "Food"])
        let steps: [(change: JSON, effect: JSON)] = [
            (["title": " Dinner "], ["title": "Dinner"]),
            (["amount": "12.5"], ["amount": "12.50", "signedAmount": "-12.50"]),
            (["direction": "in"], ["direction": "in", "signedAmount": "12.50"]),
            (["amount": 3], ["amount": "3.00", "signedAmount": "3.00"]),
            (["date": "2025-12-31"], ["date": "2025-12-31"]),
            (["notes": .null], ["notes": .null]),
            (
                ["categoryId": .null],
                ["categoryId": .null, "categoryName": .null, "categoryPath": .null, "categoryColorHex": .null]
            ),
        ]
        for (change, effect) in steps {
            let updated = try server.updateTransaction(current["id"], change)
            #expect(updated["version"].isAfter(current["version"]))
            expect(updated, is: current.merging(effect).merging(["version": updated["version"]]))
            expect(try server.transaction(current["id"]), is: updated)
            current = updated
        }
    }

    @Test func ifVersionGuardsAgainstLostUpdates() throws {
        let original = try server.addTransaction("Tram")
        let guarded: JSON = ["id": original["id"], "ifVersion": original["version"]]
        let updated = try server.call("transaction/update", guarded.merging(["title": "Bus"]))["transaction"]
        try server.expectError(.conflict, "transaction/update", guarded.merging(["title": "Train"]))
        expect(try server.transaction(original["id"]), is: updated)
    }

    @Test func aRefusedUpdateSavesNoPartOfItself() throws {
        let original = try server.addTransaction("Tram")
        let good: JSON = ["id": original["id"], "notes": "Changed"]
        try server.expectInvalid("title", "transaction/update", good.merging(["title": " "]))
        try server.expectInvalid("amount", "transaction/update", good.merging(["amount": "0"]))
        try server.expectInvalid("date", "transaction/update", good.merging(["date": "2026-02-30"]))
        try server.expectError(.notFound, "transaction/update", good.merging(["categoryId": .unusedID]))
        try server.expectError(.notFound, "transaction/update", good.merging(["id": .unusedID]))
        expect(try server.transaction(original["id"]), is: original)
    }

    @Test(arguments: ["title", "amount", "date", "direction"])
    func aRequiredFieldCannotBeCleared(field: String) throws {
        let original = try server.addTransaction("Tram")
        let error = try server.refusal("transaction/update", .object(["id": original["id"], field: .null]))
        #expect(error.code == .validation || error.code == .invalidParams)
        #expect(error.description.contains(field))
        expect(try server.transaction(original["id"]), is: original)
    }
}
