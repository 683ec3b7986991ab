import Testing

struct TextTests {
    private func create(titleBytes: [UInt8]) -> [UInt8] {
        let start = #"{"jsonrpc":"2.0","id":"x","method":"transaction/create","params":{"amount":"1","title":"a"#
        return Array(start.utf8) + titleBytes + Array("z\"}}\n".utf8)
    }

    @Test func escapesAreDecoded() throws {
        let server = try Server()
        try server.process.write(create(titleBytes: Array(#"\u00e9\ud83d\ude8b\/\\\"\t\u0001"#.utf8)))
        expect(try server.result(of: "x")["transaction"]["title"], is: "aé🚋/\\\"\t\u{1}z")
    }

    @Test func nulAndInvalidUnicodeAreRefused() throws {
        let server = try Server()
        let escapes = [#"\u0000"#, #"\ud83d"#, #"\ude8b"#].map { Array($0.utf8) }
        let raw: [[UInt8]] = [[0x00], [0xFF], [0xC3], [0xC0, 0x80], [0xED, 0xA0, 0x80]]
        for bytes in escapes + raw {
            try server.process.write(create(titleBytes: bytes))
            #expect(try server.nextReply().errorCode != nil, "\(bytes)")
        }
        expect(try server.titles(), is: [])
    }

    /// The client's parser throws on U+0000, so each reply that arrives is clean.
    @Test func nulIsNeverEchoed() throws {
        let server = try Server()
        let requests: [JSON] = [
            .request("no\u{0}such", id: 1), .request("category/list", ["a\u{0}": 1], id: 2),
            .request("transaction/get", ["id": "\u{0}"], id: 3), .request("no/such", id: "\u{0}"),
        ]
        for request in requests { #expect(try server.exchange(request.text).errorCode != nil) }
    }

    @Test func badTextFromAnotherProgramIsReplaced() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.execute(
            """
            INSERT INTO transactions (title, notes, amount, date)
            VALUES (CAST(x'61ff62' AS TEXT), CAST(x'630064' AS TEXT), -100, '2026-03-01')
            """)
        expect(try server.call("transaction/list")["rows"][0], has: ["title": "a\u{FFFD}b", "notes": "c\u{FFFD}d"])
    }

    @Test func sqlInTextIsOnlyText() throws {
        let server = try Server()
        let text = "O'Brien\"); DELETE FROM categories; --"
        try server.addCategory(text)
        try server.addTransaction(text, ["categoryName": .string(text)])
        expect(try server.titles(["filter": ["text": .string(text)]]), is: [.string(text)])
        expect(try server.categoryPaths(), is: [.string(text)])
    }
}
