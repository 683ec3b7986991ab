import Testing

struct ReconcileTests {
    private static let march: JSON = ["accountName": "Main", "date": "2026-03-31", "balance": "86"]

    private let file: StoreFile
    private let server: Server
    private let tea: JSON

    /// March ends at 86.00, of which 10.00 went to savings.
    init() throws {
        file = try StoreFile()
        server = try Server(file)
        try server.addTransaction("Pay", ["amount": "100", "direction": "in"])
        try server.addTransfer(to: server.addAccount("Savings"))
        tea = try server.addTransaction("Tea", ["amount": "4", "categoryId": server.addCategory("Food")["id"]])
        try server.addTransaction("Hold", ["amount": "9", "status": "pending", "date": "2026-03-30"])
        try server.addTransaction("Late", ["amount": "7", "date": "2026-03-31", "postedDate": "2026-04-02"])
    }

    @discardableResult
    private func finish(_ changes: JSON = [:]) throws -> JSON {
        try server.call("reconcile/finish", Self.march.merging(changes))["reconciliation"]
    }

    private func expectHeld(_ method: String, _ params: JSON, by reconciliation: JSON) throws {
        let message = try server.expectError(.conflict, method, params).message
        #expect(message.contains("reconciliation of Main on 2026-03-31"), "\(method): \(message)")
        #expect(message.contains("reopen that first"))
    }

    @Test func statusPagesThroughWhatIsNotHeld() throws {
        let params = Self.march.merging(["balance": "85", "limit": 2])
        let first = try server.call("reconcile/status", params)
        expect(first["summary"], has: ["count": 4, "clearedBalance": "86.00", "difference": "-1.00"])
        expect(first["rows"].each("title"), is: ["Hold", "Tea"])
        let rest = try server.rows("reconcile/status", params.merging(["after": first["summary"]["nextCursor"]]))
        expect(rest.each("title"), is: ["Transfer to Savings", "Pay"])

        expect(try finish(), has: ["count": 3, "holds": true])
        expect(try server.rows("reconcile/status", params).each("title"), is: ["Hold"])
    }

    @Test func aDifferenceIsRefusedOrAdjusted() throws {
        try server.expectInvalid("balance", "reconcile/finish", Self.march.merging(["balance": "85.50"]))
        try finish(["balance": "85.50", "adjust": true, "categoryName": "Food"])
        expect(
            try server.booked(["date", "signedAmount", "status", "categoryName"], filter: ["text": "adjustment"]),
            is: ["2026-03-31 -0.50 reconciled Food"])
    }

    @Test func noWriteChangesAHeldBalance() throws {
        let other = try server.addTransaction("Tea again", ["date": "2026-04-05"])["id"]
        let reconciliation = try finish()
        let id = tea["id"]
        let writes: [(String, JSON)] = [
            ("transaction/update", ["id": id, "amount": "5"]), ("transaction/update", ["id": id, "direction": "in"]),
            ("transaction/update", ["id": id, "accountName": "Savings"]),
            ("transaction/update", ["id": id, "status": "cleared"]),
            ("transaction/delete", ["ids": [other, id]]),
            ("transaction/updateWhere", ["filter": [:], "set": ["status": "pending"]]),
            ("category/delete", ["id": tea["categoryId"], "rule": "cascade"]),
            ("transaction/merge", ["keepId": other, "dropId": id]),
            ("account/update", ["id": tea["accountId"], "openingBalance": "1"]),
            ("store/batch", ["operations": [.operation("transaction/delete", ["ids": [id]])]]),
        ]
        let revision = try server.revision()
        for (method, params) in writes { try expectHeld(method, params, by: reconciliation) }
        #expect(try server.revision() == revision)
    }

    @Test func aMergeCannotBringTheBanksOtherAmountToAHeldRow() throws {
        let reconciliation = try finish()
        try server.importFile(BankSample.csv("2026-04-09,TEAHOUSE,-4.50"))
        let imported = try server.rows("transaction/list")[0]["id"]
        try expectHeld("transaction/merge", ["keepId": tea["id"], "dropId": imported], by: reconciliation)
    }

    @Test func noUndoChangesAHeldBalance() throws {
        let opening = try server.call("account/update", ["id": tea["accountId"], "openingBalance": "10"])["stepId"]
        let creation = try server.call("transaction/create", .transaction("Jam"))["stepId"]
        let reconciliation = try finish(["balance": "95"])
        for step in [opening, creation] { try expectHeld("history/undo", ["stepId": step], by: reconciliation) }

        try server.call("history/undo")
        expect(try server.transaction(tea["id"]), has: ["status": "cleared", "reconciliationId": .null])
        try server.call("history/redo")
        expect(try server.rows("reconcile/list"), is: [reconciliation])
    }

    @Test func anUndoThatReopeningWouldNotHelpDoesNotAdviseIt() throws {
        try finish()
        let step = try server.call("transaction/update", ["id": tea["id"], "notes": "Hot"])["stepId"]
        try server.updateTransaction(tea["id"], ["notes": "Cold"])
        #expect(try !server.expectError(.conflict, "history/undo", ["stepId": step]).message.contains("reconcil"))
    }

    @Test func aDeletedOneDoesNotComeBackToOtherBooks() throws {
        let deletion = try server.call("reconcile/delete", ["id": finish()["id"]])["stepId"]
        try server.call("account/update", ["id": tea["accountId"], "openingBalance": "10"])
        try server.expectError(.conflict, "history/undo", ["stepId": deletion])
    }

    @Test func otherMembersStayEditableAndTheRowStaysHeld() throws {
        let id = try finish()["id"]
        let changes: JSON = [
            "title": "Chai", "date": "2026-05-01", "notes": "Hot", "tags": ["treat"], "categoryId": .null,
        ]
        expect(try server.updateTransaction(tea["id"], changes), has: changes.merging(["reconciliationId": id]))
        expect(try server.call("reconcile/status", Self.march)["summary"], has: ["difference": "0.00"])
    }

    @Test func aStatusThatWasMerelySetLocksNothing() throws {
        try server.updateTransaction(tea["id"], ["status": "reconciled"])
        expect(try server.updateTransaction(tea["id"], ["amount": "5"]), has: ["amount": "5.00"])
    }

    @Test func reconciliationsAreMadeInOrderAndReopenedNewestFirst() throws {
        let march = try finish()["id"]
        let april = try finish(["date": "2026-04-30", "balance": "79"])["id"]
        expect(try server.rows("reconcile/list").each("id"), is: [april, march])
        try server.expectInvalid("date", "reconcile/finish", Self.march)
        try server.expectError(.conflict, "reconcile/delete", ["id": march])

        for id in [april, march] { try server.call("reconcile/delete", ["id": id]) }
        expect(try server.updateTransaction(tea["id"], ["amount": "5"]), has: ["status": "cleared"])
    }

    @Test(arguments: [
        "UPDATE transactions SET amount = -500 WHERE title = 'Tea'", "DELETE FROM transactions WHERE title = 'Tea'",
        "UPDATE transactions SET status = 'pending' WHERE title = 'Tea'",
        "UPDATE transactions SET account_key = 2 WHERE title = 'Tea'", "UPDATE accounts SET opening_balance = 1",
    ])
    func plainSQLThatBreaksOneIsFoundOut(sql: String) throws {
        try finish()
        try file.execute(sql)
        expect(try server.rows("reconcile/list").each("holds"), is: [false])
        #expect(try server.call("store/check")["ok"] == false)
    }
}
