import Testing

struct InboxTests {
    private let server: Server
    private let coffee: JSON

    init() throws {
        server = try Server()
        coffee = try server.addCategory("Coffee")["id"]
        try server.importFile(
            BankSample.csv(
                "2026-03-01,SQ *BLUE HERON #171,-4.00", "2026-03-02,CITY POWER,-80.00",
                "2026-04-03,SQ *BLUE HERON #204,-5.00"))
    }

    private func groups(_ params: JSON = [:]) throws -> JSON {
        try server.lines("inbox/list", params, "payee", "count")
    }

    /// Files the largest group, and returns how many transactions changed.
    @discardableResult
    private func accept(_ choice: JSON, filter: JSON = .absent) throws -> JSON {
        let id = try server.rows("inbox/list", ["filter": filter])[0]["id"]
        return try server.call("inbox/accept", ["groups": [choice.merging(["id": id])], "filter": filter])["updated"]
    }

    @Test func groupsAreByPayeeAndLeaveOutTransfers() throws {
        try server.addTransfer(to: server.addAccount("Savings"))
        expect(try groups(), is: ["BLUE HERON 2", "CITY POWER 1"])
        let first = try server.call("inbox/list", ["limit": 1])
        expect(first["summary"], is: ["count": 3, "groupCount": 2])
        expect(first["rows"].each("totals"), is: [.totals(spent: "9.00")])
    }

    @Test func aLargeGroupListsItsNewestHundredAndIsFiledWhole() throws {
        try server.importFile(BankSample.csv() + (1000...1149).map { "2026-05-02,STALL \($0),-1.25\n" }.joined())
        let group = try server.rows("inbox/list")[0]
        expect(group["transactionIds"], is: try server.rows("transaction/list", ["limit": 100]).each("id"))
        #expect(try accept(["categoryId": coffee]) == 150)
    }

    @Test func onlyTheUncategorisedPartOfASplitIsListedAndFiled() throws {
        let home = try server.addCategory("Home")["id"]
        let id = try server.addTransaction("Mart", ["amount": "30", "splits": [.split("20", home), .split("10")]])["id"]
        let filter: JSON = ["text": "mart"]
        expect(try server.rows("inbox/list", ["filter": filter]).each("totals"), is: [.totals(spent: "10.00")])
        try accept(["categoryId": coffee], filter: filter)
        expect(try server.transaction(id)["splits"].each("categoryId"), is: [home, coffee])
    }

    @Test func aFilterLimitsWhatIsFiled() throws {
        #expect(try accept(["categoryId": coffee], filter: ["startDate": "2026-04-01"]) == 1)
        expect(try groups(), is: ["CITY POWER 1", "BLUE HERON 1"])
    }

    @Test func acceptingAllFilesOnlyWhatHasASuggestionAndSparesAPersonsTitle() throws {
        try accept(["categoryId": coffee, "title": "Blue Heron"])
        try server.importFile(
            BankSample.csv("2026-05-01,SQ *BLUE HERON #5,-4.00", "2026-05-02,SQ *BLUE HERON #6,-9.00"))
        try server.updateTransaction(server.rows("transaction/list")[0]["id"], ["title": "Beans"])

        #expect(try server.call("inbox/accept")["updated"] == 2)
        expect(
            try server.booked(["title", "categoryName"], filter: ["startDate": "2026-05-01"]),
            is: ["Blue Heron Coffee", "Beans Coffee"])
        expect(try groups(), is: ["CITY POWER 1"])
        #expect(try server.rows("rule/list") == [])
    }

    @Test func aRuleMadeFromAGroupFilesItsPayeeAndNoOther() throws {
        try accept(["categoryId": coffee, "title": "Heron", "makeRule": true])
        try server.importFile(BankSample.csv("2026-05-01,SQ *BLUE HERON #9,-4.00", "2026-05-02,SQ *BLUE MOON #9,-4.00"))
        expect(try server.booked(["title"], filter: ["categoryId": coffee]), is: ["Heron", "Heron", "Heron"])
    }

    @Test func aRuleForAOneWordPayeeTakesNoLongerName() throws {
        try server.importFile(
            BankSample.csv("2026-05-01,SHELL 1001,-4.00", "2026-05-02,SHELL #7,-4.00", "2026-05-03,SHELL,-4.00"))
        try accept(["categoryId": coffee, "makeRule": true])
        try server.importFile(
            BankSample.csv(
                "2026-06-01,Shell 2002,-1.00", "2026-06-02,SEASHELL 22,-1.00", "2026-06-03,SHELL BEACH INN,-1.00"))
        expect(
            try server.booked(["title"], filter: ["categoryId": coffee, "startDate": "2026-06-01"]), is: ["Shell 2002"])
    }

    @Test func aNewRuleGoesBeforeOneThatHidesItAndCanBeCorrected() throws {
        try server.call("rule/create", ["match": ["titleContains": "SQ"], "set": ["addTags": ["card"]]])
        try accept(["categoryId": coffee, "title": "Hreon", "makeRule": true])
        let rule = try server.rows("rule/list")[0]
        expect(rule["set"], has: ["categoryId": coffee, "addTags": ["card"]])
        try server.call("rule/update", ["id": rule["id"], "set": ["title": "Heron"]])
        try server.call("rule/apply")
        expect(try server.titles(), is: ["Heron", "CITY POWER", "Heron"])
    }

    @Test(arguments: [
        ("APPLE.COM/BILL 866-712-7753 CA", "FRESHWAY STORES (VIA APPLE PAY)"), ("APPLE 1001", "BIG APPLE 12"),
        ("CHECK 104", "CHECK 1042"), ("02", "FRESHWAY 0221"), ("☕", "☕ CORNER"),
    ])
    func aPayeesRuleTakesNoOtherPayee(own: String, other: String) throws {
        try server.importFile(BankSample.csv("2026-05-01,\(own),-4.00"))
        try accept(["categoryId": coffee, "makeRule": true], filter: ["startDate": "2026-05-01"])
        try server.importFile(BankSample.csv("2026-06-01,\(own),-1.00", "2026-06-02,\(other),-2.00"))
        expect(try server.booked(["amount"], filter: ["categoryId": coffee, "startDate": "2026-06-01"]), is: ["1.00"])
    }

    @Test func aNewRuleGoesBeforeOneThatTakesSomeOfItsRows() throws {
        try server.call(
            "rule/create", ["match": ["titleContains": "HERON", "maxAmount": "4.50"], "set": ["addTags": ["small"]]])
        try accept(["categoryId": coffee, "makeRule": true])
        let rule = try server.rows("rule/list")[0]
        expect(rule["match"], has: ["payee": "BLUE HERON", "onBankTitle": true])
        expect(rule["set"], has: ["categoryId": coffee, "addTags": []])
    }

    @Test func aPayeeGetsOneRuleHoweverItIsSpelled() throws {
        try server.call(
            "rule/create", ["match": ["payee": "Blue-Heron", "onBankTitle": true], "set": ["title": "Heron"]])
        try accept(["categoryId": coffee, "makeRule": true])
        let rules = try server.rows("rule/list")
        #expect(rules.elements.count == 1)
        expect(rules[0]["set"], has: ["categoryId": coffee, "title": "Heron"])
    }

    @Test func aBadChoiceFilesNothing() throws {
        let id = try server.rows("inbox/list")[0]["id"]
        let good: JSON = ["id": id, "categoryId": coffee]
        try server.expectError(.notFound, "inbox/accept", ["groups": [good, ["id": "gone", "categoryId": coffee]]])
        try server.expectInvalid("id", "inbox/accept", ["groups": [good, good]])
        try server.expectInvalid("categoryId", "inbox/accept", ["groups": [["id": id]]])
        expect(try groups(), is: ["BLUE HERON 2", "CITY POWER 1"])
    }

    @Test func aBatchThatFailsLeavesTheInboxAsItWas() throws {
        let choice: JSON = ["id": try server.rows("inbox/list")[0]["id"], "categoryId": coffee]
        let filing = JSON.operation("inbox/accept", ["groups": [choice]])
        try server.expectError(.notFound, "store/batch", ["operations": [filing, filing]])
        expect(try groups(), is: ["BLUE HERON 2", "CITY POWER 1"])
    }
}
