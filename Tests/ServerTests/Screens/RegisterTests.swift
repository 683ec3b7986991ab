import Testing

struct RegisterTests {
    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
    }

    @Test func aBackdatedRowMovesTheBalancesAboveIt() throws {
        try server.addAccount("Card", ["openingBalance": "-50"])
        try server.addTransaction("Tea", ["amount": "3", "accountName": "Card"])
        try server.addTransaction("Pay", ["amount": "100", "direction": "in"])
        try server.addTransaction("Tea", ["amount": "4", "accountName": "Card"])
        let view = try server.openView("transaction/list", ["runningBalance": true, "filter": ["text": "tea"]])
        expect(view.rows.each("balance"), is: ["-57.00", "-53.00"])
        try server.addTransaction("Bus", ["amount": "10", "accountName": "Card", "date": "2020-01-01"])
        expect(view.rows.each("balance"), is: ["-67.00", "-63.00"])
        expect(try server.rows("transaction/list", ["limit": 1]).each("balance"), is: [.null])
    }

    @Test(arguments: [
        ("2026-03-12", false, "10b"), ("2026-03-12", true, "10a"), ("2026-03-16", false, "20"),
        ("2026-03-15", false, "10b"),
        ("0001-01-01", false, "01"), ("9999-12-31", true, "30"),
    ])
    func opensAtTheFirstRowOfTheNearestDay(date: String, ascending: Bool, title: String) throws {
        for title in ["01", "10a", "10b", "20", "30"] {
            try server.addTransaction(title, ["date": "2026-03-\(title.prefix(2))"])
        }
        let params: JSON = ["around": ["date": .string(date)], "ascending": .bool(ascending), "limit": 1]
        expect(try server.titles(params), is: [.string(title)])
    }

    @Test func aPageAroundARowStaysOnItAndLeadsOn() throws {
        let ids = try (1...9).map { try server.addTransaction("\($0)", ["date": "2026-03-0\($0)"])["id"] }
        let view = try server.openView("transaction/list", ["around": ["id": ids[4]], "limit": 3])
        try server.addTransaction("new", ["date": "2026-04-01"])
        expect(view.rows.each("title"), is: ["6", "5", "4"])
        expect(view.summary, has: ["offset": 4])
        let next = try server.call("transaction/list", ["after": view.summary["nextCursor"], "limit": 1])
        expect([next["rows"][0]["title"], next["summary"]["offset"]], is: ["3", .null])
        // A row that the filter leaves out still has a place.
        let others: JSON = ["ids": [ids[0], ids[3], ids[5], ids[8]]]
        expect(try server.titles(["around": ["id": ids[4]], "filter": others, "limit": 2]), is: ["6", "4"])
        expect(try server.titles(["around": ["date": "2026-03-01"], "filter": ["ids": []]]), is: [])
    }

    @Test func aSplitInTwoMatchingCategoriesMovesAnAnchoredPageByOne() throws {
        for path: JSON in ["Food:A", "Food:B"] { try server.call("category/create", ["path": path]) }
        let anchor = try server.addTransaction("Tea", ["categoryName": "A"])["id"]
        let view = try server.openView(
            "transaction/list", ["filter": ["categoryName": "Food"], "around": ["id": anchor], "limit": 1])
        let splits: JSON = [["amount": "1", "categoryName": "A"], ["amount": "1", "categoryName": "B"]]
        try server.addTransaction("Market", ["amount": "2", "splits": splits])
        expect([view.rows.each("title"), view.summary["offset"]], is: [["Tea"], 1])
    }

    @Test(arguments: [false, true])
    func aFarOffsetFindsTheSameRowsAsAWalk(ascending: Bool) throws {
        try server.addAccount("Card")
        try file.execute(
            """
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 24000)
            INSERT INTO transactions (title, amount, date, account_key)
            SELECT i, -1, date('2020-01-01', (i * 7 % 900) || ' days'), 1 + i % 2 FROM n
            """)
        for filter: JSON in [[:], ["accountName": "Card", "startDate": "2020-01-09", "endDate": "2022-06-01"]] {
            for offset: JSON in [10_000, 11_111, 23_998, 24_000] {
                let params: JSON = ["offset": offset, "limit": 30, "ascending": .bool(ascending)]
                // No row is a transfer, but the sums by day cannot tell.
                let walked = try server.titles(params.merging(["filter": filter.merging(["transfer": false])]))
                expect(try server.titles(params.merging(["filter": filter])), is: walked)
            }
        }
    }

    @Test func refusesAnAnchorThatIsNotOnePlace() throws {
        try server.expectInvalid("around", "transaction/list", ["around": [:]])
        try server.expectInvalid("around", "transaction/list", ["around": ["date": "2026-03-01", "id": .unusedID]])
        try server.expectInvalid("around", "transaction/list", ["around": ["date": "2026-03-01"], "offset": 5])
        try server.expectInvalid("date", "transaction/list", ["around": ["date": "March"]])
        try server.expectError(.notFound, "transaction/list", ["around": ["id": .unusedID]])
    }
}
