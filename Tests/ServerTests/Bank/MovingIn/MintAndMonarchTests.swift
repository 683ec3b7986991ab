import Testing

struct MintAndMonarchTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func mintsDatesAreMonthFirstAndItsLabelsTags() throws {
        try server.moveIn(
            AppSample.mint(
                "3/04/2026,Inn,INN 22,\"1,200.00\",debit,Hotel,Card,Tax Related Vacation,Two nights",
                "3/05/2026,,ODD ONE,2.00,debit,Uncategorized,Card,,"))
        expect(try server.story(), is: ["2026-03-04 Card -1200.00 Inn: Hotel", "2026-03-05 Card -2.00 ODD ONE: none"])
        let inn = try server.transaction(titled: "Inn")
        #expect(Set(inn["tags"].elements) == ["Tax Related", "Vacation"])
        expect(inn["notes"], is: "Two nights")
    }

    @Test func aTypeThatMintDoesNotWriteIsBad() throws {
        let text = AppSample.mint("3/14/2026,Inn,INN,5.00,pending,Hotel,Card,,")
        try server.expectInvalid("direction", "import/run", .upload(text))
    }

    @Test func theNearestLegsAreLinkedAndTheRestWarnedOf() throws {
        let result = try server.moveIn(
            AppSample.monarch(
                "2026-03-10,Early,Transfer,Bank,,,-50.00,,,,", "2026-03-13,Out,Transfer,Bank,,,-50.00,,,,",
                "2026-03-14,In,Transfer,Jar,,,50.00,,,,", "2026-03-14,Refund,Shopping,Card,,,50.00,\"a b,c\",,,",
                "2026-03-14,Shop,Shopping,Card,,,-60.00,,,,"))
        let story: JSON = [
            "2026-03-10 Bank -50.00 Early: Transfer", "2026-03-13 Bank -50.00 Out: to or from Jar",
            "2026-03-14 Card -60.00 Shop: Shopping", "2026-03-14 Card 50.00 Refund: Shopping",
            "2026-03-14 Jar 50.00 In: to or from Bank",
        ]
        expect(try server.story(), is: story)
        #expect(result.warningText.contains("line 2: a transfer of 50.00 USD counts as spending"))
        expect(try server.transaction(titled: "Out")["categoryId"], is: .null)
        expect(try server.transaction(titled: "Refund")["tags"], is: ["a b", "c"])
    }

    @Test func aLaterExportLinksToTheLegThatCameBefore() throws {
        let sent = "2026-03-13,Out,Transfer,Bank,,,-50.00,,,,11"
        try server.moveIn(AppSample.monarch(sent))
        let later = AppSample.monarch(
            sent.replacing("Out", with: "Renamed"), "2026-03-14,In,Transfer,Jar,,,50.00,,,,12")
        expect(try server.moveIn(later), has: ["added": 1, "known": 1, "warnings": []])
        expect(try server.totals(), is: [])
    }

    @Test func aRefundAloneMakesNoIncomeCategory() throws {
        try server.moveIn(AppSample.mint("3/14/2026,Inn,INN,5.00,credit,Hotel,Bank,,"))
        expect(try server.categoryKinds(), is: ["Hotel expense"])
    }
}
