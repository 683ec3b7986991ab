import Testing

struct ParamsTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test(arguments: [JSON.absent, .null, .array([]), .object([:])])
    func everyWayToSayNoneIsAccepted(none: JSON) throws {
        try server.addTransaction("Tram")
        expect(try server.titles(none), is: ["Tram"])
        expect(try server.titles(["filter": none]), is: ["Tram"])
        expect(try server.openView("transaction/list", none).rows.each("title"), is: ["Tram"])
    }

    @Test func paramsGoByName() throws {
        try server.expectError(.invalidParams, "category/create", ["Food"])
        let code = try server.refusal("category/list", "text").code
        #expect(code == .invalidRequest || code == .invalidParams)
    }

    @Test func anUnknownMemberIsNamed() throws {
        let calls: [(method: String, params: JSON)] = [
            ("transaction/create", .transaction("Tram", ["catgory": "Food"])),
            ("transaction/list", ["catgory": .null]),
            ("transaction/list", ["filter": ["catgory": "Food"]]),
            ("category/list", ["catgory": 1]),
            ("view/open", ["viewId": "v", "query": "transaction/list", "params": ["catgory": 1]]),
            ("store/batch", ["operations": [.operation("category/create", ["name": "Food", "catgory": 1])]]),
        ]
        let before = try server.revision()
        for (method, params) in calls {
            #expect(try server.expectError(.invalidParams, method, params).message.contains("catgory"))
        }
        expect(try server.revision(), is: before)
    }

    @Test func aMissingMemberIsNamed() throws {
        let calls: [(method: String, params: JSON, missing: String)] = [
            ("transaction/create", ["amount": "1"], "title"),
            ("transaction/create", ["title": "Tram"], "amount"),
            ("transaction/get", [:], "id"),
            ("transaction/delete", [:], "ids"),
            ("transaction/assignCategory", ["ids": []], "categoryId"),
            ("category/create", [:], "name"),
            ("category/detail", [:], "categoryId"),
            ("category/picker", [:], "transactionId"),
            ("view/open", ["query": "category/list"], "viewId"),
            ("store/batch", [:], "operations"),
        ]
        for (method, params, missing) in calls {
            #expect(try server.expectError(.invalidParams, method, params).message.contains(missing))
        }
    }

    @Test func aWrongTypeIsNamed() throws {
        let calls: [(method: String, params: JSON, wrong: String)] = [
            ("transaction/create", .transaction("Tram", ["title": 7]), "title"),
            ("transaction/create", .transaction("Tram", ["amount": true]), "amount"),
            ("transaction/create", .transaction("Tram", ["date": 20_260_301]), "date"),
            ("transaction/create", .transaction("Tram", ["notes": ["a"]]), "notes"),
            ("transaction/delete", ["ids": .unusedID], "ids"),
            ("transaction/delete", ["ids": [1]], "ids"),
            ("transaction/list", ["limit": "5"], "limit"),
            ("transaction/list", ["limit": 2.5], "limit"),
            ("transaction/list", ["ascending": 1], "ascending"),
            ("transaction/list", ["filter": "tram"], "filter"),
            ("settings/update", ["requireCategory": "yes"], "requireCategory"),
            ("view/open", ["viewId": 1, "query": "category/list"], "viewId"),
        ]
        for (method, params, wrong) in calls {
            #expect(try server.expectError(.invalidParams, method, params).message.contains(wrong))
        }
    }

    @Test(arguments: ["2.0", "2e0", "20E-1"])
    func anIntegerMayBeWrittenAsAFloat(two: String) throws {
        for title in ["A", "B", "C"] { try server.addTransaction(title) }
        let request = #"{"jsonrpc":"2.0","id":"x","method":"transaction/list","params":{"limit":\#(two)}}"#
        expect(try server.exchange(request)["result"]["rows"].each("title"), is: ["C", "B"])
    }

    @Test(arguments: ["1e400", "-1e400", "9223372036854775808", "-9223372036854775808", "1e19"])
    func anOutlandishNumberIsRefused(number: String) throws {
        let calls = [
            #""transaction/list","params":{"limit":\#(number)}"#,
            #""transaction/create","params":{"title":"Tram","amount":\#(number)}"#,
        ]
        for call in calls {
            let code = try server.exchange(#"{"jsonrpc":"2.0","id":"x","method":\#(call)}"#).errorCode
            #expect(code != nil && code != .internalError)
        }
        expect(try server.titles(), is: [])
    }
}
