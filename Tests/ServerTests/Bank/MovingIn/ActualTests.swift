import Testing

struct ActualTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func aSplitIsCountedOnceWithItsNotesAndTags() throws {
        let result = try server.moveIn(
            AppSample.actual(
                "Bank,2026-03-01,Starting Balance,,Income,Starting Balances,200.5,0,Cleared",
                "Bank,2026-03-14,'=Shop,(SPLIT INTO 3) for the #picnic,,,0,-35,Reconciled",
                "Bank,2026-03-14,'=Shop,(SPLIT 1 OF 3) rye ##1,Daily,Food,-20,0,Reconciled",
                "Bank,2026-03-14,,(SPLIT 2 OF 3) ,Daily,Home,-5,0,Reconciled",
                "Bank,2026-03-14,Purse,(SPLIT 3 OF 3) ,,,-10,0,Reconciled",
                "Purse,2026-03-14,Bank,,,,10,0,Not cleared"))
        expect(result, has: ["skipped": 0, "warnings": []])
        let story: JSON = [
            "2026-03-14 Bank -10.00 =Shop: to or from Purse",
            "2026-03-14 Bank -25.00 =Shop: Daily:Food -20.00, Daily:Home -5.00",
            "2026-03-14 Purse 10.00 Bank: to or from Bank",
        ]
        expect(try server.story(), is: story)
        expect(try server.movedAccounts(), is: ["Bank USD 200.50 165.50", "Purse USD 0.00 10.00"])
        let split = try #require(try server.allTransactions().first { $0["amount"] == "25.00" })
        expect(split, has: ["notes": "for the #picnic", "tags": ["picnic"], "status": "reconciled"])
        expect(split["splits"].each("notes"), is: ["rye ##1", .null])
        expect(try server.transaction(titled: "Bank")["status"], is: "pending")
    }

    @Test func aTotalThatItsSplitsMissIsListed() throws {
        let result = try server.moveIn(
            AppSample.actual(
                "Bank,2026-03-14,Shop,(SPLIT INTO 1) ,,,0,-35,Cleared",
                "Bank,2026-03-14,Shop,(SPLIT 1 OF 1) ,Daily,Food,-20,0,Cleared"))
        expect(try server.story(), is: ["2026-03-14 Bank -20.00 Shop: Daily:Food"])
        expect(result["skippedRows"].each("line"), is: [2])
        #expect(result.warningText.contains("add up to another amount"))
    }

    @Test func aTotalIsNotCountedThoughTheMarksAreIgnored() throws {
        let text = AppSample.actual(
            "Bank,2026-03-14,Shop,(SPLIT INTO 2) ,,,0,-35,Cleared",
            "Bank,2026-03-14,Shop,(SPLIT 1 OF 2) ,Daily,Food,-20,0,Cleared",
            "Bank,2026-03-14,Shop,(SPLIT 2 OF 2) ,Daily,Home,-15,0,Cleared")
        let result = try server.moveIn(text, ["options": ["ignoreColumns": ["Notes"]]])
        expect(try server.movedAccounts(), is: ["Bank USD 0.00 -35.00"])
        expect(result["skippedRows"].each("line"), is: [2])
    }

    @Test func anOlderExportHasFlagsForItsStatus() throws {
        try server.moveIn(
            """
            Account,Date,Payee,Notes,Category,Amount,Cleared,Reconciled
            Bank,2026-03-13,A,,Daily: Food,-1,1,1
            Bank,2026-03-14,B,,Daily: Food,-2,1,
            Bank,2026-03-15,C,,Daily: Food,-3,,
            """)
        expect(try server.booked(["status"]), is: ["reconciled", "cleared", "pending"])
        expect(try server.categoryKinds(), is: ["Daily expense", "Daily:Food expense"])
    }

    @Test func oneAccountAloneCannotShowItsTransfers() throws {
        let result = try server.moveIn(AppSample.actual("Bank,2026-03-14,Savings,,,,-20,0,Cleared"))
        #expect(result.warningText.contains("line 2: \"Savings\" and other rows without a category may be transfers"))
    }

    @Test func aShopNamedLikeAnAccountMakesUpNoMoney() throws {
        try server.moveIn(
            AppSample.actual(
                "Orbit,2026-03-01,Starting Balance,,,,5,0,Cleared", "Bank,2026-03-14,Orbit,,Fun,Games,-20,0,Cleared"))
        expect(try server.story(), is: ["2026-03-14 Bank -20.00 Orbit: Fun:Games"])
    }
}
