import Testing

struct RulePreviewTests {
    private let server: Server

    init() throws {
        server = try Server()
        try server.importFile(
            BankSample.csv("2026-03-01,AMZN 1,-5.00", "2026-03-02,AMZN 2,-6.00", "2026-03-03,TRAM,-3.00"))
    }

    @Test(arguments: [false, true])
    func aPreviewShowsWhatApplyingDoes(onBankTitle: Bool) throws {
        let (home, gifts) = (try server.addCategory("Home")["id"], try server.addCategory("Gifts")["id"])
        try server.updateTransaction(
            server.rows("transaction/list")[1]["id"], ["title": "AMZN gift", "categoryId": gifts])
        let rule: JSON = [
            "match": ["titleContains": "amzn", "onBankTitle": .bool(onBankTitle)],
            "set": ["title": "Amazon", "categoryId": home, "addTags": ["web"]],
        ]
        let preview = try server.rows("rule/preview", rule)
        expect(preview.each("after").each("title"), is: [onBankTitle ? "AMZN gift" : "Amazon", "Amazon"])
        expect(preview.each("after").each("categoryId"), is: [gifts, home])

        try server.call("rule/create", rule)
        #expect(try server.call("rule/apply")["updated"] == 2)
        for row in preview.elements {
            expect(try server.transaction(row["id"]), has: row["after"].withoutVersion)
        }
        #expect(try server.rows("rule/preview", rule) == [])
    }

    @Test func aRuleOnTheBanksTextCanBeCorrected() throws {
        let match: JSON = ["titleContains": "AMZN", "onBankTitle": true]
        let id = try server.call("rule/create", ["match": match, "set": ["title": "Amazn"]])["rule"]["id"]
        try server.call("rule/apply")
        try server.call("rule/update", ["id": id, "set": ["title": "Amazon"]])
        try server.call("rule/apply")
        expect(try server.titles(), is: ["TRAM", "Amazon", "Amazon"])
    }

    @Test func theBanksTextPutBackByAPersonStays() throws {
        try server.call(
            "rule/create", ["match": ["titleContains": "TRAM", "onBankTitle": true], "set": ["title": "Fare"]])
        try server.call("rule/apply")
        try server.updateTransaction(server.rows("transaction/list")[0]["id"], ["title": "TRAM"])
        #expect(try server.call("rule/apply")["updated"] == 0)
    }

    @Test func aBadPatternIsNamed() throws {
        try server.expectInvalid(
            "titlePattern", "rule/preview", ["match": ["titlePattern": "("], "set": ["title": "A"]])
    }
}
