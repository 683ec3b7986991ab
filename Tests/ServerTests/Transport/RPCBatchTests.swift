import Testing

struct RPCBatchTests {
    @Test(arguments: Framing.allCases)
    func eachCallStandsAloneAndSeesEarlierOnes(framing: Framing) throws {
        let batch: JSON = [
            .request("transaction/create", .transaction("First"), id: "a"),
            .request("transaction/create", .transaction("Unanswered")),
            .request("transaction/create", .transaction(""), id: "b"),
            7,
            .request("no/such", id: "c"),
            .request("transaction/list", id: "d"),
        ]
        let replies = try Server(framing: framing).exchange(batch.text)
        expect(replies.each("id"), is: ["a", "b", .null, "c", "d"])
        #expect(replies.elements.map(\.errorCode) == [nil, .validation, .invalidRequest, .methodNotFound, nil])
        expect(replies[4]["result"]["rows"].each("title"), is: ["Unanswered", "First"])
    }

    @Test func anEmptyBatchIsOneError() throws {
        let reply = try Server().exchange("[]")
        #expect(reply.errorCode == .invalidRequest)
        expect(reply, has: ["id": .null])
    }

    @Test func batchesDoNotNest() throws {
        let batch: JSON = [[.request("settings/get", id: 1)]]
        #expect(try Server().exchange(batch.text).elements.map(\.errorCode) == [.invalidRequest])
    }

    @Test func aBatchOfNotificationsGetsNoReply() throws {
        let batch: JSON = [.request("category/create", ["name": "Food"]), .request("no/such")]
        let replies = try Outlay.run(input: Outlay.lines(batch, .request("category/list", id: 1))).messages()
        expect(replies.each("id"), is: [1])
        expect(replies[0]["result"]["rows"].each("name"), is: ["Food"])
    }

    @Test func viewsAreCurrentBeforeTheBatchIsAnswered() throws {
        let server = try Server()
        let view = try server.openView("transaction/list")
        let batch: JSON = [
            .request("transaction/create", .transaction("A"), id: "a"),
            .request("transaction/create", .transaction("B"), id: "b"),
        ]
        expect(try server.exchange(batch.text).each("id"), is: ["a", "b"])
        expect(view.rows.each("title"), is: ["B", "A"])
    }

    /// A client cannot apply splices to first rows that it has not been sent yet.
    @Test func aViewOpenedInABatchGetsNoPushBeforeItsFirstRows() throws {
        let batch: JSON = [
            .request("view/open", ["viewId": "v", "query": "transaction/list"], id: 1),
            .request("transaction/create", .transaction("Tram"), id: 2),
        ]
        let messages = try Outlay.run(input: Outlay.lines(batch, .request("settings/get", id: 3))).messages()
        expect(messages[0].each("id"), is: [1, 2])
        let view = LiveView(id: "v", query: "transaction/list", params: [:], result: messages[0][0]["result"])
        for push in messages.elements where push["method"] == "view/didChange" {
            try view.apply(push["params"]["views"][0], revision: push["params"]["revision"])
        }
        expect(view.rows.each("title"), is: ["Tram"])
    }
}
