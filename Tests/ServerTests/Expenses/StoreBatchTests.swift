import Testing

struct StoreBatchTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private let addFood = JSON.operation("category/create", ["name": "Food"])
    private let addRent = JSON.operation("category/create", ["name": "Rent"])

    @Test func laterOperationsSeeEarlierOnesAndAllIsOneSave() throws {
        try server.call("initialize")
        let view = try server.openView("transaction/list")
        let operations: JSON = [
            addFood,
            .operation("transaction/create", .transaction("Lunch", ["id": .unusedID, "categoryName": "Food"])),
            .operation("transaction/update", ["id": .unusedID, "amount": "8"]),
        ]
        let batch = try server.call("store/batch", ["operations": operations])
        #expect(batch["results"].elements.count == 3)
        expect(batch["results"][0]["category"]["name"], is: "Food")
        expect(batch["results"][2]["transaction"], has: ["amount": "8.00", "categoryName": "Food"])
        expect(view.rows, is: [batch["results"][2]["transaction"]])
        #expect(view.pushes.count == 1)
        #expect(server.takeNotifications("store/didChange").map { $0["revision"] } == [batch["revision"]])
    }

    @Test func theFailingCallsErrorComesWithItsIndexAndNothingIsSaved() throws {
        let view = try server.openView("category/list")
        let failures: [(operation: JSON, code: RPCError.Code)] = [
            (.operation("transaction/create", .transaction("")), .validation),
            (.operation("transaction/delete", ["ids": [.unusedID]]), .notFound),
            (addFood, .conflict),
            (.operation("transaction/create", ["title": "No amount"]), .invalidParams),
            (.operation("no/such", [:]), .methodNotFound),
        ]
        for (operation, code) in failures {
            let error = try server.expectError(code, "store/batch", ["operations": [addFood, operation, addRent]])
            expect(error.data["index"], is: 1)
        }
        expect(try server.call("category/list"), has: ["rows": [], "revision": view.revision])
        try server.expectError(.notFound, "transaction/create", .transaction("Lunch", ["categoryName": "Food"]))
        #expect(view.pushes == [])
    }

    @Test func onlyRecordWritesMayTakePart() throws {
        let others: [JSON] = [
            .operation("transaction/list", [:]), .operation("shutdown", [:]),
            .operation("view/open", ["viewId": "v", "query": "category/list"]),
            .operation("store/batch", ["operations": []]),
        ]
        for other in others {
            expect(try server.refusal("store/batch", ["operations": [addFood, other]]).data["index"], is: 1)
        }
        expect(try server.categoryPaths(), is: [])
    }

    @Test func holdsAtMost10000Operations() throws {
        let nothing = JSON.operation("transaction/delete", ["ids": []])
        let most = [addFood] + [JSON](repeating: nothing, count: 9_999)
        try server.expectError(.limit, "store/batch", ["operations": .array(most + [nothing])])
        #expect(try server.call("store/batch", ["operations": .array(most)])["results"].elements.count == 10_000)
    }
}
