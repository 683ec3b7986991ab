import Testing

struct CancelTests {
    /// More than a pipe and a read buffer hold, so that once it is written the server has read the cancel.
    private func cancel(_ id: JSON, on server: Server) throws {
        try server.notify("$/cancelRequest", ["id": id])
        try server.write(String(repeating: " ", count: 2 << 20) + JSON.request("$/padding").text)
    }

    @Test(arguments: [JSON.integer(900), .string("queued")])
    func aQueuedRequestIsCancelledAndItsNeighboursRun(id: JSON) throws {
        let file = try StoreFile()
        let server = try Server(file)
        let neighbours = try file.whileLocked {
            let blocked = try server.send("transaction/create", .transaction("Before"))
            try server.write(JSON.request("transaction/create", .transaction("Cancelled"), id: id).text)
            let behind = try server.send("transaction/create", .transaction("After"))
            try cancel(id, on: server)
            return [blocked, behind]
        }
        #expect(try server.reply(to: id).errorCode == .cancelled)
        for neighbour in neighbours { try server.result(of: neighbour) }
        expect(try server.titles(), is: ["After", "Before"])
    }

    @Test func aRunningWriteIsEitherCancelledOrSaved() throws {
        let file = try StoreFile()
        let server = try Server(file)
        let id = try file.whileLocked {
            let id = try server.send("transaction/create", .transaction("Racing"))
            try cancel(id, on: server)
            return id
        }
        let code = try server.reply(to: id).errorCode
        #expect(code == nil || code == .cancelled)
        expect(try server.titles(), is: code == nil ? ["Racing"] : [])
    }

    @Test func aStringIDDoesNotCancelTheSameNumber() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.whileLocked {
            _ = try server.send("transaction/create", .transaction("Blocked"))
            try server.write(JSON.request("category/list", id: 900).text)
            try cancel("900", on: server)
        }
        #expect(try server.reply(to: 900).errorCode == nil)
    }

    @Test func aLateCancelDoesNotHitALaterRequestWithThatID() throws {
        let server = try Server()
        let request = JSON.request("category/list", id: "again").text
        #expect(try server.exchange(request).errorCode == nil)
        try server.notify("$/cancelRequest", ["id": "again"])
        try server.notify("$/cancelRequest", ["id": "never sent"])
        try server.notify("$/cancelRequest")
        let reply = try server.exchange(request)
        expect(reply["id"], is: "again")
        #expect(reply.errorCode == nil)
    }
}
