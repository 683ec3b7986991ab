import Testing

struct RuleApplyTests {
    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        for title in ["Tram 1", "Tram 2", "Tram 3", "Tea"] { try server.addTransaction(title) }
        try server.call("rule/create", ["match": ["titleContains": "tram"], "set": ["addTags": ["travel"]]])
    }

    /// A dry run leaves the matches behind, as the reading before the write lock does.
    @Test func takesInWhatOthersSavedSinceItMatched() throws {
        expect(try server.call("rule/apply", ["dryRun": true]), has: ["updated": 3])
        try file.execute(
            """
            UPDATE transactions SET title = 'Bus' WHERE title = 'Tram 1';
            DELETE FROM transactions WHERE title = 'Tram 2';
            UPDATE transactions SET amount = -900 WHERE title = 'Tram 3';
            UPDATE transactions SET title = 'Tram 4' WHERE title = 'Tea';
            """)
        expect(try server.call("rule/apply"), has: ["updated": 2])
        expect(
            try server.titles(["filter": ["tag": "travel"], "sort": "title", "ascending": true]),
            is: ["Tram 3", "Tram 4"])
        expect(try server.call("rule/apply"), has: ["updated": 0])
        try server.call("history/undo")
        expect(try server.call("rule/apply", ["filter": ["text": "4"]]), has: ["updated": 1])
    }

    @Test func seesEarlierOperationsOfItsBatch() throws {
        let operations: JSON = [
            ["method": "transaction/create", "params": ["title": "Tram 5", "amount": "1"]], ["method": "rule/apply"],
        ]
        expect(
            try server.call("store/batch", ["operations": operations, "dryRun": true])["results"][1],
            has: ["updated": 4])
        expect(try server.call("rule/apply"), has: ["updated": 3])
    }
}
