import Testing

struct SearchTests {
    private let server: Server

    init() throws {
        server = try Server()
        try server.addTransaction("Sam’s ＤＩＮＥＲ", ["amount": "22.30", "notes": "crème\u{A0}brûlée"])
        try server.addTransaction("ｶﾞｽﾄ „Jo`s“", ["amount": "22.30", "direction": "in"])
        try server.addTransaction("Route 66", ["amount": "5"])
    }

    @Test(arguments: [
        ("diner SAM'S", 1), ("sam‘s\u{3000}brulee", 1), ("ガスト", 1), ("\"jo’s\"", 1), ("diner route", 0), ("  ", 3),
        ("%", 0),
        ("22.3", 2), ("22,30", 2), ("-22.30", 1), ("+22.30 jo", 1), ("22", 0), ("５", 1), ("66 5.00", 1), ("22,300", 0),
        ("−$22.30", 1),
    ])
    func findsEveryWordInATextOrAsTheAmount(search: String, count: Int) throws {
        #expect(try server.titles(["filter": ["search": .string(search)]]).elements.count == count)
    }

    @Test func anExactTitleFindsWhatAReportByTitleCounts() throws {
        let food = try server.addCategory("Food")["id"]
        for title in ["route 66", "Route 66 Diner"] { try server.addTransaction(title, ["amount": "1"]) }
        try server.addTransaction(
            "Route 66", ["amount": "3", "splits": [["amount": "2", "categoryId": food], ["amount": "1"]]])

        for row in try server.rows("report/spending", ["groupBy": ["title"]]).elements {
            let list = try server.call("transaction/list", ["filter": ["title": row["title"]]])
            expect(list["summary"]["count"], is: row["count"])
            expect(list["summary"]["totals"].each("spent"), is: [row["spent"]])
        }
        let filter: JSON = ["title": "Route 66", "categoryId": food, "search": "rou"]
        let narrowed = try server.call("transaction/list", ["filter": filter])
        expect(narrowed["rows"].each("amount"), is: ["3.00"])
        expect(narrowed["summary"]["totals"].each("spent"), is: ["2.00"])
    }

    @Test(arguments: ["Caf\u{E9}", "Cafe\u{301}"])
    func anExactTitleFindsBothWaysOfWritingAnAccent(title: String) throws {
        for spelling in ["Caf\u{E9}", "Cafe\u{301}", "Cafe"] { try server.addTransaction(spelling) }
        let list = try server.call("transaction/list", ["filter": ["title": .string(title)]])
        expect(list["summary"]["count"], is: 2)
        #expect(list["rows"].elements.count == 2)
    }

    @Test func looksAtTheBanksTitle() throws {
        try server.call("rule/create", ["match": ["titleContains": "amzn"], "set": ["title": "Books"]])
        try server.call("import/run", .upload("Date,Payee,Amount\n2026-03-02,AMZN MKTP 4471,-9.99\n"))
        expect(try server.titles(["filter": ["search": "mktp books"]]), is: ["Books"])
    }

    @Test(arguments: [
        ("sam's d", "Sam’s ＤＩＮＥＲ"), ("ＲＯＵ", "Route 66"), ("róute\u{A0}6", "Route 66"), ("ガ", "ｶﾞｽﾄ „Jo`s“"),
    ])
    func aTitleIsCompletedAsItIsSearched(prefix: String, title: String) throws {
        expect(try server.rows("transaction/suggest", ["prefix": .string(prefix)]).each("title"), is: [.string(title)])
    }

    @Test func listsTakeNamesAndSayWhichIsWrong() throws {
        let card = try server.addAccount("Card")
        #expect(
            try server.titles(["filter": ["accountNames": ["card", "main"], "categoryNames": [.null]]]).elements.count
                == 3)
        let unknown = try server.expectError(
            .notFound, "transaction/list", ["filter": ["accountNames": ["Main", "Crad"]]])
        #expect(unknown.fields == ["filter.accountNames[1]"])
        try server.expectInvalid(
            "accountNames", "transaction/list", ["filter": ["accountIds": [card], "accountNames": ["Main"]]])
        try server.expectInvalid("statuses[0]", "transaction/list", ["filter": ["statuses": ["open"]]])
        let many = JSON.array(Array(repeating: .unusedID, count: 10_001))
        try server.expectError(.limit, "transaction/list", ["filter": ["ids": many]])
    }

    @Test func aBulkEditFilesTheSplitsOfEveryListedCategory() throws {
        let (food, home, gifts) = try (
            server.addCategory("Food")["id"], server.addCategory("Home")["id"], server.addCategory("Gifts")["id"]
        )
        let splits: JSON = [.split("1", food), .split("2", .null), .split("3", home)]
        let id = try server.addTransaction("Market", ["amount": "6", "splits": splits])["id"]
        try server.call(
            "transaction/updateWhere", ["filter": ["categoryIds": [food, .null]], "set": ["categoryId": gifts]])
        expect(try server.transaction(id)["splits"].each("categoryName"), is: ["Gifts", "Gifts", "Home"])
    }
}
