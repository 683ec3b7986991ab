import Testing

struct EnvelopeTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func idsComeBackAsSent() throws {
        let ids: [JSON] = [0, -7, 9_007_199_254_740_993, .integer(.max), 1.5, "", "7", "é \"quoted\"", .null]
        for id in ids {
            let reply = try server.exchange(JSON.request("settings/get", id: id).text)
            expect(reply["id"], is: id)
            #expect(Set(reply.members.keys) == ["jsonrpc", "id", "result"])
        }
    }

    @Test(arguments: [
        "{\"a\"", "nul", "{'a':1}", "{\"a\":1,}", "[1,]", "{} {}", "{\"a\":01}", "{\"a\":NaN}", "{\"a\":1.}",
        "{\"a\":\"\\x\"}", "{\"a\":\"\t\"}",
    ])
    func malformedJSONIsAParseError(text: String) throws {
        let reply = try server.exchange(text)
        #expect(reply.errorCode == .parseError)
        expect(reply, has: ["id": .null])
        expect(try server.titles(), is: [])
    }

    @Test(arguments: [
        "7", "null", "\"text\"", "{}", #"{"jsonrpc":"2.0","method":1}"#,
        #"{"jsonrpc":"2.0","id":{},"method":"settings/get"}"#, #"{"jsonrpc":"2.0","id":true,"method":"settings/get"}"#,
    ])
    func anInvalidRequestWithNoUsableIDIsAnsweredUnderNull(text: String) throws {
        let reply = try server.exchange(text)
        #expect(reply.errorCode == .invalidRequest)
        expect(reply, has: ["id": .null])
    }

    @Test(arguments: [
        #"{"id":4,"method":"settings/get"}"#, #"{"jsonrpc":"1.0","id":4,"method":"settings/get"}"#,
        #"{"jsonrpc":2.0,"id":4,"method":"settings/get"}"#, #"{"jsonrpc":"2.0","id":4}"#,
        #"{"jsonrpc":"2.0","id":4,"method":null}"#,
    ])
    func anInvalidRequestKeepsItsID(text: String) throws {
        let reply = try server.exchange(text)
        #expect(reply.errorCode == .invalidRequest)
        expect(reply["id"], is: 4)
    }

    @Test func anUnknownMethodIsNamed() throws {
        let error = try server.expectError(.methodNotFound, "transaction/frobnicate")
        #expect(error.message.contains("transaction/frobnicate"))
        try server.expectError(.methodNotFound, "$/unknown")
    }

    @Test func methodNamesMayEscapeTheirSlash() throws {
        let reply = try server.exchange(#"{"jsonrpc":"2.0","id":1,"method":"category\/list"}"#)
        expect(reply["result"]["rows"], is: [])
    }

    @Test func notificationsTakeEffectAndAreNeverAnswered() throws {
        try server.notify("transaction/create", .transaction("Silent"))
        try server.notify("transaction/create", ["title": 3])
        try server.notify("transaction/get", ["id": .unusedID])
        try server.notify("no/such")
        try server.notify("$/setTrace", ["value": "off"])
        let reply = try server.exchange(JSON.request("transaction/list", id: "after").text)
        expect(reply["id"], is: "after")
        expect(reply["result"]["rows"].each("title"), is: ["Silent"])
    }
}
