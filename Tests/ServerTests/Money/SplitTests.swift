import Testing

struct SplitTests {
    private let server: Server
    private let food: JSON
    private let home: JSON
    private let shop: JSON

    init() throws {
        server = try Server()
        food = try server.addCategory("Food")["id"]
        home = try server.addCategory("Home")["id"]
        let splits: JSON = [
            .split("7", food), .split("4", home, ["notes": "Soap"]), .split("1", food, ["direction": "in"]),
        ]
        shop = try server.addTransaction("Shop", ["amount": "10", "splits": splits])["id"]
    }

    @Test func areReadBackInOrder() throws {
        let read = try server.transaction(shop)
        expect(read["categoryId"], is: .null)
        let lines = read["splits"].elements.map { $0.line(["amount", "direction", "categoryName", "notes"]) }
        #expect(lines == ["7.00 out Food null", "4.00 out Home Soap", "1.00 in Food null"])
    }

    @Test func aCategoryFilterTotalsOnlyTheMatchingSplits() throws {
        let summary = try server.call("transaction/list", ["filter": ["categoryId": food]])["summary"]
        expect(summary, has: ["count": 1, "totals": .totals(spent: "6.00")])
        expect(try server.totals(), is: .totals(spent: "10.00"))
        expect(try server.titles(["filter": ["categoryId": .null]]), is: [])
    }

    @Test func mustAddUp() throws {
        let before = try server.revision()
        try server.expectInvalid("splits", "transaction/create", .transaction("X", ["splits": [.split("0.99", food)]]))
        try server.expectInvalid("splits", "transaction/update", ["id": shop, "amount": "11"])
        try server.expectError(.validation, "transaction/update", ["id": shop, "splits": [.split("10"), .split("0")]])
        try server.expectError(
            .validation, "transaction/update", ["id": shop, "splits": [.split("9.995"), .split("0.005")]])
        try server.expectError(.notFound, "transaction/update", ["id": shop, "splits": [.split("10", .unusedID)]])
        expect(try server.revision(), is: before)
    }

    @Test func areAtMostFiveHundred() throws {
        func params(_ count: Int) -> JSON {
            ["id": shop, "amount": .integer(count), "splits": .array(Array(repeating: .split("1"), count: count))]
        }
        try server.expectError(.limit, "transaction/update", params(501))
        #expect(try server.call("transaction/update", params(500))["transaction"]["splits"].elements.count == 500)
    }

    @Test func aChangeToThemRaisesTheVersionAndTheSameOnesDoNot() throws {
        let before = try server.transaction(shop)["version"]
        let change: JSON = ["splits": [.split("5", food), .split("5", home)]]
        let changed = try server.updateTransaction(shop, change)
        let revision = try server.revision()
        #expect(changed["version"].isAfter(before))
        expect(try server.updateTransaction(shop, change), is: changed)
        expect(try server.revision(), is: revision)
    }

    @Test func oneCategoryReplacesThemOnlyWhenAskedTo() throws {
        try server.expectError(.validation, "transaction/update", ["id": shop, "categoryId": food])
        try server.expectError(.validation, "transaction/assignCategory", ["ids": [shop], "categoryId": food])
        let whole: JSON = ["categoryId": food, "splits": []]
        expect(try server.updateTransaction(shop, whole), has: whole)
        expect(try server.updateTransaction(shop, ["splits": [.split("4"), .split("6")]])["categoryId"], is: .null)
    }

    @Test(arguments: ["cascade", "nullify", "reassign"])
    func deletingACategoryKeepsTheTransaction(rule: String) throws {
        try server.expectError(.denied, "category/delete", ["id": food, "rule": "deny"])
        let target: JSON = rule == "reassign" ? home : .null
        let params: JSON = ["id": food, "rule": .string(rule), "reassignTo": rule == "reassign" ? home : .absent]
        expect(try server.call("category/delete", params)["affected"], is: 1)
        expect(try server.transaction(shop)["splits"].each("categoryId"), is: [target, home, target])
    }

    @Test func requireCategoryLooksAtEachSplit() throws {
        try server.call("settings/update", ["requireCategory": true])
        try server.expectInvalid(
            "categoryId", "transaction/update", ["id": shop, "splits": [.split("4", food), .split("6")]])
        expect(try server.updateTransaction(shop, ["title": "Mart"])["title"], is: "Mart")
    }

    @Test func aRemainderLeftByPlainSQLIsUncategorised() throws {
        let file = try StoreFile()
        let server = try Server(file)
        let food = try server.addCategory("Food")["id"]
        try server.addTransaction("Shop", ["amount": "3", "splits": [.split("1", food), .split("2", food)]])
        try file.executeInShell("UPDATE transactions SET amount = -350")
        expect(try server.totals(["categoryId": .null]), is: .totals(spent: "0.50"))
        expect(try server.totals(), is: .totals(spent: "3.50"))
    }
}
