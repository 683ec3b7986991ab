import Testing

struct HistoryTests {
    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
    }

    @Test func aNewFileHasNothingToUndoOrRedo() throws {
        expect(try server.rows("history/list"), is: [])
        try server.expectError(.notFound, "history/undo")
        try server.expectError(.notFound, "history/redo")
        try server.expectError(.notFound, "history/undo", ["stepId": .unusedID])
    }

    @Test func onlyOutlaysOwnChangesAreSteps() throws {
        let view = try server.openView("history/list")
        let id = try server.addTransaction("Tea")["id"]
        try server.updateTransaction(id, ["title": "Tea"])
        try server.expectInvalid("title", "transaction/update", ["id": id, "title": ""])
        try server.addCategory("Food")
        try file.insertTransactions(count: 1)
        let step = try server.call("history/undo")["step"]

        expect(view.rows.each("undone"), is: [true, false])
        expect(view.rows[0], is: step)
        #expect(view.rows[1]["label"].string?.contains("Tea") == true)
        expect(try server.rows("history/list", ["limit": 1]), is: [step])
        expect(try server.titles(), is: ["Row 1", "Tea"])
    }

    @Test func anotherProcessRestoresACascadeAfterARestart() throws {
        let food = try server.addCategory("Food")["id"]
        let id = try server.addTransaction("Tea", ["categoryId": food, "tags": ["b", "a"]])["id"]
        let receipt = try server.addReceipt(to: id)
        let before = try server.transaction(id)
        try server.call("category/delete", ["id": food, "rule": "cascade"])
        #expect(try server.process.finish().status == 0)

        let next = try Server(file)
        try next.call("history/undo")
        let after = try next.transaction(id)
        expect(after, is: before.merging(["version": after["version"]]))
        expect(try next.call("receipt/read", ["id": receipt])["dataBase64"], is: "aGVsbG8=")
    }

    @Test func aStaleVersionStaysStaleThroughAnUndo() throws {
        let tea = try server.addTransaction("Tea")
        let tagged = try server.updateTransaction(tea["id"], ["tags": ["hot"]])
        try server.call("history/undo")
        #expect(try server.transaction(tea["id"])["version"].isAfter(tagged["version"]))
        try server.expectError(
            .conflict, "transaction/update", ["id": tea["id"], "ifVersion": tea["version"], "title": "X"])
    }

    @Test func keepsTheLastThousandStepsAndForgetsOlderOnes() throws {
        let server = try Server()
        let id = try server.addCategory("Food")["id"]
        for number in 1...1_100 { try server.updateCategory(id, ["iconName": "icon \(number)"]) }
        let count = try #require(try server.call("history/list", ["limit": 0])["summary"]["count"].integer)
        #expect((1_000..<1_100).contains(count))

        for _ in 1...count { try server.call("history/undo") }
        try server.expectError(.notFound, "history/undo")
        expect(try server.rows("category/list")[0]["iconName"], is: "icon \(1_100 - count)")
    }

    @Test func aNewStepEndsWhatCouldBeRedone() throws {
        try server.addTransaction("Tea")
        try server.call("history/undo")
        try server.addTransaction("Coffee")
        try server.expectError(.notFound, "history/redo")
    }

    @Test func anOlderStepCanBeUndoneUnlessALaterOneTouchedItsRecords() throws {
        let tea = try server.addTransaction("Tea")["id"]
        try server.updateTransaction(tea, ["title": "Chai"])
        try server.addTransaction("Bus")
        let steps = try server.rows("history/list").each("id")
        try server.expectError(.conflict, "history/undo", ["stepId": steps[2]])
        try server.call("history/undo", ["stepId": steps[1]])
        expect(try server.titles(), is: ["Bus", "Tea"])
        try server.call("history/undo", ["stepId": steps[2]])
        try server.expectError(.conflict, "history/redo", ["stepId": steps[1]])
        try server.call("history/redo", ["stepId": steps[2]])
        expect(try server.titles(), is: ["Bus", "Tea"])
    }

    @Test(arguments: [
        "UPDATE transactions SET amount = -5",
        "INSERT INTO splits (transaction_key, amount) SELECT key, amount FROM transactions",
        "INSERT INTO transactions (title, amount, date) VALUES ('Bus', -1, '2026-03-01'); DELETE FROM transactions",
    ])
    func neverOverwritesAnotherProgramsChange(sql: String) throws {
        try server.addTransaction("Tea")
        try file.execute(sql)
        let revision = try server.revision()
        try server.expectError(.conflict, "history/undo")
        expect(try server.revision(), is: revision)
    }

    @Test func neverLeavesADanglingLinkOrATakenName() throws {
        let food = try server.addCategory("Food")["id"]
        let tea = try server.addTransaction("Tea", ["categoryId": food])["id"]
        try server.expectError(.conflict, "history/undo", ["stepId": server.rows("history/list")[1]["id"]])
        try server.call("transaction/delete", ["ids": [tea]])
        try server.call("category/delete", ["id": food])
        try server.addCategory("food")
        let steps = try server.rows("history/list").each("id")
        try server.expectError(.conflict, "history/undo", ["stepId": steps[1]])
        try server.expectError(.conflict, "history/undo", ["stepId": steps[2]])
    }

    @Test func neverLeavesATransferUnequal() throws {
        let savings = try server.addAccount("Savings")
        let out = try server.addTransaction("Out", ["amount": "2"])["id"]
        let into = try server.addTransaction("In", ["direction": "in", "accountId": savings])["id"]
        try server.updateTransaction(out, ["amount": "1"])
        try server.call("transfer/link", ["ids": [out, into]])
        try server.expectError(.conflict, "history/undo", ["stepId": server.rows("history/list")[1]["id"]])
    }
}
