import Testing

/// A filter that no index serves is answered from packed blocks. With `ids` it is answered by SQL alone, so the two can
/// be held against each other.
struct ScanTests {
    private let file: StoreFile
    private let server: Server

    private static let rowCount = 900

    /// Keys lie 11 apart, so that few rows fill five blocks.
    init() throws {
        file = try StoreFile()
        server = try Server(file)
        try server.addAccount("Card")
        try server.addAccount("Yen", ["currency": "JPY"])
        for path: JSON in ["Food:Café", "Food:Market", "Home"] { try server.call("category/create", ["path": path]) }
        try server.call("category/create", ["path": "Pay", "kind": "income"])
        try file.execute(
            """
            BEGIN;
            INSERT INTO tags (name) VALUES ('work'), ('trip');
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(Self.rowCount)),
            words(number, word) AS (VALUES (0, 'Café Lisboa'), (1, 'CAFE\u{301} 12'), (2, 'Joe’s Straße'), (3, 'ＪＯＥ''S'), (4, '100%_tea'))
            INSERT INTO transactions (key, title, bank_title, notes, amount, date, account_key, category_key, status)
            SELECT i * 11, word || ' ' || (i % 17), iif(i % 4, NULL, 'POS tea ' || i), iif(i % 6, NULL, 'for Zoë'),
                iif(i % 9, -2 - i * 37 % 5000, i * 3), date('2025-01-01', (i / 2 + i * 7 % 40) || ' days'),
                1 + i % 3, nullif(iif(i % 10, i % 7 % 6, 0), 0), iif(i % 8, 'pending', 'cleared')
            FROM n JOIN words ON number = i * 7 % 11 % 5;
            INSERT INTO splits (transaction_key, amount, category_key)
            SELECT key, -1, 2 FROM transactions WHERE key % 110 = 0 AND amount < 0
            UNION ALL SELECT key, amount + 1, nullif(key % 4, 0) FROM transactions WHERE key % 110 = 0 AND amount < 0;
            INSERT INTO transaction_tags (transaction_key, tag_key, position)
            SELECT t.key, tags.key, tags.key FROM transactions AS t, tags WHERE t.key % (3 + 2 * tags.key) = 0;
            COMMIT;
            """)
        try server.call(
            "transfer/create",
            ["fromAccountName": "Main", "toAccountName": "Card", "amount": "12", "date": "2025-06-01"])
    }

    @Test(arguments: SeededRandom.seeds(2))
    func blocksGiveWhatTheTableGives(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        for _ in 1...12 {
            let ids = try server.rows("transaction/list", ["limit": 1000]).each("id")
            for _ in 1...5 {
                let filter = randomFilter(&random)
                let params: JSON = [
                    "sort": random.pick(["date", "amount", "title"]), "ascending": .bool(random.oneIn(2)),
                    "limit": random.pick([3, 50]),
                ]
                let scanned = try server.call("transaction/list", params.merging(["filter": filter]))
                let read = try server.call("transaction/list", params.merging(["filter": filter.merging(["ids": ids])]))
                #expect(scanned["rows"] == read["rows"], "\(filter) \(params)")
                if scanned["summary"]["nextCursor"] != .null {
                    let next = params.merging(["after": scanned["summary"]["nextCursor"]])
                    let expected = try server.titles(next.merging(["filter": filter.merging(["ids": ids])]))
                    expect(try server.titles(next.merging(["filter": filter])), is: expected)
                }
                for member in ["count", "totals"] {
                    #expect(scanned["summary"][member] == read["summary"][member], "\(filter)")
                }
            }
            try file.execute(randomWrite(&random))
        }
        #expect(try storedBlocks() != [])
        expect(try server.call("store/check"), has: ["ok": true])
    }

    /// One row in nine is money in, which leaves so few lines that their texts are searched one by one.
    @Test(
        arguments: [
            ["search": "cafe 1"], ["search": "joe’s"], ["search": "pos tea"], ["search": "zoe"],
            ["texts": ["joe's", "tea"]],
            ["text": "joe’s"], ["text": "ＪＯＥ"], ["text": "zoe"], ["texts": ["lisboa", "tea"]],
        ] as [JSON])
    func aSearchAmongFewLinesGivesWhatTheTableGives(text: JSON) throws {
        let ids = try server.rows("transaction/list", ["limit": 1000]).each("id")
        let filter = text.merging(["direction": "in"])
        let expected = try server.titles(["limit": 1000, "filter": filter.merging(["ids": ids])])
        #expect(expected != [])
        expect(try server.titles(["limit": 1000, "filter": filter]), is: expected)
    }

    /// An exact amount is looked up in an index, and a range is scanned for. The yen have no decimals.
    @Test(arguments: ["12", "76", "0.39", "3.72", "0.005"])
    func anExactAmountFindsWhatANarrowRangeDoes(amount: String) throws {
        let top = amount + (amount.contains(".") ? (amount.count == 4 ? "01" : "1") : ".0001")
        for sort: JSON in ["date", "amount", "title"] {
            let (exact, range) = try (list(sort, from: amount, to: amount), list(sort, from: amount, to: top))
            #expect(exact["rows"] == range["rows"])
            #expect(exact["summary"] == range["summary"])
            #expect((exact["rows"] == []) == (amount == "0.005"))
        }
    }

    /// The day's row is found in order of date, and the page around it in another.
    @Test(arguments: ["amount", "title"], ["2020-01-01", "2025-06-15", "2030-01-01"])
    func aSearchOpensAtADayInAnyOrder(sort: String, day: String) throws {
        let ids = try server.rows("transaction/list", ["limit": 1000]).each("id")
        let params: JSON = ["sort": .string(sort), "around": ["date": .string(day)], "limit": 5]
        let read = try server.call("transaction/list", params.merging(["filter": ["search": "e", "ids": ids]]))
        let scanned = try server.call("transaction/list", params.merging(["filter": ["search": "e"]]))
        #expect(read["rows"] != [])
        expect(scanned["rows"].each("id"), is: read["rows"].each("id"))
        expect(scanned["summary"]["offset"], is: read["summary"]["offset"])
    }

    @Test func aBlockIsDroppedByAChangeAndSavedAgainAfterTheNextSearch() throws {
        let revision = try search("lisboa")["revision"]
        expect(try storedBlocks(), is: [0, 1, 2, 3])
        expect(try server.call("store/info"), has: ["revision": revision])
        try file.execute("UPDATE transactions SET notes = 'Quince' WHERE key = 2200")
        expect(try storedBlocks(), is: [0, 2, 3])
        expect(try search("quince")["summary"], has: ["count": 1])
        expect(try storedBlocks(), is: [0, 1, 2, 3])
    }

    @Test func aBlockWithTooMuchTextIsSearchedInTheTable() throws {
        try file.execute("UPDATE transactions SET notes = printf('%.9000c quince%d!', 'x', key) WHERE key < 2048")
        for _ in 1...2 { expect(try search("quince22!")["summary"], has: ["count": 1]) }
        expect(try file.rows("SELECT number FROM outlay_scan_blocks WHERE texts ISNULL"), is: [["number": 0]])
    }

    @Test func aSearchIsAnsweredWhileAnotherProgramWrites() throws {
        let found = try file.whileLocked { try search("zoe") }
        expect(found["summary"], has: ["count": 150])
        expect(try storedBlocks(), is: [])
    }

    @Test func aDamagedBlockIsReportedAndThenReplaced() throws {
        let found = try search("lisboa")
        try file.execute("UPDATE outlay_scan_blocks SET lines = x'00' WHERE number = 1")
        expect(try server.call("store/check"), has: ["ok": false])
        #expect(try search("lisboa") == found)
        expect(try server.call("store/check"), has: ["ok": true])
    }

    @Test(arguments: [134_000_000, Int64.max])
    func aFarKeyIsFoundToo(key: Int64) throws {
        try file.execute(
            "INSERT INTO transactions (key, title, amount, date) VALUES (\(key), 'Quince', -1, '2025-01-01')")
        for _ in 1...2 { expect(try search("quince")["summary"], has: ["count": 1]) }
    }

    @Test func anImportAndItsUndoReachTheBlocks() throws {
        try search("quince")
        let rows = (1...3000).map { "2025-03-01,Quince \($0),-1.00\n" }
        let path = try file.folder.write("bank.csv", ("Date,Payee,Amount\n" + rows.joined()).utf8)
        try server.call("import/run", ["path": .string(path)])
        for _ in 1...2 { expect(try search("quince")["summary"], has: ["count": 3000]) }
        try server.call("history/undo")
        expect(try search("quince")["summary"], has: ["count": 0])
    }

    private func list(_ sort: JSON, from least: String, to most: String) throws -> JSON {
        try server.call(
            "transaction/list", ["sort": sort, "filter": ["minAmount": .string(least), "maxAmount": .string(most)]])
    }

    private func storedBlocks() throws -> JSON {
        try file.rows("SELECT number FROM outlay_scan_blocks ORDER BY number").each("number")
    }

    /// Blocks are saved after the reply, so it waits for the reply to one more call.
    @discardableResult
    private func search(_ words: JSON) throws -> JSON {
        let found = try server.call("transaction/list", ["filter": ["search": words]])
        try server.call("store/info")
        return found
    }

    private func randomFilter(_ random: inout SeededRandom) -> JSON {
        let choices: [[JSON]] = [
            ["cafe", "joe's", "joe’s 3", "strasse", "tea", "zoe 1", "%_", "0.39", "-39", "e"].map { ["search": $0] },
            ["café", "joe's", "joe’s", "ＪＯＥ", "tea", "a 1", "zoe"].map { ["text": $0] },
            [["texts": ["lisboa", "tea"]], ["months": ["2025-02", "2025-07"]], ["months": ["2025-03", "2025-04"]]],
            [["minAmount": "20"], ["maxAmount": "9.50"], ["minAmount": "5", "maxAmount": "2000"]],
            [["tag": "work"], ["tags": ["work", "trip"]], ["tag": "trip", "tags": ["work"]]],
            [["categoryName": "Food"], ["categoryName": "Café"], ["categoryId": .null], ["categoryName": "Pay"]],
            [["accountName": "Card"], ["accountNames": ["Main", "Yen"]]],
            [["direction": "in"], ["direction": "out"], ["transfer": true], ["transfer": false]],
            [["statuses": ["cleared"]], ["statuses": ["pending", "reconciled"]]],
            [["startDate": "2025-05-20"], ["startDate": "2025-03-03", "endDate": "2025-09-17"]],
        ]
        return (1...random.number(in: 1...3)).reduce([:]) { filter, _ in
            filter.merging(random.pick(random.pick(choices)))
        }
    }

    private func randomWrite(_ random: inout SeededRandom) -> String {
        let first = random.number(in: 1...Self.rowCount) * 11
        let isNear = "BETWEEN \(first) AND \(first + 300)"
        let isPlain = "key \(isNear) AND transfer_key ISNULL AND key NOT IN (SELECT transaction_key FROM splits)"
        return random.pick([
            "UPDATE transactions SET title = 'Green tea', date = '2025-06-06' WHERE key \(isNear)",
            "UPDATE transactions SET amount = -amount, category_key = 3 WHERE \(isPlain)",
            "DELETE FROM transactions WHERE \(isPlain)",
            "REPLACE INTO transactions (id, title, amount, date) SELECT id, 'Zoë', -39, date FROM transactions WHERE \(isPlain)",
            "INSERT OR IGNORE INTO transactions (key, title, amount, date) VALUES (\(first + 1), 'Café', -39, '2025-04-04')",
            "UPDATE splits SET category_key = 4 WHERE transaction_key \(isNear)",
            "DELETE FROM transaction_tags WHERE transaction_key \(isNear)",
            "INSERT OR IGNORE INTO transaction_tags (transaction_key, tag_key, position) SELECT key, 1, 5 FROM transactions WHERE key \(isNear)",
        ])
    }
}
