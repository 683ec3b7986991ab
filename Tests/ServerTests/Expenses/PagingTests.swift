import Testing

struct PagingTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private func addRowsWithManyTies() throws {
        var random = SeededRandom(seed: 7)
        for _ in 1...24 {
            let fields: JSON = [
                "date": random.pick(["2026-01-31", "2026-02-01"]), "amount": random.pick(["2", "10"]),
                "direction": random.pick(["in", "out"]),
            ]
            try server.addTransaction(random.pick(["tea", "TEA", "Zoë's \"bar\": a|b"]), fields)
        }
    }

    @Test(arguments: ["date", "amount", "title"], [true, false])
    func cursorsAndOffsetsWalkTheSameRowsThroughTies(sort: String, ascending: Bool) throws {
        try addRowsWithManyTies()
        for filter: JSON in [[:], ["direction": "out"]] {
            let order: JSON = ["sort": .string(sort), "ascending": .bool(ascending), "filter": filter]
            let whole = try server.call("transaction/list", order)
            let rows = whole["rows"].elements
            var cursor = JSON.absent
            for offset in stride(from: 0, to: rows.count, by: 4) {
                let expected = JSON.array(Array(rows.dropFirst(offset).prefix(4)))
                let byOffset = try server.call(
                    "transaction/list", order.merging(["limit": 4, "offset": .integer(offset)]))
                let byCursor = try server.call("transaction/list", order.merging(["limit": 4, "after": cursor]))
                for page in [byOffset, byCursor] {
                    expect(page["rows"], is: expected)
                    expect(page["summary"]["count"], is: .integer(rows.count))
                    expect(page["summary"]["totals"], is: whole["summary"]["totals"])
                }
                cursor = byCursor["summary"]["nextCursor"]
            }
            expect(cursor, is: .null)
        }
    }

    @Test func aCursorOutlivesItsRowAndIgnoresNewerOnes() throws {
        for title in ["A", "B", "C", "D"] { try server.addTransaction(title) }
        let page = try server.call("transaction/list", ["limit": 2])
        try server.call("transaction/delete", ["ids": page["rows"].each("id")])
        try server.addTransaction("E")
        expect(try server.titles(["after": page["summary"]["nextCursor"]]), is: ["B", "A"])
    }

    @Test func aPageAfterACursorHasTheTotalsOfItsOwnFilterAsTheyAreNow() throws {
        for title in ["Tea", "Tea", "Bread"] { try server.addTransaction(title) }
        let cursor = try server.call("transaction/list", ["limit": 1])["summary"]["nextCursor"]
        func count(_ filter: JSON) throws -> JSON {
            try server.call("transaction/list", ["after": cursor, "filter": filter])["summary"]["count"]
        }
        expect(try count([:]), is: 3)
        expect(try count(["text": "tea"]), is: 2)
        try server.addTransaction("Tea")
        expect(try count(["text": "tea"]), is: 3)
    }

    @Test(arguments: [3, 1_000_000_000_000, Int.max])
    func anOffsetPastTheEndGivesNoRows(offset: Int) throws {
        for title in ["A", "B", "C"] { try server.addTransaction(title) }
        let page = try server.call("transaction/list", ["offset": .integer(offset)])
        expect(page["rows"], is: [])
        expect(page["summary"], has: ["count": 3, "nextCursor": .null])
    }

    @Test func badPagingIsRefused() throws {
        for title in ["A", "B"] { try server.addTransaction(title) }
        let cursor = try server.call("transaction/list", ["limit": 1])["summary"]["nextCursor"]
        try server.expectInvalid("limit", "transaction/list", ["limit": -1])
        try server.expectInvalid("offset", "transaction/list", ["offset": -1])
        try server.expectInvalid("after", "transaction/list", ["after": "not a cursor"])
        try server.expectInvalid("after", "transaction/list", ["after": cursor, "sort": "amount"])
        let code = try server.refusal("transaction/list", ["after": cursor, "offset": 1]).code
        #expect(code == .validation || code == .invalidParams)
    }

    @Test func aPageIs100RowsAndAtMost10000() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.insertTransactions(count: 101)
        #expect(try server.titles().elements.count == 100)
        #expect(try server.titles(["limit": 10_000]).elements.count == 101)
        try server.expectError(.limit, "transaction/list", ["limit": 10_001])
        try server.expectError(.limit, "category/detail", ["categoryId": .null, "limit": 10_001])
    }
}
