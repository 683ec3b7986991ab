import Testing

/// What holds for the export of any app.
struct EveryAppTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test(arguments: AppSample.histories)
    func aHistoryComesInOnceAndGoesInOneUndo(text: String) throws {
        let result = try server.moveIn(text)
        expect(result, has: ["added": 4, "known": 0, "skipped": 0, "warnings": [], "accountId": .null])
        expect(try server.movedAccounts(), is: ["Bank USD 0.00 893.00", "Card USD 0.00 0.00"])
        expect(try server.totals(), is: .totals(spent: "7.00", income: "900.00"))
        let story = try server.story()

        expect(try server.moveIn(text), has: ["added": 0, "known": 4, "warnings": []])
        try server.call("history/undo")
        expect([try server.movedAccounts(), try server.story(), try server.categoryKinds()], is: [[], [], []])
        try server.call("history/redo")
        expect(try server.story(), is: story)
    }

    @Test(arguments: AppSample.histories)
    func oneAccountIsReadAloneAndItsTransferIsWarnedOf(text: String) throws {
        expect(try server.questions(about: text)[0], has: ["option": "sourceAccount", "choices": ["Bank", "Card"]])
        let result = try server.importFile(text, ["options": ["sourceAccount": "card"]])
        expect(try server.booked(["signedAmount"]).sortedStrings, is: ["-7.00", "7.00"])
        #expect(result.warningText.contains("a transfer of 7.00 USD"))
        expect(try server.movedAccounts(), is: [])
    }

    @Test(arguments: AppSample.histories)
    func aStarReadsAllIntoOneAndTheOptionsCanBeSentBack(text: String) throws {
        let trial = try server.importFile(text, ["dryRun": true, "options": ["sourceAccount": "*"]])
        let result = try server.importFile(text, ["options": trial["options"]])
        expect(result, has: ["added": 4, "preview": trial["preview"], "totals": ["out": "14.00", "in": "907.00"]])
        #expect(result.warningText.contains("not linked"))
    }

    @Test(arguments: AppSample.histories)
    func aMapRenamesAndAnIgnoredCategoryMakesNone(text: String) throws {
        let hasCategoryColumn = !text.hasPrefix("txnidx")
        let options: JSON = hasCategoryColumn ? ["ignoreColumns": ["Category"]] : [:]
        try server.moveIn(text, ["accountMap": ["Bank": "Main", "Card": "Plastic"], "options": options])
        expect(try server.lines("account/list", [:], "name", "balance"), is: ["Main 893.00", "Plastic 0.00"])
        #expect(try server.categoryKinds().elements.isEmpty == hasCategoryColumn)
    }

    @Test func accountsMappedToOneCannotTransferToEachOther() throws {
        let result = try server.moveIn(AppSample.histories[0], ["accountMap": ["Bank": "Both", "Card": "Both"]])
        expect(try server.movedAccounts(), is: ["Both USD 0.00 893.00"])
        #expect(result.warningText.contains("to \"Card\" counts as spending"))
    }

    @Test func columnsThatContradictTheLayoutMakeItABanksFile() throws {
        let text = AppSample.ynab("Bank,Red,03/14/2026,Baker,Daily: Food,Daily,Food,Rye,$7.00,$0.00,Cleared")
        try server.importFile(text, ["options": ["columns": ["title": "Memo"]]])
        expect(try server.allTransactions()[0], has: ["title": "Rye", "signedAmount": "-7.00", "tags": []])
    }

    @Test func aBadLineIsNamedAndNothingIsSaved() throws {
        let text = AppSample.monarch(
            "2026-03-13,Mill,Paychecks,Bank,MILL,,900.00,,,,1", "2026-02-30,Baker,Groceries,Bank,B,,-7.00,,,,2",
            "2026-03-15,Inn,Travel,Lost,INN,,seven,,,,3", "2026-03-16,Cut,Travel,Bank,CUT,,-1,200.00,,,,")
        let error = try server.expectError(.validation, "import/run", .upload(text, ["allAccounts": true]))
        expect(error.data["problems"].each("line"), is: [3, 4, 5])
        expect(try server.movedAccounts(), is: [])
        expect(try server.moveIn(text, ["skipInvalid": true]), has: ["added": 1, "skipped": 3])
    }

    @Test func aSpreadsheetsTotalIsListedAndItsCaptionIgnored() throws {
        let text = AppSample.actual("Bank,2026-03-14,Baker,,Daily,Food,-7,0,Cleared", "Total,,,,,,-7,,", "Checked,,,")
        let result = try server.moveIn(text)
        expect([result["added"], result["skippedRows"].each("line")], is: [1, [3]])
    }

    @Test func anAccountInAnotherCurrencyIsNamed() throws {
        try server.addAccount("Card", ["currency": "EUR"])
        let error = try server.expectError(
            .validation, "import/run", .upload(AppSample.histories[0], ["allAccounts": true]))
        #expect("\(error)".contains("is in EUR; accountMap"))
    }

    @Test func aLegWhoseOtherARuleSpoilsIsWarnedOf() throws {
        let tags = JSON.strings((1...100).map { "tag \($0)" })
        try server.call("rule/create", ["match": ["titleContains": "Card"], "set": ["addTags": tags]])
        let text = AppSample.ynab(
            "Bank,Red,03/15/2026,Transfer : Card,,,,,$7.00,$0.00,Cleared",
            "Card,,03/15/2026,Transfer : Bank,,,,,$0.00,$7.00,Cleared")
        let result = try server.moveIn(text, ["skipInvalid": true])
        expect(result, has: ["added": 1, "skipped": 1])
        #expect(result.warningText.contains("line 3: a transfer of 7.00 USD from \"Bank\""))
    }
}

extension JSON {
    fileprivate var sortedStrings: JSON { .strings(elements.compactMap(\.string).sorted()) }
}
