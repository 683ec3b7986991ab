import Testing

struct ImportRuleTests {
    private let server: Server
    private let food: JSON

    init() throws {
        server = try Server()
        food = try server.addCategory("Food")["id"]
    }

    @discardableResult
    private func addRule(_ match: JSON, _ change: JSON, position: JSON = .absent) throws -> JSON {
        try server.call("rule/create", ["match": match, "set": change, "position": position])["rule"]["id"]
    }

    private static let matches: [(JSON, JSON)] = [
        (["titleContains": "CAFE"], ["Café 12", "café refund"]),
        (["titleContains": "."], []),
        (["titlePattern": "^cafe \\d+$"], ["Café 12"]),
        (["direction": "in"], ["café refund"]),
        (["minAmount": "4.5", "maxAmount": "30"], ["Café 12", "Fuel"]),
        (["titleContains": "café", "direction": "out"], ["Café 12"]),
        (["accountName": "Card"], []),
    ]

    @Test(arguments: matches)
    func everyPartOfAMatchMustHold(match: JSON, titles: JSON) throws {
        try server.addAccount("Card")
        try addRule(match, ["categoryId": food])
        try server.importFile(
            BankSample.csv("2026-03-01,Café 12,-4.50", "2026-03-02,café refund,2.00", "2026-03-03,Fuel,-30.00"))
        expect(try server.booked(["title"], filter: ["categoryId": food]), is: titles)
    }

    @Test func theFirstMatchWinsAndARenamedRowIsStillKnown() throws {
        try addRule(["titleContains": "tea"], ["categoryId": food])
        try addRule(["titleContains": "pos"], ["title": "Teahouse", "addTags": ["treat"]], position: 0)
        let text = BankSample.csv("2026-03-01,POS 991 TEA,-4.50")
        try server.importFile(text)
        expect(
            try server.rows("transaction/list")[0], has: ["title": "Teahouse", "tags": ["treat"], "categoryId": .null])
        expect(try server.importCounts(text), is: [0, 1, 0])
    }

    @Test(arguments: [
        ("Date,Payee,Category,Amount\n2026-03-01,Tea,Other,-1.00", "Food"),
        ("!Type:Bank\nD2026-03-01\nT-1.00\nPTea\nLOther\n^\n", "Other"),
        ("date,title,amount,currency,account,category,categoryKind\n2026-03-01,Tea,-1.00,USD,A,Other,expense", "Other"),
    ])
    func aRuleBeatsABanksCategoryButNotAPersons(text: String, category: String) throws {
        try addRule(["titleContains": "tea"], ["categoryId": food])
        try server.importFile(text)
        expect(try server.booked(["categoryName"]), is: [.string(category)])
        expect(try server.call("rule/apply")["updated"], is: 0)
    }

    @Test func applyingIsOneStepThatSparesChosenCategories() throws {
        let gifts = try server.addCategory("Gifts")["id"]
        try server.importFile(BankSample.csv("2026-03-01,Tea,-1.00", "2026-03-02,Tea,-1.00", "2026-04-01,Tea,-1.00"))
        try server.updateTransaction(server.rows("transaction/list")[1]["id"], ["categoryId": gifts])
        try addRule(["titleContains": "tea"], ["categoryId": food])

        expect(try server.call("rule/apply", ["dryRun": true])["updated"], is: 2)
        expect(try server.call("rule/apply", ["filter": ["endDate": "2026-03-31"]])["updated"], is: 1)
        expect(try server.booked(["categoryName"]), is: ["Food", "Gifts", "null"])
        try server.call("history/undo")
        expect(try server.booked(["categoryName"]), is: ["null", "Gifts", "null"])
    }

    @Test func aCategoryFromARuleIsReplacedUntilAPersonChoosesOne() throws {
        let gifts = try server.addCategory("Gifts")["id"]
        let drinks = try server.addCategory("Drinks")["id"]
        let rule = try addRule(["titleContains": "tea"], ["categoryId": food])
        try server.importFile(BankSample.csv("2026-03-01,Tea,-1.00", "2026-03-02,Tea,-1.00"))
        let newest = try server.rows("transaction/list")[0]["id"]
        try server.call("transaction/assignCategory", ["ids": [newest], "categoryId": gifts])
        try server.call("rule/update", ["id": rule, "set": ["categoryId": drinks]])
        try server.call("rule/apply")
        expect(try server.booked(["categoryName"]), is: ["Drinks", "Gifts"])
    }

    @Test func rulesAreMovedAndDeletedUnderALiveView() throws {
        let view = try server.openView("rule/list")
        let ids = try ["a", "b", "c"].map { try addRule(["titleContains": .string($0)], ["categoryId": food]) }
        try server.call("rule/update", ["id": ids[2], "position": 0])
        try server.call("rule/delete", ["id": ids[0]])
        expect(try server.rows("rule/list").each("id"), is: [ids[2], ids[1]])
        expect(try server.rows("rule/list").each("position"), is: [0, 1])
        try server.expectCurrent(view)
    }

    @Test func aRuleGoesWithItsAccountButOutlivesItsCategory() throws {
        let card = try server.addAccount("Card")
        try addRule(["accountId": card], ["title": "Card"])
        let kept = try addRule(["titleContains": "tea"], ["categoryId": food])
        try server.call("account/delete", ["id": card])
        try server.call("category/delete", ["id": food])
        expect(try server.rows("rule/list").each("id"), is: [kept])
        expect(try server.rows("rule/list")[0]["set"]["categoryId"], is: .null)
    }

    @Test func aBadRuleIsRefused() throws {
        let good: JSON = ["match": ["titleContains": "tea"], "set": ["title": "Tea"]]
        try server.expectInvalid("titlePattern", "rule/create", good.merging(["match": ["titlePattern": "("]]))
        try server.expectInvalid("title", "rule/create", good.merging(["set": ["title": " "]]))
        try server.expectInvalid("position", "rule/create", good.merging(["position": -1]))
        try server.expectError(.notFound, "rule/create", good.merging(["set": ["categoryId": .unusedID]]))
        try server.expectError(.notFound, "rule/delete", ["id": .unusedID])
    }
}
