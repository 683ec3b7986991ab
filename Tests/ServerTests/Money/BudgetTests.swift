import Testing

struct BudgetTests {
    private let server: Server
    private let food: JSON

    init() throws {
        server = try Server()
        food = try server.addCategory("Food")["id"]
    }

    @Test func holdsUntilTheNextOneSet() throws {
        try set("50", from: "2026-02")
        try set("100", from: "2026-02")
        try set(.null, from: "2026-06")
        try set("0", from: "2026-04")
        let months: [JSON] = ["2026-01", "2026-03", "2026-04", "2026-06"]
        let budgeted = try months.map { try server.lines("budget/status", ["month": $0], "budgeted") }
        expect(.array(budgeted), is: [[], ["100.00"], ["0.00"], []])
    }

    @Test func followsDescendantsAndRefundsInItsOwnCurrency() throws {
        try set("10", from: "2026-03")
        let view = try server.openView("budget/status", ["month": "2026-03"])
        let fruit = try server.addCategory("Fruit", ["parentId": food])["id"]
        let euros = try server.addAccount("Euros", ["currency": "EUR"])
        try server.addTransaction("Figs", ["amount": "15", "categoryId": fruit])
        try server.addTransaction("Refund", ["amount": "2", "direction": "in", "categoryId": food])
        try server.addTransaction("Abroad", ["categoryId": food, "accountId": euros])
        expect(view.rows[0], has: ["categoryName": "Food", "currency": "USD", "spent": "13.00", "remaining": "-3.00"])
        try server.call("category/delete", ["id": food])
        expect(view.rows, is: [])
    }

    @Test func saysHowMuchOfABudgetIsUsed() throws {
        try set("30", from: "2026-03")
        try server.addTransaction("Figs", ["amount": "10", "date": "2026-03-02", "categoryId": food])
        try server.addTransaction("Feast", ["amount": "31", "date": "2026-04-02", "categoryId": food])
        try server.addTransaction(
            "Refund", ["amount": "5", "direction": "in", "date": "2026-05-02", "categoryId": food])
        let status = try server.call("budget/status", ["month": "2026-03", "endMonth": "2026-06"])
        expect(status["rows"].each("used"), is: [333, 1000, 0, 0])
        expect(status["summary"]["totals"].each("used"), is: [333, 1000, 0, 0])
    }

    @Test func refusesBadValues() throws {
        let good: JSON = ["categoryId": food, "amount": "1", "startMonth": "2026-03"]
        try server.expectInvalid("amount", "budget/set", good.merging(["amount": "-1"]))
        try server.expectInvalid("amount", "budget/set", good.merging(["amount": "0.5", "currency": "JPY"]))
        try server.expectInvalid("startMonth", "budget/set", good.merging(["startMonth": "2026-13"]))
        try server.expectError(.notFound, "budget/set", good.merging(["categoryId": .unusedID]))
        try server.expectError(.invalidParams, "budget/set", good.merging(["amount": .absent]))
        try server.expectInvalid("month", "budget/status", ["month": "March"])
    }

    private func set(_ amount: JSON, from month: JSON) throws {
        try server.call("budget/set", ["categoryId": food, "amount": amount, "startMonth": month])
    }
}
