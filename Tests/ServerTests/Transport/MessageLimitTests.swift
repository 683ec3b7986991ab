import Testing

struct MessageLimitTests {
    private func request(paddedTo size: Int) -> String {
        let start = #"{"jsonrpc":"2.0","id":"big","method":"settings/get""#
        return start + String(repeating: " ", count: size - start.utf8.count - 1) + "}"
    }

    /// The envelope and its params are the first two levels.
    private func request(nested depth: Int) -> String {
        let value = String(repeating: "[", count: depth - 2) + String(repeating: "]", count: depth - 2)
        return #"{"jsonrpc":"2.0","id":"deep","method":"initialize","params":{"x":\#(value)}}"#
    }

    @Test(arguments: Framing.allCases)
    func aMessageMayBe64MiB(framing: Framing) throws {
        let server = try Server(framing: framing)
        #expect(try server.exchange(request(paddedTo: (64 << 20) + 1)).errorCode == .limit)
        expect(try server.exchange(request(paddedTo: 64 << 20)), has: ["id": "big"])
        expect(try server.titles(), is: [])
    }

    @Test func nestingMayBe128Deep() throws {
        let server = try Server()
        #expect(try server.exchange(request(nested: 129)).errorCode == .limit)
        #expect(try server.exchange(request(nested: 200_000)).errorCode == .limit)
        #expect(try server.exchange(request(nested: 128)).errorCode == nil)
    }

    @Test func aBatchMayHold10000Calls() throws {
        let server = try Server()
        let filler = [String](repeating: JSON.request("initialized").text, count: 9_999).joined(separator: ",")
        let create = JSON.request("transaction/create", .transaction("Tram"), id: "last").text
        #expect(try server.exchange("[\(create),\(filler),\(create)]").errorCode == .limit)
        expect(try server.titles(), is: [])
        expect(try server.exchange("[\(filler),\(create)]").each("id"), is: ["last"])
        expect(try server.titles(), is: ["Tram"])
    }
}
