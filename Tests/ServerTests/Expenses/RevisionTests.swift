import Testing

struct RevisionTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func everyWriteGrowsTheRevisionThatQueriesReport() throws {
        let (transaction, category) = (try server.addTransaction("Tram")["id"], try server.addCategory("Travel")["id"])
        let writes: [(method: String, params: JSON)] = [
            ("transaction/create", .transaction("Bus")),
            ("transaction/update", ["id": transaction, "title": "Metro"]),
            ("transaction/assignCategory", ["ids": [transaction], "categoryId": category]),
            ("category/create", ["name": "Food"]),
            ("category/update", ["id": category, "name": "Trips"]),
            ("category/delete", ["id": category]),
            ("transaction/delete", ["ids": [transaction]]),
            ("store/batch", ["operations": [.operation("category/create", ["name": "Rent"])]]),
            ("settings/update", ["requireCategory": true]),
        ]
        for (method, params) in writes {
            let before = try server.revision()
            let after = try server.call(method, params)["revision"]
            #expect(after.isAfter(before), "\(method)")
            expect(try server.call("category/list")["revision"], is: after)
        }
    }

    @Test func aWriteThatChangesNothingLeavesNoTrace() throws {
        let category = try server.addCategory("Travel", ["colorHex": "#ABCDEF"])
        let transaction = try server.addTransaction("Tram", ["categoryName": "Travel"])
        let before = try server.revision()
        try server.call("initialize")
        let view = try server.openView("transaction/list")
        let writes: [(method: String, params: JSON)] = [
            ("transaction/update", ["id": transaction["id"]]),
            ("transaction/update", ["id": transaction["id"], "title": " Tram", "amount": "1.0", "notes": .null]),
            ("transaction/assignCategory", ["ids": [transaction["id"]], "categoryId": category["id"]]),
            ("transaction/delete", ["ids": []]),
            ("category/update", ["id": category["id"], "name": "Travel", "colorHex": "#abcdef"]),
            ("settings/update", ["requireCategory": false]),
            ("store/batch", ["operations": []]),
        ]
        for (method, params) in writes {
            #expect(try server.call(method, params)["revision"] == before, "\(method) \(params)")
        }
        expect(try server.transaction(transaction["id"]), is: transaction)
        #expect(view.pushes == [])
        #expect(server.takeNotifications("store/didChange") == [])
    }
}
