import Testing

struct DemoTests {
    @Test func hasCategorisedSampleData() throws {
        let server = try Server(arguments: ["--demo"])
        let rows = try server.call("transaction/list")["rows"].elements
        #expect(rows.contains { $0["categoryName"].string != nil })
        #expect(try server.categoryPaths().elements.count > 1)
    }

    @Test func hasACardInTheMiddleOfAMonth() throws {
        let server = try Server(arguments: ["--demo"])
        expect(try server.lines("reconcile/list", [:], "accountName", "holds"), is: ["Card true"])
        expect(try server.rows("duplicate/suggestions").each("dropTitle"), is: ["Dinner out"])
        #expect(try server.rows("inbox/list").each("suggestion").each("title").elements.contains("Freshway"))
    }

    @Test func hasRatesAndBudgetsThatCarryOver() throws {
        let server = try Server(arguments: ["--demo"])
        let report = try server.call("report/spending", ["groupBy": ["month"], "convert": true])
        expect(report["summary"]["totals"].each("currency"), is: ["USD"])
        let budgets = try server.rows("budget/status", ["month": report["rows"].elements.last?["month"] ?? .absent])
        #expect(budgets.elements.contains { $0["carried"] != "0.00" })
    }

    @Test func looksAhead() throws {
        let server = try Server(arguments: ["--demo"])
        expect(try server.rows("schedule/due")[0], has: ["title": "Home insurance", "isOverdue": true])
        let suggested = try server.rows("schedule/suggestions").each("title").elements
        #expect(suggested.contains("Power and water") && !suggested.contains("Rent"))
    }

    @Test(arguments: ["JPY", "KWD"])
    func worksInAnyCurrency(currency: String) throws {
        let server = try Server(arguments: ["--demo", "--currency", currency])
        #expect(try server.totals().each("currency").elements.contains(.string(currency)))
    }

    @Test func isThrownAwayAndLeavesTheUsersFileAlone() throws {
        let home = try TemporaryFolder()
        let environment = ["HOME": home.path, "OUTLAY_DB": home["real.sqlite"]]
        let first = try Server(arguments: ["--demo"], environment: environment)
        try first.addTransaction("Scribble")
        #expect(try first.process.finish().status == 0)

        let second = try Server(arguments: ["--demo"], environment: environment)
        expect(try second.titles(["filter": ["text": "Scribble"]]), is: [])
        #expect(try home.names() == [])
    }
}
