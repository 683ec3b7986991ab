import Testing

struct RandomFigureTests {
    private static let groupings = ["category", "month", "year", "account", "tag", "title"]

    @Test(arguments: [1, 2, 3] as [UInt64])
    func everyFigureEqualsAnIndependentSum(seed: UInt64) throws {
        let keeper = try RandomBookkeeper(seed: seed)
        let server = keeper.server
        let views = [
            try server.openView("account/list"), try server.openView("budget/status", ["month": "2026-02"]),
            try server.openView("report/spending", ["groupBy": ["category", "month"]]),
        ]

        for round in 0..<12 {
            for _ in 1...6 { try keeper.write() }
            for _ in 1...3 { try keeper.writeInSQL() }
            try keeper.write()
            try keeper.undoOrRedo()

            let books = try Books(keeper.database)
            try expectRows(server, "account/list", [:], books.accountRows())
            try expectRows(server, "category/list", [:], books.categoryRows())
            for filter in [[:], try keeper.filter(), try keeper.filter()] {
                let expected = books.summary(filter)
                let summary = try server.call("transaction/list", ["filter": filter, "limit": 0])["summary"]
                try #require(summary.members(like: expected) == expected, "\(filter)")
            }
            let grouping = Self.groupings[round % Self.groupings.count]
            try checkReport(keeper, books, groupBy: [grouping], filter: [:])
            let other = keeper.random.pick(Self.groupings.filter { $0 != grouping })
            try checkReport(keeper, books, groupBy: [grouping, other], filter: keeper.filter())
            try checkBudgets(keeper, books)
        }

        for view in views { try server.expectCurrent(view) }
        #expect(keeper.accepted.isSuperset(of: ["SQL", "history/undo", "transfer/create", "budget/set"]))
    }

    private func checkReport(_ keeper: RandomBookkeeper, _ books: Books, groupBy: [String], filter: JSON) throws {
        let day = keeper.random.pick([1, 1, 15, 28])
        let params: JSON = ["groupBy": .strings(groupBy), "filter": filter, "monthStartDay": .integer(day)]
        let expected = books.reportRows(groupBy: groupBy, filter: filter, monthStartDay: day)
        let summary = try expectRows(keeper.server, "report/spending", params, expected)
        try #require(summary["totals"] == books.summary(filter)["totals"], "\(params)")
    }

    private func checkBudgets(_ keeper: RandomBookkeeper, _ books: Books) throws {
        let (month, day) = (keeper.random.pick(RandomBookkeeper.months), keeper.random.pick([1, 15]))
        let params: JSON = ["month": .string(month), "monthStartDay": .integer(day)]
        try expectRows(keeper.server, "budget/status", params, books.budgetRows(month: month, monthStartDay: day))
    }

    /// Compares in any order, and returns the summary.
    @discardableResult
    private func expectRows(_ server: Server, _ query: String, _ params: JSON, _ expected: [JSON]) throws -> JSON {
        let result = try server.call(query, params)
        let rows = result["rows"].elements
        let actual = Set(rows.map { $0.members(like: expected.first ?? $0) })
        let (missing, extra) = (Set(expected).subtracting(actual), actual.subtracting(expected))
        try #require(missing == extra, "\(query) \(params)")
        try #require(Set(rows.map { $0["id"] }).count == expected.count, "\(query) \(params)")
        return result["summary"]
    }
}
