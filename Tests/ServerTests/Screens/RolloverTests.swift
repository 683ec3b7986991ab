import Testing

struct RolloverTests {
    private let server: Server

    init() throws {
        server = try Server()
        for path: JSON in ["Food:Cafes", "Fun"] { try server.call("category/create", ["path": path]) }
    }

    @Test(arguments: [("none", ["0", "0", "0"]), ("surplus", ["0", "30", "0"]), ("all", ["0", "30", "-20"])])
    func aMonthHandsOnWhatItsRolloverSays(rollover: String, carried: [String]) throws {
        try set("Fun", "100", ["rollover": .string(rollover)])
        try server.addTransaction("x", ["amount": "70", "categoryName": "Fun", "date": "2026-01-09"])
        try server.addTransaction("x", ["amount": "150", "categoryName": "Fun", "date": "2026-02-09"])
        expect(try figures("carried", through: "2026-03"), is: .strings(carried.map { $0 + ".00" }))
        expect(try server.rows("budget/status", ["month": "2026-03"])[0], has: ["carried": "\(carried[2]).00"])
    }

    @Test func aPauseEndsTheCarryAndLaterMonthsKeepWhatTheyHad() throws {
        try set("Fun", "100", ["rollover": "all"])
        try set("Fun", "200", ["startMonth": "2026-03"])
        try set("Fun", .null, ["startMonth": "2026-02", "endMonth": "2026-03"])
        expect(try figures("available", through: "2026-05"), is: ["100.00", "200.00", "400.00"])
    }

    @Test func aMoveChangesOneMonthAndDoesNotPinTheNext() throws {
        try set("Fun", "100")
        try server.call("budget/move", move("30", in: "2026-02"))
        expect(try figures("budgeted", through: "2026-03"), is: ["100.00", "30.00", "70.00", "100.00"])
        try set("Fun", "150", ["rollover": "all"])
        expect(try figures("available", through: "2026-03"), is: ["150.00", "30.00", "270.00", "420.00"])
        try set("Fun", .null)
        expect(try figures("categoryName", through: "2026-03"), is: ["Food"])
    }

    @Test func aRolloverCanBeChangedAlone() throws {
        try server.expectInvalid(
            "amount", "budget/set", ["categoryName": "Fun", "startMonth": "2026-01", "rollover": "all"])
        try set("Fun", "100")
        try set("Fun", .absent, ["startMonth": "2026-02", "rollover": "surplus"])
        expect(try figures("available", through: "2026-03"), is: ["100.00", "100.00", "200.00"])
    }

    @Test func totalsLeaveOutABudgetThatAnotherCovers() throws {
        try set("Cafes", "20")
        try set("Fun", "5")
        try set("Food", "100", ["startMonth": "2026-02"])
        try server.addTransaction("Tea", ["categoryName": "Cafes", "date": "2026-02-01"])
        let totals = try server.call("budget/status", ["month": "2026-01", "endMonth": "2026-02"])["summary"]["totals"]
        expect(totals.each("budgeted"), is: ["25.00", "105.00"])
        expect(totals[1], has: ["month": "2026-02", "spent": "1.00", "available": "104.00"])
    }

    @Test func refusesWhatCannotBeDone() throws {
        try set("Fun", "100")
        try server.expectInvalid("amount", "budget/move", move("100.01", in: "2026-02"))
        try server.expectInvalid("amount", "budget/move", move("1", in: "2025-12"))
        try server.expectInvalid("amount", "budget/move", move("0", in: "2026-02"))
        let toItself = try server.expectError(
            .validation, "budget/move", move("1", in: "2026-02").merging(["toCategoryName": "fun"]))
        #expect(toItself.fields == ["toCategoryName"])
        let backwards: JSON = ["categoryName": "Fun", "amount": "1", "startMonth": "2026-02", "endMonth": "2026-01"]
        try server.expectInvalid("endMonth", "budget/set", backwards)
        try server.expectInvalid("endMonth", "budget/status", ["month": "2026-02", "endMonth": "2026-01"])
        try server.expectError(.limit, "budget/status", ["month": "0001-01", "endMonth": "9999-12"])
    }

    private func set(_ category: JSON, _ amount: JSON, _ more: JSON = [:]) throws {
        let params: JSON = ["categoryName": category, "amount": amount, "startMonth": "2026-01"]
        try server.call("budget/set", params.merging(more))
    }

    private func move(_ amount: JSON, in month: JSON) -> JSON {
        ["month": month, "fromCategoryName": "Fun", "toCategoryName": "Food", "amount": amount]
    }

    private func figures(_ member: String, through endMonth: JSON) throws -> JSON {
        try server.rows("budget/status", ["month": "2026-01", "endMonth": endMonth]).each(member)
    }
}
