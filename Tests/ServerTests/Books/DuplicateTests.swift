import Testing

/// Suggesting, dismissing and merging duplicates.
struct DuplicateTests {
    private let server: Server

    init() throws { server = try Server() }

    private func pairs() throws -> JSON {
        try server.lines("duplicate/suggestions", [:], "keepTitle", "dropTitle")
    }

    private func id(of title: JSON) throws -> JSON {
        try #require(server.rows("transaction/list").elements.first { $0["title"] == title })["id"]
    }

    @discardableResult
    private func merge(_ drop: JSON, into keep: JSON) throws -> JSON {
        try server.call("transaction/merge", ["keepId": id(of: keep), "dropId": id(of: drop)])["transaction"]
    }

    @Test func aTypedAndAnImportedRowPairWithinTenDays() throws {
        try server.importFile(BankSample.csv("2026-03-11,BISTRO,-1.00", "2026-03-12,KIOSK,-2.00"))
        try server.addTransaction("Dinner")
        try server.addTransaction("Paper", ["amount": "2"])
        for title in ["Tea", "More tea"] { try server.addTransaction(title, ["amount": "3"]) }
        expect(try pairs(), is: ["BISTRO Dinner"])
    }

    @Test func twoFilesPairOnlyWhereBothCoverTheDays() throws {
        try server.importFile(
            BankSample.csv("2026-04-08,GYM,-9.00", "2026-04-13,NOODLES,-18.90", "2026-04-14,TRAM,-3.00"))
        try server.importFile(
            BankSample.csv("2026-04-13,SQ *NOODLE BAR,-18.90", "2026-04-14,TRAM,-3.00", "2026-04-15,GYM,-9.00"))
        expect(try pairs(), is: ["NOODLES SQ *NOODLE BAR"])
        try server.call("history/undo")
        expect(try pairs(), is: [])
    }

    @Test func aDismissalHoldsUntilItIsUndone() throws {
        try server.addTransaction("Dinner")
        try server.importFile(BankSample.csv("2026-03-02,BISTRO,-1.00"))
        let view = try server.openView("duplicate/suggestions")
        try server.call("suggestion/dismiss", ["id": view.rows[0]["id"]])
        try server.updateTransaction(id(of: "Dinner"), ["date": "2026-03-02"])
        #expect(view.rows == [])
        try server.call("history/undo")
        try server.call("history/undo")
        #expect(view.rows.elements.count == 1)
        try server.expectError(.notFound, "suggestion/dismiss", ["id": "nothing"])
    }

    @Test func aTransferSuggestionCanBeDismissed() throws {
        try server.addTransaction("Out")
        try server.addTransaction("In", ["direction": "in", "accountId": server.addAccount("Savings")])
        try server.call("suggestion/dismiss", ["id": server.rows("transfer/suggestions")[0]["id"]])
        #expect(try server.rows("transfer/suggestions") == [])
    }

    @Test func legsInTwoCurrenciesPairByAnOriginalAmount() throws {
        let wallet = try server.addAccount("Wallet", ["currency": "JPY"])
        try server.addTransaction("ATM", ["amount": "100", "originalAmount": "15000", "originalCurrency": "JPY"])
        for (title, amount) in [("Cash", 15000), ("Gift", 100)] {
            try server.addTransaction(title, ["amount": .integer(amount), "direction": "in", "accountId": wallet])
        }
        expect(
            try server.lines(
                "transfer/suggestions", [:], "amount", "currency", "inTitle", "receivedAmount", "receivedCurrency"),
            is: ["100.00 USD Cash 15000 JPY"])
    }

    @Test(arguments: [false, true])
    func aMergeLosesNothingWhicheverIsKept(keepsTyped: Bool) throws {
        let food = try server.addCategory("Food")["id"]
        let typed = try server.addTransaction(
            "Dinner", ["amount": "50", "categoryId": food, "notes": "Birthday", "tags": ["fun"]])
        try server.addReceipt(to: typed["id"])
        let text = BankSample.csv("2026-03-03,BISTRO,-57.50")
        try server.importFile(text)

        let kept = keepsTyped ? try merge("BISTRO", into: "Dinner") : try merge("Dinner", into: "BISTRO")
        expect(
            kept,
            has: ["amount": "57.50", "bankTitle": "BISTRO", "categoryId": food, "notes": "Birthday", "tags": ["fun"]])
        expect(kept["receipts"].each("fileName"), is: ["hello.txt"])
        expect(try server.importCounts(text), is: [0, 1, 0])

        try server.call("history/undo")
        expect(try server.booked(["title", "amount"]), is: ["Dinner 50.00", "BISTRO 57.50"])
        #expect(try server.transaction(typed["id"])["receipts"].elements.count == 1)
    }

    @Test func aTipIsLeftAsASplitToFile() throws {
        let food = try server.addCategory("Food")["id"]
        try server.addTransaction("Dinner", ["amount": "50", "splits": [.split("30", food), .split("20", food)]])
        try server.importFile(BankSample.csv("2026-03-03,BISTRO,-57.50"))
        let splits = try merge("BISTRO", into: "Dinner")["splits"]
        expect(splits.each("amount"), is: ["30.00", "20.00", "7.50"])
        expect(splits.each("categoryId"), is: [food, food, .null])
    }

    @Test func aTransferPassesToTheKeptRow() throws {
        let legs = try server.addTransfer(to: server.addAccount("Savings"))
        try server.importFile(BankSample.csv("2026-03-02,STANDING ORDER,-10.00"))
        let kept = try merge("Transfer to Savings", into: "STANDING ORDER")
        #expect(kept["transferId"] == legs[1])
        #expect(try server.transaction(legs[1])["transferId"] == kept["id"])
    }

    @Test func typedNotesJoinABanksMemo() throws {
        try server.importFile("Date,Payee,Memo,Amount\n2026-03-02,BISTRO,Card 12,-1.00\n")
        try server.addTransaction("Dinner", ["notes": "Half is owed"])
        expect(try merge("Dinner", into: "BISTRO"), has: ["notes": "Half is owed\nCard 12"])
    }

    @Test func notesOnASecondImportedRowAreKept() throws {
        try server.importFile("Date,Payee,Memo,Amount\n2026-03-02,BISTRO,Card 12,-1.00\n2026-03-02,SQ BISTRO,,-1.00\n")
        try server.updateTransaction(id(of: "SQ BISTRO"), ["notes": "Half is owed"])
        expect(try merge("SQ BISTRO", into: "BISTRO"), has: ["notes": "Half is owed\nCard 12"])
    }

    @Test func aRowBookedAfterTheReconciliationIsSuggestedThoughNotMatched() throws {
        try server.addTransaction("Dinner")
        try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-01", "balance": "-1"])
        expect(try server.importFile(BankSample.csv("2026-03-02,BISTRO,-1.00"), ["match": true]), has: ["added": 1])
        expect(try pairs(), is: ["Dinner BISTRO"])
    }

    @Test func theReconciledOneIsToBeKept() throws {
        try server.addTransaction("Dinner", ["status": "pending"])
        try server.importFile(BankSample.csv("2026-03-02,BISTRO,-1.00"))
        try server.call("reconcile/finish", ["accountName": "Main", "date": "2026-03-31", "balance": "-1"])
        expect(try pairs(), is: ["BISTRO Dinner"])
        expect(try merge("Dinner", into: "BISTRO"), has: ["status": "reconciled"])
    }

    @Test func aRowFromAnExportIsSuggestedOnlyWithTheSameRowOfTheBank() throws {
        let former = try Server()
        let text = BankSample.csv("2026-03-03,BISTRO,-1.00", "2026-03-04,GYM,-9.00")
        try former.addTransaction("Dinner")
        try former.importFile(text, ["match": true])
        try server.importFile(former.exported("csv"))
        try server.importFile(text + "2026-03-11,GYM,-9.00\n")
        expect(try pairs(), is: ["Dinner BISTRO"])
    }

    @Test func splitsAreNotMadeToFitMoneyThatWentTheOtherWay() throws {
        let typed = try server.addTransaction("Dinner", ["amount": "50", "splits": [.split("30"), .split("20")]])["id"]
        try server.importFile(BankSample.csv("2026-03-03,PAY,2000.00"), ["options": ["outflowSign": "negative"]])
        try server.expectInvalid("dropId", "transaction/merge", ["keepId": typed, "dropId": id(of: "PAY")])
    }

    @Test func someMergesMakeNoSense() throws {
        let savings = try server.addAccount("Savings")
        let (first, second) = (try server.addTransfer(to: savings), try server.addTransfer(to: savings))
        let tea = try server.addTransaction("Tea")["id"]
        for (keep, drop) in [(tea, tea), (tea, first[1]), (first[0], second[0])] {
            try server.expectInvalid("dropId", "transaction/merge", ["keepId": keep, "dropId": drop])
        }
        try server.expectError(.notFound, "transaction/merge", ["keepId": tea, "dropId": .unusedID])
    }
}
