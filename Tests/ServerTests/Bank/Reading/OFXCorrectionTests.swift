import Testing

struct OFXCorrectionTests {
    private let server: Server
    private let tea = BankSample.ofxEntry("20260303", "-4.00", "Tea", id: "A")

    init() throws {
        server = try Server()
    }

    private func correction(
        _ id: String, of old: String, _ amount: String, name: String = "Tea", action: String = "REPLACE"
    ) -> String {
        BankSample.ofxEntry("20260303", amount, name, id: id, more: "<CORRECTFITID>\(old)<CORRECTACTION>\(action)")
    }

    @discardableResult
    private func send(_ entries: String...) throws -> JSON {
        try server.importFile(BankSample.ofx(entries.joined()))
    }

    private func amounts() throws -> JSON {
        try server.booked(["signedAmount"])
    }

    @Test func aMergedTransactionGoesOnlyWithItsLastRow() throws {
        try send(tea, BankSample.ofxEntry("20260303", "-4.00", "Tea Inc", id: "B"))
        let ids = try server.rows("transaction/list").each("id")
        try server.call("transaction/merge", ["keepId": ids[1], "dropId": ids[0]])
        try send(correction("X", of: "A", "-4.00", action: "DELETE"))
        expect(try amounts(), is: ["-4.00"])
        try send(correction("Y", of: "B", "-4.00", name: "Tea Inc", action: "DELETE"))
        expect(try amounts(), is: [])
    }

    @Test func aMatchedTransactionKeepsItsTypedDate() throws {
        try server.addTransaction("Chai", ["amount": "4"])
        try server.importFile(BankSample.ofx(tea), ["match": true])
        try send(correction("B", of: "A", "-5.00"))
        expect(try server.booked(["date", "postedDate", "signedAmount"]), is: ["2026-03-01 2026-03-03 -5.00"])
    }

    @Test func aCorrectionOfAReconciledAmountIsRefusedOrSkipped() throws {
        try send(tea)
        let march = try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-31", "balance": "-4"])
        let text = BankSample.ofx(
            correction("B", of: "A", "-5.00") + BankSample.ofxEntry("20260402", "-1.00", "Jam", id: "C"))
        try server.expectError(.conflict, "import/run", .upload(text))
        expect(try server.importCounts(text, ["skipInvalid": true]), is: [1, 0, 1])

        try server.call("reconcile/delete", ["id": march["reconciliation"]["id"]])
        try server.importFile(text)
        expect(try amounts(), is: ["-5.00", "-1.00"])
    }

    @Test(arguments: ["A", "B"])
    func aRowThatTheSameFileCorrectsIsNeverImported(id: String) throws {
        let result = try send(tea, correction(id, of: "A", "-5.00"))
        expect(result["skippedRows"], is: [["line": 10, "reason": "is corrected by line 11"]])
        expect(try send(tea)["added"], is: 0)
        expect(try amounts(), is: ["-5.00"])
    }

    @Test(arguments: ["A", "B"])
    func aReplacementChangesTheTransactionOnceAndKeepsWhatThePersonGaveIt(id: String) throws {
        try send(tea)
        let transaction = try server.rows("transaction/list")[0]["id"]
        try server.updateTransaction(transaction, ["title": "Chai", "notes": "With Ann"])
        let replacement = correction(id, of: "A", "-5.00", name: "Tea House")
        expect(try send(replacement), has: ["added": 0, "corrected": 1])
        expect(try server.transaction(transaction), has: ["title": "Chai", "notes": "With Ann", "amount": "5.00"])

        let revision = try server.revision()
        for entries in [replacement, tea, tea + replacement] { try send(entries) }
        expect(try server.revision(), is: revision)
    }

    @Test func aCorrectedNameReplacesTheBanksOwnAndIsNoLookalike() throws {
        try send(tea)
        #expect(try send(correction("B", of: "A", "-4.00"))["warnings"].elements.count == 1)
        try send(correction("C", of: "B", "-4.00", name: "Tea House"))
        expect(try server.titles(), is: ["Tea House"])
    }

    @Test func aRowThatKeepsItsIDMayBeCorrectedTwice() throws {
        for entry in [tea, correction("A", of: "A", "-5.00"), correction("A", of: "A", "-6.00")] { try send(entry) }
        expect(try amounts(), is: ["-6.00"])
    }

    @Test func aChainOfCorrectionsEndsAtTheSameTransaction() throws {
        try send(tea)
        let transaction = try server.rows("transaction/list")[0]["id"]
        try send(correction("B", of: "A", "-5.00"), correction("C", of: "B", "-6.00"))
        expect(try amounts(), is: ["-6.00"])
        expect(try server.transaction(transaction)["amount"], is: "6.00")
    }

    @Test func aHeldSplitGainsTheDifferenceWhenBadRowsAreSkipped() throws {
        try send(tea)
        let splits: JSON = [["amount": "1.00"], ["amount": "3.00"]]
        try server.updateTransaction(server.rows("transaction/list")[0]["id"], ["splits": splits])
        try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-31", "balance": "-4"])
        try server.importFile(BankSample.ofx(correction("B", of: "A", "-5.00")), ["skipInvalid": true])
        expect(try amounts(), is: ["-4.00", "-1.00"])
    }

    @Test func aSkippedDeletionOfAHeldRowCountsOnce() throws {
        try send(tea)
        try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-31", "balance": "-4"])
        let text = BankSample.ofx(correction("B", of: "A", "-4.00", action: "DELETE"))
        let result = try server.importFile(text, ["skipInvalid": true])
        expect(result, has: ["skipped": 1, "corrected": 0])
        #expect(result["problems"].elements.count == 1)
        expect(try amounts(), is: ["-4.00"])
    }

    @Test func aDeletionCanBeUndone() throws {
        try send(tea)
        expect(try send(correction("B", of: "A", "-4.00", action: "DELETE")), has: ["added": 0, "corrected": 1])
        expect(try send(tea)["added"], is: 0)
        expect(try amounts(), is: [])
        try server.call("history/undo")
        expect(try amounts(), is: ["-4.00"])
    }

    @Test func aSplitTransactionKeepsItsAmountAndGainsEachDifference() throws {
        try send(tea)
        let splits: JSON = [["amount": "1.00"], ["amount": "3.00"]]
        try server.updateTransaction(server.rows("transaction/list")[0]["id"], ["splits": splits])
        try send(correction("B", of: "A", "-5.00"))
        try send(correction("C", of: "B", "-7.00"))
        expect(try amounts(), is: ["-4.00", "-1.00", "-2.00"])
    }

    @Test func aCorrectionThatCannotBeReadTakesNothingBack() throws {
        try send(tea)
        try server.importFile(BankSample.ofx(correction("B", of: "A", "five")), ["skipInvalid": true])
        expect(try amounts(), is: ["-4.00"])
    }

    @Test func aLaterFileThatAddsTheDayOfPurchaseIsKnown() throws {
        try send(tea)
        expect(
            try send(BankSample.ofxEntry("20260303", "-4.00", "Tea", id: "A", more: "<DTUSER>20260210"))["known"], is: 1
        )
    }

    @Test func aDeletionOfAReusedIDTakesTheRowWithItsAmount() throws {
        try send(BankSample.ofxEntry("20260201", "-900.00", "Rent", id: "A"), tea)
        try send(correction("Z", of: "A", "-900.00", name: "Rent", action: "DELETE"))
        expect(try amounts(), is: ["-4.00"])
    }

    @Test func aCorrectionOfARowThatIsNotThereIsWarnedOf() throws {
        let result = try send(correction("B", of: "A", "-5.00"))
        #expect(result.warningText.contains("has not imported lately"))
    }
}
