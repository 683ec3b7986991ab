import Basics
import Expenses
import Foundation
import JSON
import SQLite
import Testing

/// Speed is held by counting SQLite's work at two sizes.
@Suite struct WorkTests {
    @Test func aPageTakesTheSameStatementsWhateverItsSize() throws {
        let fixture = try ExpenseFixture()
        try fixture.fill(rows: 300)
        // The first call also loads the categories, which are then kept.
        try fixture.call("transaction/list")
        let one = try fixture.work { try fixture.call("transaction/list", #"{"limit":1}"#) }
        let many = try fixture.work {
            let rows = try fixture.call("transaction/list", #"{"limit":300}"#)["rows"]?.elements ?? []
            #expect(Set(rows.compactMap { $0["categoryName"]?.string }).count == 20)
        }
        #expect(one.statements == many.statements)
        #expect(many.statements <= 16)
    }

    @Test func aPageAfterACursorAddsUpNoTotalsUntilSomethingIsSaved() throws {
        let fixture = try ExpenseFixture()
        try fixture.fill(rows: 300)
        let first = try fixture.call("transaction/list", #"{"limit":5}"#)
        let next = #"{"limit":5,"after":"\#(try #require(first["summary"]?["nextCursor"]?.string))"}"#
        let reusing = try fixture.work { try fixture.call("transaction/list", next) }
        try fixture.connection.execute("DELETE FROM transactions WHERE key = (SELECT min(key) FROM transactions)")
        let addingUp = try fixture.work {
            let page = try fixture.call("transaction/list", next)
            #expect(page["summary"]?["count"] == .number("299"))
        }
        #expect(reusing.steps + 300 < addingUp.steps)
    }

    @Test func anExactAmountIsFoundAtTheSameCostInALargerTable() throws {
        let fixture = try ExpenseFixture()
        try fixture.call("transaction/create", #"{"title":"Tea","amount":"22.35"}"#)
        try expectNoGrowth(fixture) {
            let page = try fixture.call("transaction/list", #"{"filter":{"minAmount":"22.35","maxAmount":"22.35"}}"#)
            #expect(page["rows"]?.elements?.count == 1)
        }
    }

    @Test func aLargeSaveLeavesNoLongLogForTheNextOne() throws {
        let fixture = try ExpenseFixture()
        let id = try fixture.call("transaction/create", #"{"title":"Tea","amount":"2"}"#)["transaction"]?["id"]?.string
        let path = fixture.folder.path + "/scan.png"
        try Data(repeating: 1, count: 20 << 20).write(to: URL(fileURLWithPath: path))
        // The fixture's own `call` would go on to the upkeep that follows a reply.
        _ = try fixture.session.call(
            "receipt/attach", params: json(#"{"transactionId":"\#(id ?? "")","path":"\#(path)"}"#))
        #expect(fixture.connection.logLength < 10)
    }

    @Test func aSearchTakesFewerStepsThanTheTableHasRows() throws {
        let fixture = try ExpenseFixture()
        try fixture.fill(rows: 20_490)
        let search = #"{"filter":{"search":"absent"}}"#
        try fixture.call("transaction/list", search)
        #expect(try fixture.work { try fixture.call("transaction/list", search) }.steps < 5000)
    }

    @Test func theLogOfALargeStepIsPrunedOverSeveralSaves() throws {
        let fixture = try ExpenseFixture()
        try fixture.fill(rows: 12_000)
        try fixture.connection.execute("PRAGMA synchronous = OFF")
        var oldestEntries: [Int] = []
        for number in 1...1030 {
            try fixture.call("category/create", #"{"name":"new \#(number)"}"#)
            oldestEntries.append(try fixture.connection.count("SELECT min(revision) FROM outlay_changes"))
        }
        #expect(zip(oldestEntries, oldestEntries.dropFirst()).allSatisfy { $1 - $0 <= 5000 })
        #expect(try #require(oldestEntries.last) > 12_000)
    }

    @Test func aWriteWithViewsOpenCostsTheSameInALargerTable() throws {
        let fixture = try ExpenseFixture()
        try fixture.call("view/open", #"{"viewId":"a","query":"transaction/list","params":{"limit":50}}"#)
        try fixture.call("view/open", #"{"viewId":"b","query":"category/list"}"#)
        try fixture.call("view/open", #"{"viewId":"c","query":"report/spending","params":{"groupBy":["category"]}}"#)
        try fixture.call("view/open", #"{"viewId":"d","query":"budget/status","params":{"month":"2026-03"}}"#)
        try fixture.call("view/open", #"{"viewId":"e","query":"account/list"}"#)
        try expectNoGrowth(fixture) {
            try fixture.call("transaction/create", #"{"title":"Tea","amount":"2","categoryName":"c1"}"#)
        }
    }

    @Test(arguments: [
        ("transaction/list", #"{"filter":{"text":"tea"}}"#),
        ("transaction/list", #"{"filter":{"tag":"work"},"limit":5}"#),
        ("transaction/list", #"{"filter":{"minAmount":"0.05"},"sort":"amount","limit":5}"#),
        ("report/spending", #"{"groupBy":["tag"]}"#), ("report/spending", #"{"groupBy":["title"]}"#),
        ("tag/list", "{}"),
    ])
    func aCreateUnderAViewThatScansCostsTheSameInALargerTable(query: String, params: String) throws {
        let fixture = try ExpenseFixture()
        try fixture.open(query, params)
        try expectNoGrowth(fixture, afterFilling: WorkTests.tagEverything) {
            let pushes = fixture.pushes.count
            try fixture.call("transaction/create", #"{"title":"Tea","amount":"2","date":"2026-04-01","tags":["work"]}"#)
            #expect(fixture.pushes.count > pushes)
        }
    }

    /// A row that completes a pair starts the search again, and one that does not is only asked after.
    @Test(arguments: [("2", 0), ("7", 1)])
    func aCreateUnderTransferSuggestionsCostsTheSameInALargerTable(amount: String, pushes: Int) throws {
        let fixture = try ExpenseFixture()
        try fixture.call("account/create", #"{"name":"Card"}"#)
        try fixture.call(
            "transaction/create",
            #"{"title":"In","amount":"7","direction":"in","date":"2026-06-01","accountName":"Card"}"#)
        try fixture.open("transfer/suggestions", pushes == 0 ? "{}" : #"{"limit":1}"#)
        try expectNoGrowth(fixture) {
            try fixture.call("transaction/create", #"{"title":"Out","amount":"\#(amount)","date":"2026-06-02"}"#)
        }
        #expect(fixture.pushes.count == pushes * 4)
    }

    @Test func suggestingTransfersIsNotQuadraticInRowsOfOneAmount() throws {
        let steps = try [500, 2000].map { rows in
            let fixture = try ExpenseFixture()
            try fixture.call("account/create", #"{"name":"Card"}"#)
            try fixture.connection.execute(
                """
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(rows))
                INSERT INTO transactions (title, amount, date, account_key)
                SELECT 'Fare', iif(i % 2, 500, -500), '2026-03-01', 1 + i % 2 FROM n
                """)
            return try fixture.work {
                let found = try fixture.call("transfer/suggestions", #"{"limit":5}"#)
                #expect(found["rows"]?.elements?.count == 5)
            }.steps
        }
        #expect(steps[1] < steps[0] * 6, "\(steps)")
    }

    @Test(arguments: ["date", "amount", "title"], ["{}", #"{"categoryName":"c3"}"#, #"{"accountName":"Main"}"#])
    func aPageAfterACursorCostsTheSameInALargerTable(sort: String, filter: String) throws {
        let fixture = try ExpenseFixture()
        try fixture.connection.execute("INSERT INTO accounts (name, currency) VALUES ('Card', 'USD'), ('Cash', 'JPY')")
        let params = #""sort":"\#(sort)","filter":\#(filter),"limit":4"#
        try expectNoGrowth(fixture) {
            let cursor = try #require(fixture.call("transaction/list", "{\(params)}")["summary"]?["nextCursor"]?.string)
            try fixture.call("transaction/list", #"{\#(params),"after":"\#(cursor)"}"#)
        }
    }

    @Test func aSearchReadsEachRowOnce() throws {
        let fixture = try ExpenseFixture()
        try fixture.fill(rows: 4000)
        try fixture.call("transaction/create", #"{"title":"Crème","amount":"2","date":"2020-01-01"}"#)
        let none = try fixture.work { try fixture.call("transaction/list", #"{"filter":{"text":"zzz"}}"#) }
        let one = try fixture.work {
            let found = try fixture.call("transaction/list", #"{"filter":{"text":"creme"}}"#)
            #expect(found["rows"]?.elements?.count == 1)
        }
        #expect(one.steps < none.steps * 5 / 4)
    }

    @Test func anImportTakesStatementsByTheRowOnlyToStageIt() throws {
        let fixture = try ExpenseFixture()
        let path = fixture.folder.path + "/rows.csv"
        let rows = (1...12_000).map { "2026-03-0\(1 + $0 % 9),Shop \($0),-1.00,c\($0 % 3)\n" }
        try ("Date,Payee,Amount,Category\n" + rows.joined()).write(toFile: path, atomically: false, encoding: .utf8)
        let work = try fixture.work { try fixture.call("import/run", #"{"path":"\#(path)"}"#) }
        #expect(work.statements < rows.count + 300)
        // Enough rows that the indexes were rebuilt and the totals counted in bulk.
        #expect(try fixture.call("store/check")["ok"] == true)
        #expect(try fixture.call("transaction/list")["summary"]?["totals"]?.elements?.first?["spent"] == "12000.00")
    }

    @Test func anImportDoesNotLoadEveryCategoryForEachThatItMakes() throws {
        let fixture = try ExpenseFixture()
        let rows = (1...2001).map { "2026-03-01,Shop,-1.00,c\($0)\n" }
        let file = Data(("Date,Payee,Amount,Category\n" + rows.joined()).utf8).base64EncodedString()
        let work = fixture.work {
            let refusal = failure { try fixture.call("import/run", #"{"dataBase64":"\#(file)"}"#) }
            #expect(refusal?.kind == .limit)
        }
        #expect(work.steps < rows.count * 2000)
    }

    private static var tagEverything: [SQL] {
        [
            "INSERT INTO tags (name) SELECT 'work' WHERE NOT EXISTS (SELECT 1 FROM tags)",
            "INSERT OR IGNORE INTO transaction_tags (transaction_key, tag_key) SELECT key, 1 FROM transactions",
        ]
    }

    private func expectNoGrowth(_ fixture: ExpenseFixture, afterFilling more: [SQL] = [], _ body: () throws -> Void)
        throws
    {
        let steps = try [2000, 6000].map { rows in
            try fixture.fill(rows: rows)
            for statement in more { try fixture.connection.execute(statement) }
            // The first run also pays for catching up with the new rows.
            try body()
            return try fixture.work(of: body).steps
        }
        #expect(steps[1] < steps[0] * 3 / 2, "\(steps)")
    }
}
