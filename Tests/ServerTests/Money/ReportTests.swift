import Testing

struct ReportTests {
    private let server: Server

    init() throws {
        server = try Server()
        let food = try server.addCategory("Food")["id"]
        let fruit = try server.addCategory("Fruit", ["parentId": food])["id"]
        try server.addTransaction(
            "Cafe", ["amount": "5", "date": "2025-12-25", "categoryId": food, "tags": ["a", "b"]])
        let splits: JSON = [.split("10", fruit), .split("10", fruit), .split("1", food)]
        try server.addTransaction("Mart", ["amount": "21", "date": "2026-01-24", "splits": splits, "tags": ["a"]])
        try server.addTransaction("Cafe", ["amount": "2", "date": "2026-01-25"])
    }

    @Test func aCategoryHoldsItsOwnMoneyAndTheLargestComesFirst() throws {
        let rows = try server.lines("report/spending", ["groupBy": ["category"]], "categoryName", "spent", "count")
        expect(rows, is: ["Fruit 20.00 1", "Food 6.00 2", "null 2.00 1"])
    }

    @Test func timeOrdersRowsBeforeSpendingDoes() throws {
        let rows = try server.lines("report/spending", ["groupBy": ["title", "year"]], "year", "title", "spent")
        expect(rows, is: ["2025 Cafe 5.00", "2026 Mart 21.00", "2026 Cafe 2.00"])
    }

    @Test func aMonthFromPaydayIsNamedAfterItsStart() throws {
        let rows = try server.lines("report/spending", ["groupBy": ["month"], "monthStartDay": 25], "month", "spent")
        expect(rows, is: ["2025-12 26.00", "2026-01 2.00"])
    }

    @Test func moneyCountsUnderEachTagButOnceInTheTotals() throws {
        expect(
            try server.lines("report/spending", ["groupBy": ["tag"]], "tag", "spent"),
            is: ["a 26.00", "b 5.00", "null 2.00"])
        expect(
            try server.call("report/spending", ["groupBy": ["tag"]])["summary"]["totals"], is: .totals(spent: "28.00"))
    }

    @Test func refusesBadParams() throws {
        let groupings: [JSON] = [[], ["week"], ["month", "month"], ["month", "tag", "title"]]
        for grouping in groupings { try server.expectError(.validation, "report/spending", ["groupBy": grouping]) }
        for day in [0, 29] {
            try server.expectInvalid(
                "monthStartDay", "report/spending", ["groupBy": ["month"], "monthStartDay": .integer(day)])
        }
    }
}
