import Testing

struct LSPFramingTests {
    private let body = JSON.request("settings/get", id: 1).text
    private var framed: String { "Content-Length: \(body.utf8.count)\r\n\r\n\(body)" }

    @Test(arguments: [
        "Content-Length: #", "content-length: #", "CONTENT-LENGTH:#",
        "Content-Length: #\r\nContent-Type: application/vim-jsonrpc; charset=utf-8",
        "Content-Type: application/vscode-jsonrpc; charset=utf8\r\nContent-Length: #",
    ])
    func anyHeaderSpellingGetsTheExactHeaderBack(header: String) throws {
        let message =
            header.split(separator: "#", omittingEmptySubsequences: false)
            .joined(separator: String(body.utf8.count)) + "\r\n\r\n\(body)"
        let outcome = try Outlay.run(input: message + message)
        expect(try outcome.messages(.lsp).each("id"), is: [1, 1])
        #expect(outcome.status == 0)
    }

    @Test func lengthsCountBytes() throws {
        let server = try Server(framing: .lsp)
        let view = try server.openView("transaction/list")
        expect(try server.addTransaction("Žluťoučký 🐎 寿司")["title"], is: "Žluťoučký 🐎 寿司")
        expect(view.rows.each("title"), is: ["Žluťoučký 🐎 寿司"])
    }

    @Test func aBodyMaySpanLines() throws {
        let reply = try Server(framing: .lsp).exchange(
            "{\"jsonrpc\":\"2.0\",\r\n\r\n\"id\":5,\n\"method\":\"settings/get\"}\n")
        expect(reply["id"], is: 5)
        #expect(reply.errorCode == nil)
    }

    @Test(arguments: ["{oops", ""])
    func aBadBodyKeepsTheFraming(body: String) throws {
        let server = try Server(framing: .lsp)
        #expect(try server.exchange(body).errorCode == .parseError)
        expect(try server.titles(), is: [])
    }

    @Test(arguments: ["Content-Length: many", "Content-Length: -4", "Content-Type: text/plain"])
    func lostFramingEndsTheServerAfterEarlierReplies(header: String) throws {
        let server = try Server(framing: .lsp)
        try server.process.write(Array("\(framed)\(header)\r\n\r\n{}".utf8))
        let outcome = try server.process.waitForExit()
        #expect(try outcome.messages(.lsp)[0]["result"] != .absent)
        #expect(outcome.status >= 0)
    }

    @Test func aBodyCutShortIsNotRun() throws {
        let outcome = try Outlay.run(input: "\(framed)Content-Length: 500\r\n\r\n\(body)")
        let results = try outcome.messages(.lsp).elements.filter { $0["result"] != .absent }
        #expect(results.count == 1)
        #expect(outcome.status >= 0)
    }
}
