import Testing

struct RandomFigureTests {
    private static let groupings = ["category", "month", "year", "account", "tag", "title", "day"]

    @Test(arguments: SeededRandom.seeds(3))
    func everyFigureEqualsAnIndependentSum(seed: UInt64) throws {
        let keeper = try RandomBookkeeper(seed: seed)
        let server = keeper.server
        let views = [
            try server.openView("account/list"), try server.openView("budget/status", ["month": "2026-02"]),
            try server.openView("report/spending", ["groupBy": ["category", "month"], "convert": true]),
        ]
        for round in 0..<14 {
            for _ in 1...6 { try keeper.write() }
            try keeper.write(["budget/set", "budget/move", "rate/set", "transfer/create"][round % 4])
            for _ in 1...3 { try keeper.writeInSQL() }
            try keeper.write()
            try keeper.undoOrRedo()

            let books = try Books(keeper.database)
            for filter in [[:], try keeper.filter(), try keeper.filter()] {
                try checkList(keeper, books, filter: filter)
                try expectRows(server, "category/list", ["filter": filter], books.categoryRows(filter: filter))
            }
            let grouping = Self.groupings[round % Self.groupings.count]
            try checkReport(keeper, books, groupBy: [grouping], filter: [:])
            let other = keeper.random.pick(Self.groupings.filter { $0 != grouping })
            try checkReport(keeper, books, groupBy: [grouping, other], filter: keeper.filter())
            try checkBudgets(keeper, books)
            try checkBalances(keeper, books)
        }
        for view in views { try server.expectCurrent(view) }
        #expect(keeper.accepted.isSuperset(of: ["SQL", "history/undo", "transfer/create", "budget/set", "rate/set"]))
    }

    private func checkList(_ keeper: RandomBookkeeper, _ books: Books, filter: JSON) throws {
        let params: JSON = [
            "filter": filter, "runningBalance": true, "sort": keeper.random.pick(["date", "amount", "title"]),
            "ascending": .bool(keeper.random.oneIn(2)),
        ]
        let list = try keeper.server.call("transaction/list", params.merging(["limit": 1_000]))
        let (rows, expected, balances) = (list["rows"].elements, books.summary(filter), books.runningBalances)
        try #require(list["summary"].members(like: expected) == expected, "\(filter)")
        try #require(Set(rows.map { $0["id"] }) == Set(books.parts(matching: filter).map { $0.transaction["id"] }))
        try #require(rows.allSatisfy { $0["balance"] == balances[$0["id"]] }, "\(params)")
        guard !rows.isEmpty else { return }

        let (position, limit) = (keeper.random.number(in: 0...rows.count - 1), keeper.random.number(in: 1...6))
        let around = params.merging(["around": ["id": rows[position]["id"]], "limit": .integer(limit)])
        let page = try keeper.server.call("transaction/list", around)
        let offset = max(0, min(position - limit / 2, rows.count - limit))
        try #require(page["summary"]["offset"].integer == offset, "\(around)")
        try #require(page["rows"].elements == Array(rows[offset...].prefix(limit)), "\(around)")
    }

    private func checkReport(_ keeper: RandomBookkeeper, _ books: Books, groupBy: [String], filter: JSON) throws {
        let params: JSON = [
            "groupBy": .strings(groupBy), "filter": filter, "monthStartDay": keeper.random.pick([1, 1, 15, 28]),
            "categoryDepth": keeper.random.pick([.absent, 1, 2]), "convert": .bool(keeper.random.oneIn(2)),
        ]
        let expected = books.report(params)
        let summary = try expectRows(keeper.server, "report/spending", params, expected.rows)
        try #require(summary["totals"] == expected.totals, "\(params)")

        let rows = try keeper.server.rows("report/spending", params).elements
        let firstKey =
            groupBy.count == 1
            ? "currency" : ["category": "categoryId", "account": "accountId"][groupBy[0]] ?? groupBy[0]
        for (share, key) in [("share", "currency"), ("shareOfGroup", firstKey)] {
            for rivals in Dictionary(grouping: rows, by: { [$0["currency"], $0[key]] }).values {
                try check(share, of: rivals)
            }
        }
    }

    /// Shares add up to a thousand, and each is within one of its exact value.
    private func check(_ share: String, of rows: [JSON]) throws {
        let spent = rows.map { max(0, Int($0["spent"].string?.filter { $0 != "." } ?? "") ?? 0) }
        let shares = rows.compactMap { $0[share].integer }
        let total = spent.reduce(0, +)
        try #require(shares.reduce(0, +) == (total > 0 ? 1_000 : 0), "\(rows)")
        try #require(zip(shares, spent).allSatisfy { abs($0 * total - $1 * 1_000) < max(1, total) }, "\(rows)")
    }

    private func checkBudgets(_ keeper: RandomBookkeeper, _ books: Books) throws {
        let months = RandomBookkeeper.months + ["2026-03"]
        let (first, day) = (keeper.random.pick(months), keeper.random.pick([1, 15]))
        let params: JSON = ["month": .string(first), "endMonth": "2026-03", "monthStartDay": .integer(day)]
        let rows = books.budgetRows(months: months, monthStartDay: day).filter { $0["month"].string ?? "" >= first }
        try expectRows(keeper.server, "budget/status", params, rows)
    }

    private func checkBalances(_ keeper: RandomBookkeeper, _ books: Books) throws {
        let day = keeper.date()
        try expectRows(
            keeper.server, "account/list", ["date": .string(day), "convert": true], books.accountRows(on: day))
        let converts = keeper.random.oneIn(2)
        let params: JSON = [
            "startDate": "2025-12-20", "endDate": "2026-02-14", "interval": "month", "convert": .bool(converts),
        ]
        let rows = ["2025-12-31", "2026-01-31", "2026-02-14"].flatMap { books.balanceRows(on: $0, converts: converts) }
        try expectRows(keeper.server, "report/balance", params, rows)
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
