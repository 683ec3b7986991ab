import Testing

@Suite struct PromptTests {
    private let server: Server

    init() throws {
        server = try Server()
        for path: JSON in ["Car:Fuel", "Card fees", "Food:Café", "Food:Groceries", "Home:Child care"] {
            try server.call("category/create", ["path": path])
        }
        try server.addAccount("Cash")
    }

    @Test(
        arguments: [
            ("car", ["Car", "Card fees", "Car:Fuel", "Home:Child care"], .null), ("CAFE", ["Food:Café"], "CAFE"),
            ("fo gr", ["Food:Groceries"], "fo gr"), ("rie", ["Food:Groceries"], "rie"),
            (" Food : Tea ", [], "Food:Tea"), ("groceries", ["Food:Groceries"], .null), ("a::z", [], .null),
        ] as [(JSON, JSON, JSON)])
    func theBestFitComesFirst(text: JSON, paths: JSON, newPath: JSON) throws {
        let found = try server.call("category/search", ["text": text])
        expect(found["rows"].each("path"), is: paths)
        expect(found["summary"]["newPath"], is: newPath)
    }

    @Test func aWholePathBeatsALikelierCategoryOfThatName() throws {
        try server.addCategory("Fuel")
        let id = try server.addTransaction("SHELL", ["categoryName": "Car:Fuel"])["id"]
        expect(
            try server.rows("category/search", ["text": "fuel", "transactionId": id]).each("path"),
            is: ["Fuel", "Car:Fuel"])
    }

    @Test func aScheduleFromATransactionKeepsTheEndOfTheMonth() throws {
        let id = try server.addTransaction("Fee", ["date": "2026-01-31", "categoryName": "Card fees"])["id"]
        try server.call("schedule/fromTransaction", ["transactionId": id, "unit": "month"])
        let due = try server.rows("schedule/due", ["endDate": "2026-03-31"])
        #expect(
            due.elements.map { $0.line(["date", "categoryName"]) } == ["2026-02-28 Card fees", "2026-03-31 Card fees"])
    }

    @Test func aScheduleFromAnOldTransactionIsNextDueAfterTheNewestPayment() throws {
        let id = try server.addTransaction("WATER CO 101", ["date": "2024-03-01", "amount": "90"])["id"]
        try server.addTransaction("WATER CO 202", ["date": "2024-05-30", "amount": "95"])
        // Another amount, another day, another payee, and one that is yet to come.
        try server.addTransaction("WATER CO 303", ["date": "2024-07-01", "amount": "20"])
        try server.addTransaction("WATER CO 404", ["date": "2024-08-15", "amount": "90"])
        try server.addTransaction("Garage", ["date": "2024-09-01", "amount": "90"])
        try server.addTransaction("WATER CO 505", ["date": "2099-01-01", "amount": "90"])
        let result = try server.call("schedule/fromTransaction", ["transactionId": id, "unit": "month"])
        expect(result["schedule"], has: ["startDate": "2024-03-01", "nextDate": "2024-07-01"])
    }

    @Test(arguments: [
        ("PHONE CO 101", "2024-03-31", true), ("PHONE CO 202", "2024-05-02", true),
        ("PHONE CO 303", "2024-02-29", true),
        ("PHONE CO 404", "2024-04-15", false), ("PHONE CO 505", "2024-09-30", false), ("Gym", "2024-03-31", false),
    ])
    func aPaymentIsNotScheduledTwice(title: String, date: String, isSame: Bool) throws {
        try server.call(
            "schedule/create",
            ["title": "Phone Co", "amount": "10", "unit": "month", "startDate": "2024-03-31", "endDate": "2024-06-30"])
        let id = try server.addTransaction(title, ["date": .string(date), "amount": "10.50"])["id"]
        let params: JSON = ["transactionId": id, "unit": "month"]
        if isSame {
            try server.expectError(.conflict, "schedule/fromTransaction", params)
        } else {
            try server.call("schedule/fromTransaction", params)
        }
        #expect(try server.rows("schedule/list").elements.count == (isSame ? 1 : 2))
    }

    @Test func aLikelyCategoryLeadsAndThenTheMostUsed() throws {
        try server.addTransaction("BLUE HERON 1", ["categoryName": "Café"])
        for _ in 1...2 { try server.addTransaction("Bank", ["categoryName": "Card fees"]) }
        let id = try server.addTransaction("BLUE HERON 2")["id"]
        expect(try server.rows("category/search", ["text": "ca", "limit": 2]).each("name"), is: ["Card fees", "Café"])
        for text: JSON in ["", "ca"] {
            let rows = try server.rows("category/search", ["text": text, "transactionId": id])
            #expect(rows[0]["name"] == "Café" && rows[0]["reason"] != .null && rows[1]["reason"] == .null)
        }
    }

    @Test(arguments: [("Pay", "income"), ("Food:Refunds", "expense")] as [(JSON, JSON)])
    func aNewCategoryTakesItsParentsKindOrElseTheMoneys(path: JSON, kind: JSON) throws {
        let id = try server.addTransaction("Gift", ["direction": "in"])["id"]
        expect(
            try server.call("category/search", ["text": path, "transactionId": id])["summary"], has: ["newKind": kind])
    }

    @Test func aRuleFromATransactionFilesItsPayeeButNotWhatAPersonFiled() throws {
        try server.addTransaction("SHELL 101", ["categoryName": "Café"])
        try server.addTransaction("SHELL 202")
        let id = try server.addTransaction("SHELL 303")["id"]
        try server.expectError(.validation, "rule/fromTransaction", ["transactionId": id])
        expect(
            try server.call("rule/fromTransaction", ["transactionId": id, "categoryName": "Fuel"]), has: ["updated": 1])
        expect(try server.rows("transaction/list").each("categoryName"), is: ["Fuel", "Fuel", "Café"])
        try server.call("rule/fromTransaction", ["transactionId": id, "categoryName": "Car"])
        expect(try server.rows("rule/list").each("description"), is: [#"payee is "SHELL" → Car"#])
    }

    @Test func completingATransferTakesTheNearestFreeLegOrAddsOne() throws {
        for date: JSON in ["2026-03-05", "2026-03-02", "2026-03-07"] {
            try server.addTransaction("In", ["accountName": "Cash", "direction": "in", "date": date])
        }
        let otherLegs = try (1...3).map { _ in
            let id = try server.addTransaction("Out")["id"]
            return try server.call("transfer/complete", ["id": id, "accountName": "Cash"])["transactions"][1]
        }
        #expect(
            otherLegs.map { $0.line(["title", "date"]) } == [
                "In 2026-03-02", "In 2026-03-05", "Transfer from Main 2026-03-01",
            ])
        try server.expectError(.validation, "transfer/complete", ["id": otherLegs[0]["id"], "accountName": "Main"])
    }

    @Test func completingATransferBetweenCurrenciesNeedsTheOtherAmount() throws {
        try server.addAccount("Yen", ["currency": "JPY"])
        let params: JSON = ["id": try server.addTransaction("In", ["direction": "in"])["id"], "accountName": "Yen"]
        try server.expectError(.validation, "transfer/complete", params)
        let legs = try server.call("transfer/complete", params.merging(["amount": "150"]))["transactions"]
        expect(legs.each("signedAmount"), is: ["-150", "1.00"])
    }

    @Test(
        arguments: [
            [["amount": "1"], ["rest": true]], [["amount": "2"], ["rest": true]], [["rest": true], ["rest": true]],
            [["amount": "0.50"], ["rest": true, "amount": "0.50"]],
        ] as [JSON])
    func theRestMustBeOneAndBeSomething(splits: JSON) throws {
        try server.expectError(.validation, "transaction/create", .transaction("Market", ["splits": splits]))
    }

    @Test func anOutlineAddsChildrenToTheirParents() throws {
        try server.addTransaction(
            "Both",
            [
                "amount": 30,
                "splits": [["amount": 10, "categoryName": "Café"], ["rest": true, "categoryName": "Groceries"]],
            ])
        try server.addTransaction("Own", ["amount": 10, "categoryName": "Food", "date": "2026-05-01"])
        try server.addTransaction("Found", ["amount": 5, "direction": "in"])
        try server.call("transfer/create", ["fromAccountName": "Main", "toAccountName": "Cash", "amount": 9])
        let outline = try server.call("report/outline", ["interval": "month"])
        #expect(
            outline["rows"].elements.map { $0.line(["kind", "categoryPath", "depth", "amount", "share"]) } == [
                "expense Food 0 40.00 1000", "expense Food:Groceries 1 20.00 500", "expense Food:Café 1 10.00 250",
                "income null 0 5.00 1000",
            ])
        expect(outline["rows"][0]["amounts"], is: ["30.00", "0.00", "10.00"])
        expect(outline["summary"]["totals"][0]["periods"].each("net"), is: ["-25.00", "0.00", "-10.00"])
        expect(try server.rows("report/outline", ["categoryDepth": 1]).each("amount"), is: ["40.00", "5.00"])
    }
}
