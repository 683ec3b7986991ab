import Testing

struct CategoryDeleteTests {
    private let server: Server
    private let home: JSON
    private let food: JSON
    private let fruit: JSON

    init() throws {
        server = try Server()
        home = try server.addCategory("Home")["id"]
        food = try server.addCategory("Food", ["parentId": home])["id"]
        fruit = try server.addCategory("Fruit", ["parentId": food])["id"]
        try server.addTransaction("Bread", ["categoryId": food])
        try server.addTransaction("Milk", ["categoryId": food])
        try server.addTransaction("Pears", ["categoryId": fruit])
    }

    private func categoryNames() throws -> JSON {
        try server.call("transaction/list", ["ascending": true])["rows"].each("categoryName")
    }

    @Test(arguments: [JSON.absent, .string("nullify")])
    func nullifyKeepsTheTransactions(rule: JSON) throws {
        expect(try server.call("category/delete", ["id": food, "rule": rule])["affected"], is: 2)
        expect(try categoryNames(), is: [.null, .null, "Fruit"])
        expect(try server.categoryPaths(), is: ["Home", "Home:Fruit"])
        expect(try server.totals(["categoryId": .null]), is: .totals(spent: "2.00"))
    }

    @Test func cascadeDeletesOnlyItsOwnTransactions() throws {
        expect(try server.call("category/delete", ["id": food, "rule": "cascade"])["affected"], is: 2)
        expect(try server.titles(), is: ["Pears"])
        expect(try server.categoryPaths(), is: ["Home", "Home:Fruit"])
        expect(try server.totals(), is: .totals(spent: "1.00"))
    }

    @Test func denyBlocksOnlyWhileItHasTransactions() throws {
        try server.expectError(.denied, "category/delete", ["id": food, "rule": "deny"])
        expect(try server.categoryPaths(), is: ["Home", "Home:Food", "Home:Food:Fruit"])
        expect(try server.call("category/delete", ["id": home, "rule": "deny"])["affected"], is: 0)
        expect(try server.categoryPaths(), is: ["Food", "Food:Fruit"])
    }

    @Test func reassignMovesTheTransactions() throws {
        expect(
            try server.call("category/delete", ["id": food, "rule": "reassign", "reassignTo": fruit])["affected"], is: 2
        )
        expect(try categoryNames(), is: ["Fruit", "Fruit", "Fruit"])
        expect(try server.totals(["categoryId": fruit]), is: .totals(spent: "3.00"))
    }

    @Test func aBadRuleDeletesNothing() throws {
        let reassign: JSON = ["id": food, "rule": "reassign"]
        try server.expectInvalid("rule", "category/delete", ["id": food, "rule": "shred"])
        try server.expectInvalid("reassignTo", "category/delete", reassign.merging(["reassignTo": food]))
        try server.expectError(.notFound, "category/delete", reassign.merging(["reassignTo": .unusedID]))
        #expect(try server.refusal("category/delete", reassign).description.contains("reassignTo"))
        expect(try categoryNames(), is: ["Food", "Food", "Fruit"])
    }

    @Test func aClashOfNamesAmongTheNewSiblingsConflicts() throws {
        try server.addCategory("FRUIT", ["parentId": home])
        try server.expectError(.conflict, "category/delete", ["id": food, "rule": "cascade"])
        expect(try categoryNames(), is: ["Food", "Food", "Fruit"])
    }

    @Test func aChildMayTakeThePlaceOfAParentWithItsName() throws {
        try server.updateCategory(fruit, ["name": "Food"])
        try server.call("category/delete", ["id": food])
        expect(try server.call("category/list")["rows"].each("id"), is: [home, fruit])
    }
}
