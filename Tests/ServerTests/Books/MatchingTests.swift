import Testing

/// Joining a statement's rows with what was typed in.
struct MatchingTests {
    private let server: Server

    init() throws { server = try Server() }

    private func matched(_ text: String) throws -> JSON {
        try server.importFile(text, ["match": true])["matched"]
    }

    @Test(arguments: [("2026-03-06", 0), ("2026-03-07", 1), ("2026-03-20", 1), ("2026-03-21", 0)])
    func aRowMatchesFromThreeDaysBeforeToTenAfter(day: String, count: Int) throws {
        try server.addTransaction("Novel", ["amount": "42.17", "date": "2026-03-10"])
        #expect(try matched(BankSample.csv("\(day),BOOKSHOP,-42.17")) == .integer(count))
    }

    @Test func theAmountDirectionAndAccountMustBeTheSame() throws {
        let card = try server.addAccount("Card")
        try server.addTransaction("A cent more", ["amount": "5.01"])
        try server.addTransaction("Refund", ["amount": "5", "direction": "in"])
        try server.addTransaction("Elsewhere", ["amount": "5", "accountId": card])
        #expect(try matched(BankSample.csv("2026-03-01,SHOP,-5.00")) == 0)
    }

    @Test func theTransactionKeepsAllThatThePersonGaveIt() throws {
        let (food, home) = (try server.addCategory("Food")["id"], try server.addCategory("Home")["id"])
        try server.call(
            "rule/create", ["match": ["titleContains": "MART"], "set": ["title": "Mart", "categoryId": home]])
        let typed = try server.addTransaction(
            "Shopping",
            [
                "amount": "30", "status": "pending", "notes": "Party", "tags": ["fun"],
                "splits": [.split("20", food), .split("10", home)],
            ])
        #expect(try matched(BankSample.csv("2026-03-03,MART 0042,-30.00")) == 1)

        let gained: JSON = ["bankTitle": "MART 0042", "postedDate": "2026-03-03", "status": "cleared"]
        expect(try server.transaction(typed["id"]), has: typed.merging(gained).withoutVersion)
    }

    @Test func pairsAreOneToOneAndNearestFirst() throws {
        for (title, day) in [("Monday", "02"), ("Thursday", "05")] {
            try server.addTransaction(title, ["amount": "4.50", "date": .string("2026-03-\(day)")])
        }
        let text = BankSample.csv("2026-03-02,CAFE 1,-4.50", "2026-03-05,CAFE 2,-4.50", "2026-03-06,CAFE 3,-4.50")
        expect(try server.importFile(text, ["match": true]), has: ["added": 1, "matched": 2])
        expect(try server.booked(["title", "bankTitle"]), is: ["Monday CAFE 1", "Thursday CAFE 2", "CAFE 3 CAFE 3"])
    }

    @Test func aLikeNameSettlesATie() throws {
        for title in ["Cinema", "Bakery"] { try server.addTransaction(title, ["amount": "9"]) }
        _ = try matched(BankSample.csv("2026-03-02,CORNER BAKERY,-9.00", "2026-03-02,ROXY CINEMA,-9.00"))
        expect(try server.booked(["title", "bankTitle"]), is: ["Cinema ROXY CINEMA", "Bakery CORNER BAKERY"])
    }

    @Test func eachLegOfATransferMatchesInItsOwnAccount() throws {
        let savings = try server.addAccount("Savings")
        let legs = try server.addTransfer(to: savings)
        #expect(try matched(BankSample.csv("2026-03-02,TO SAVINGS,-10.00")) == 1)
        let params: JSON = ["match": true, "accountId": savings, "options": ["outflowSign": "negative"]]
        expect(
            try server.importFile(BankSample.csv("2026-03-03,FROM MAIN,10.00"), params),
            has: ["matched": 1, "added": 0])
        expect(try server.transaction(legs[1]), has: ["bankTitle": "FROM MAIN", "transferId": legs[0]])
    }

    @Test(arguments: [("2026-03-31", 1), ("2026-04-01", 0)])
    func aReconciledPurchaseIsNoRowThatWasBookedLater(day: String, count: Int) throws {
        try server.addTransaction("Coffee", ["date": "2026-03-28"])
        try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-31", "balance": "-1"])
        #expect(try matched(BankSample.csv("\(day),CAFE,-1.00")) == .integer(count))
    }

    @Test func aMatchedRowThatItsFileCallsATransferIsLinked() throws {
        try server.addAccount("Savings")
        let typed = try server.addTransaction("Put by", ["amount": "100"])["id"]
        let text = "!Account\nNMain\nTBank\n^\n!Type:Bank\nD2026-03-02\nT-100.00\nPMoved\nL[Savings]\n^\n"
        expect(try server.importFile(text, ["match": true, "allAccounts": true]), has: ["matched": 1])
        let otherLeg = try server.transaction(server.transaction(typed)["transferId"])
        expect(otherLeg, has: ["accountName": "Savings", "signedAmount": "100.00"])
    }

    @Test func withoutMatchTheRowIsAddedWithAWarning() throws {
        let typed = try server.addTransaction("Tea")["id"]
        let result = try server.importFile(BankSample.csv("2026-03-02,TEAHOUSE,-1.00"))
        expect(result, has: ["added": 1, "matched": 0])
        expect(result["matches"][0], has: ["line": 2, "transactionId": typed, "title": "Tea", "bankTitle": "TEAHOUSE"])
        #expect(result["warnings"] != [])
    }

    @Test func oneMatchCanBeRefused() throws {
        let gift = try server.addTransaction("Gift", ["amount": "20", "date": "2026-03-01"])["id"]
        try server.addTransaction("Tea", ["date": "2026-03-09"])
        let text = BankSample.csv("2026-03-09,SHELL OIL,-20.00", "2026-03-09,TEAHOUSE,-1.00")
        let match = try server.importFile(text, ["match": true, "dryRun": true])["matches"][0]
        expect(match, has: ["transactionId": gift, "date": "2026-03-01", "bankDate": "2026-03-09"])
        expect(match, has: ["signedAmount": "-20.00", "currency": "USD"])

        expect(try server.importFile(text, ["match": true, "keepApart": [gift]]), has: ["added": 1, "matched": 1])
        expect(try server.rows("duplicate/suggestions"), is: [])
        expect(try server.transaction(gift), has: ["bankTitle": .null])
    }

    @Test func aMatchedRowIsKnownUntilItsImportIsUndone() throws {
        let typed = try server.addTransaction("Tea", ["status": "pending"])
        let text = BankSample.csv("2026-03-02,TEAHOUSE,-1.00")
        #expect(try matched(text) == 1)
        expect(try server.importFile(text, ["match": true]), has: ["added": 0, "known": 1, "matched": 0])
        try server.call("history/undo")
        expect(try server.transaction(typed["id"]), has: typed.withoutVersion)
        #expect(try matched(text) == 1)
    }

    @Test func noEditChangesTheBanksText() throws {
        try server.importFile(BankSample.csv("2026-03-02,TEAHOUSE 12,-1.00"))
        let id = try server.rows("transaction/list")[0]["id"]
        expect(try server.updateTransaction(id, ["title": "Tea"]), has: ["title": "Tea", "bankTitle": "TEAHOUSE 12"])
        try server.expectError(.invalidParams, "transaction/update", ["id": id, "bankTitle": "Other"])

        let copy = try Server()
        try copy.importFile(server.exported("csv"))
        expect(try copy.booked(["title", "bankTitle"]), is: ["Tea TEAHOUSE 12"])
    }
}
