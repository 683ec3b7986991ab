import Testing

struct CategoryQueryTests {
    private let server: Server
    private let food: JSON
    private let lunch: JSON
    private let loose: JSON

    init() throws {
        server = try Server()
        try server.addCategory("Travel")
        food = try server.addCategory("Food")
        try server.addCategory("Out", ["parentId": food["id"]])
        lunch = try server.addTransaction("Lunch", ["amount": "12", "categoryName": "Out"])
        loose = try server.addTransaction("Loose", ["amount": "7"])
        try server.addTransaction("Milk", ["amount": "2", "date": "2026-03-05", "categoryId": food["id"]])
        try server.addTransaction("Bread", ["amount": "3", "date": "2026-03-04", "categoryId": food["id"]])
    }

    @Test func theListGivesEachCategoryItsOwnMoney() throws {
        let list = try server.call("category/list")
        expect(list["rows"].each("path"), is: ["Food", "Food:Out", "Travel"])
        expect(list["rows"].each("transactionCount"), is: [2, 1, 0])
        expect(list["rows"].each("totals"), is: [.totals(spent: "5.00"), .totals(spent: "12.00"), []])
        expect(list["rows"][0], has: food)
        expect(list["summary"]["count"], is: 3)
    }

    /// A space sorts before a colon, so comparing whole paths would part `Food` from its child.
    @Test func childrenFollowTheirParent() throws {
        try server.addCategory("Food bank")
        expect(try server.categoryPaths(), is: ["Food", "Food:Out", "Food bank", "Travel"])
    }

    @Test func detailPagesNewestFirst() throws {
        try server.updateTransaction(lunch["id"], ["categoryId": food["id"]])
        let params: JSON = ["categoryId": food["id"], "limit": 2]
        let first = try server.call("category/detail", params)
        expect(first["rows"].each("title"), is: ["Milk", "Bread"])
        expect(first["summary"], has: ["count": 3, "totals": .totals(spent: "17.00")])
        expect(first["summary"]["category"], has: food)
        for rest: JSON in [["after": first["summary"]["nextCursor"]], ["offset": 2]] {
            let second = try server.call("category/detail", params.merging(rest))
            expect(second["rows"].each("title"), is: ["Lunch"])
            expect(second["summary"]["nextCursor"], is: .null)
        }
    }

    @Test func detailOfNullIsTheUncategorised() throws {
        let detail = try server.call("category/detail", ["categoryId": .null])
        expect(detail["rows"], is: [loose])
        expect(detail["summary"], has: ["category": .null, "count": 1, "totals": .totals(spent: "7.00")])
    }

    @Test func thePickerMarksTheTransactionsCategory() throws {
        let picker = try server.call("category/picker", ["transactionId": lunch["id"]])
        expect(picker["rows"].each("path"), is: ["Food", "Food:Out", "Travel"])
        expect(picker["rows"].each("selected"), is: [false, true, false])
        expect(picker["rows"][0], has: food)
        expect(picker["summary"]["transaction"], is: lunch)
        let unmarked = try server.call("category/picker", ["transactionId": loose["id"]])
        expect(unmarked["rows"].each("selected"), is: [false, false, false])
    }

    @Test func anUnknownSubjectIsNotFound() throws {
        try server.expectError(.notFound, "category/detail", ["categoryId": .unusedID])
        try server.expectError(.notFound, "category/picker", ["transactionId": .unusedID])
    }
}
