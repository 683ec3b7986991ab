import Testing

struct TotalsTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func areEmptyWhenNothingMatches() throws {
        let empty: JSON = ["count": 0, "totals": [], "nextCursor": .null]
        expect(try server.call("transaction/list")["summary"], has: empty)
        try server.call("transaction/delete", ["ids": [try server.addTransaction("Gone")["id"]]])
        expect(try server.call("transaction/list")["summary"], has: empty)
    }

    @Test func theCategorysKindDecidesWhichSideMoneyCountsOn() throws {
        try server.addCategory("Clothes")
        try server.addCategory("Salary", ["kind": "income"])
        try server.addTransaction("Coat", ["amount": "80", "categoryName": "Clothes"])
        try server.addTransaction("Refund", ["amount": "30", "direction": "in", "categoryName": "Clothes"])
        try server.addTransaction("Pay", ["amount": "1000", "direction": "in", "categoryName": "Salary"])
        try server.addTransaction("Overpaid", ["amount": "100", "categoryName": "Salary"])
        try server.addTransaction("Lost", ["amount": "5"])
        try server.addTransaction("Found", ["amount": "2", "direction": "in"])
        expect(try server.totals(["categoryName": "Clothes"]), is: .totals(spent: "50.00"))
        expect(try server.totals(["categoryName": "Salary"]), is: .totals(spent: "0.00", income: "900.00"))
        expect(try server.totals(["categoryId": .null]), is: .totals(spent: "5.00", income: "2.00"))
        expect(try server.totals(), is: .totals(spent: "55.00", income: "902.00"))
        expect(try server.totals(["direction": "in"]), is: .totals(spent: "-30.00", income: "1002.00"))
    }

    @Test func followAChangeOfKind() throws {
        let id = try server.addCategory("Sales")["id"]
        try server.addTransaction("Bike", ["amount": "0.05", "direction": "in", "categoryId": id])
        expect(try server.totals(), is: .totals(spent: "-0.05"))
        try server.updateCategory(id, ["kind": "income"])
        expect(try server.totals(), is: .totals(spent: "0.00", income: "0.05"))
    }

    @Test func aFullRefundLeavesZeroNotNothing() throws {
        try server.addCategory("Clothes")
        try server.addTransaction("Coat", ["categoryName": "Clothes"])
        try server.addTransaction("Refund", ["direction": "in", "categoryName": "Clothes"])
        expect(try server.totals(), is: .totals(spent: "0.00"))
    }

    @Test func aRangeMayCutMonthsAtBothEnds() throws {
        let dates = ["2025-12-31", "2026-01-14", "2026-01-15", "2026-02-01", "2026-02-28", "2026-03-10", "2026-03-11"]
        for (power, date) in dates.enumerated() {
            try server.addTransaction("X", ["date": .string(date), "amount": .integer(1 << power)])
        }
        expect(try server.totals(["startDate": "2026-01-15", "endDate": "2026-03-10"]), is: .totals(spent: "60.00"))
        expect(try server.totals(["startDate": "2026-02-01", "endDate": "2026-02-28"]), is: .totals(spent: "24.00"))
        expect(try server.totals(["startDate": "2026-01-02", "endDate": "2026-01-14"]), is: .totals(spent: "2.00"))
        expect(try server.totals(["startDate": "2026-02-02"]), is: .totals(spent: "112.00"))
        expect(try server.totals(["endDate": "2026-02-27"]), is: .totals(spent: "15.00"))
    }

    @Test func stayExactPastWhatADoubleHolds() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.insertTransactions(count: 1_001)
        try file.execute("UPDATE transactions SET amount = -9999999999999")
        expect(try server.totals(), is: .totals(spent: "100099999999989.99"))
        expect(try server.totals(["text": "row"]), is: .totals(spent: "100099999999989.99"))
    }
}
