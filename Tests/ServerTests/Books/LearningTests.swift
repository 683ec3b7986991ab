import Testing

struct LearningTests {
    private let server: Server

    init() throws {
        server = try Server()
        for name in ["Coffee", "Groceries", "Rent", "Pay"] { try server.addCategory(name) }
    }

    /// Types one transaction for each category. Those of one day count as newer in the order that they were added.
    private func file(_ title: String, under categories: String..., with fields: JSON = [:]) throws {
        for category in categories {
            try server.addTransaction(title, fields.merging(["categoryName": .string(category)]))
        }
    }

    private func confidentCategories(_ title: String, _ params: JSON = [:]) throws -> JSON {
        let rows = try server.rows("category/suggest", params.merging(["title": .string(title)]))
        return .array(rows.elements.filter { $0["isConfident"] == true }.map { $0["categoryPath"] })
    }

    /// Imports one row, and returns its id.
    @discardableResult
    private func importRow(_ text: String, day: Int, amount: String = "-4.00", learn: Bool = false) throws -> JSON {
        let params: JSON = ["learn": .bool(learn), "options": ["outflowSign": "negative"]]
        try server.importFile(BankSample.csv("2026-04-\(day),\(text),\(amount)"), params)
        return try server.rows("transaction/list")[0]["id"]
    }

    private func firstSuggestion() throws -> JSON { try server.rows("inbox/list")[0]["suggestion"] }

    @Test func oneExampleTeachesItsPayeeInAnyWording() throws {
        expect(try confidentCategories("Blue Heron Café"), is: [])
        try file("SQ *BLUE HERON CAFE #171", under: "Coffee")
        expect(try confidentCategories("CARD PAYMENT TO Blue Heron Café ON 03-03-2026"), is: ["Coffee"])
        expect(try confidentCategories("BLUE HERON CA"), is: ["Coffee"])
    }

    @Test func partOfAWordIsNoCloseEvidence() throws {
        try file("The Barber Shop", under: "Rent")
        expect(try confidentCategories("The Bar"), is: [])
    }

    @Test func itAbstainsWhereExamplesDisagree() throws {
        try file("Freshway", under: "Coffee", "Groceries")
        expect(try confidentCategories("Freshway"), is: [])
        expect(
            try server.lines("category/suggest", ["title": "Freshway"], "categoryPath"), is: ["Groceries", "Coffee"])
    }

    @Test func aSharedWordCountsOnlyWhereSeveralPayeesAgree() throws {
        try file("Heron Espresso", under: "Coffee")
        expect(try confidentCategories("Quayside Espresso"), is: [])
        try file("Kettle Espresso", under: "Coffee")
        try file("Corner Espresso", under: "Coffee")
        expect(try confidentCategories("Quayside Espresso"), is: ["Coffee"])
    }

    @Test func neighboursDoNotOutvoteThePayeeItself() throws {
        for name in ["Bakery", "Beans", "Brew", "Cafe", "Cups", "Roast"] { try file("City \(name)", under: "Coffee") }
        try file("City Lettings", under: "Rent", "Rent", "Rent")
        expect(try confidentCategories("City Lettings"), is: ["Rent"])
    }

    @Test func itOverlooksOneExceptionAndFollowsAChangeOfHabit() throws {
        for _ in 1...10 { try file("Freshway", under: "Groceries") }
        try file("Freshway", under: "Coffee")
        expect(try confidentCategories("Freshway"), is: ["Groceries"])
        try file("Freshway", under: "Coffee")
        expect(try confidentCategories("Freshway"), is: [])
        try file("Freshway", under: "Coffee")
        expect(try confidentCategories("Freshway"), is: ["Coffee"])
    }

    @Test func theAmountTellsAPayeesCategoriesApart() throws {
        for _ in 1...3 {
            try file("Freshway", under: "Coffee", with: ["amount": "3"])
            try file("Freshway", under: "Groceries", with: ["amount": "80"])
        }
        expect(try confidentCategories("Freshway", ["amount": "3"]), is: ["Coffee"])
        expect(try confidentCategories("Freshway", ["amount": "75"]), is: ["Groceries"])
    }

    @Test func aChequeIsKnownOnlyByAnAmountThatComesAgain() throws {
        try file("CHECK 1041", under: "Rent", with: ["amount": "900"])
        expect(try confidentCategories("CHECK 1042", ["amount": "850"]), is: [])
        try file("CHECK 1042", under: "Rent", with: ["amount": "900"])
        expect(try confidentCategories("CHECK 1043", ["amount": "900"]), is: ["Rent"])
        expect(try confidentCategories("CHECK 1043", ["amount": "25"]), is: [])
    }

    @Test func aTransferToOnePersonSaysNothingOfAnother() throws {
        try file("Zelle payment to Ann Roe 20000000001", under: "Rent", "Rent")
        expect(try confidentCategories("Zelle payment to Ann Roe 20000000002"), is: ["Rent"])
        expect(try confidentCategories("Zelle payment to Bob Roe 20000000003"), is: [])
    }

    @Test func aRefundFollowsThePurchases() throws {
        try file("Freshway", under: "Groceries")
        try importRow("REFUND FRESHWAY 0417", day: 20, amount: "1.00")
        expect(try firstSuggestion()["categoryPath"], is: "Groceries")
    }

    @Test func payFromAShopIsNotShopping() throws {
        try file("Freshway", under: "Pay", with: ["direction": "in"])
        expect(try confidentCategories("Freshway", ["direction": "out"]), is: [])
        for _ in 1...25 { try file("Freshway", under: "Groceries") }
        expect(try confidentCategories("Freshway", ["direction": "in"]), is: ["Pay"])
        expect(try confidentCategories("Freshway", ["direction": "out"]), is: ["Groceries"])
    }

    @Test func theSuggestedTitleIsHowThePayeeWasRenamed() throws {
        let first = try importRow("SQ *BLUE HERON CAFE #171", day: 20)
        try server.updateTransaction(first, ["categoryName": "Coffee", "title": "Blue Heron"])
        try importRow("SQ *BLUE HERON CAFE #990", day: 21)
        expect(try firstSuggestion()["title"], is: "Blue Heron")
    }

    @Test func aTitleForOnePurchaseIsNotSuggested() throws {
        try server.updateTransaction(try importRow("FRESHWAY 0417", day: 20), ["categoryName": "Groceries"])
        let party = try importRow("FRESHWAY 0417", day: 21)
        try server.updateTransaction(party, ["categoryName": "Groceries", "title": "Party food"])
        try importRow("FRESHWAY 0417", day: 22)
        expect(try firstSuggestion()["categoryPath"], is: "Groceries")
        expect(try firstSuggestion()["title"], is: .null)
    }

    @Test func whatARuleSetIsNoExample() throws {
        let change: JSON = ["categoryName": "Coffee", "title": "Heron"]
        let rule = try server.call("rule/create", ["match": ["titleContains": "HERON"], "set": change])["rule"]
        let id = try importRow("BLUE HERON CAFE", day: 20)
        expect(try server.rows("category/suggest", ["title": "BLUE HERON CAFE"]), is: [])
        try server.call("rule/delete", ["id": rule["id"]])
        try server.updateTransaction(id, ["categoryName": "Groceries"])
        try importRow("BLUE HERON CAFE", day: 21)
        expect(try firstSuggestion()["categoryPath"], is: "Groceries")
        expect(try firstSuggestion()["title"], is: .null)
    }

    @Test func itNeverLearnsFromItsOwnGuesses() throws {
        let example = try server.addTransaction("Freshway", ["categoryName": "Groceries"])["id"]
        let guessed = try importRow("FRESHWAY 0417", day: 20, learn: true)
        expect(try server.transaction(guessed)["categoryName"], is: "Groceries")
        try server.call("transaction/delete", ["ids": [example]])
        expect(try server.rows("category/suggest", ["title": "Freshway"]), is: [])
    }

    @Test func anImportLearnsOnlyWhenAskedAndWhereNoRuleDid() throws {
        try file("Freshway", under: "Groceries")
        try server.call("rule/create", ["match": ["titleContains": "#99"], "set": ["categoryName": "Coffee"]])
        let ids = [
            try importRow("FRESHWAY #11", day: 20), try importRow("FRESHWAY #11", day: 21, learn: true),
            try importRow("FRESHWAY #99", day: 22, learn: true), try importRow("TUNEBOX", day: 23, learn: true),
        ]
        let categories = try ids.map { try server.transaction($0)["categoryName"] }
        expect(.array(categories), is: [.null, "Groceries", "Coffee", .null])
    }

    @Test func onlyRecentTransactionsTeach() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try server.addTransaction("Freshway", ["categoryId": server.addCategory("Food")["id"], "date": "2026-01-31"])
        try file.insertTransactions(count: 30_000)
        #expect(try server.rows("category/suggest", ["title": "Freshway"]).elements.count == 1)
        try server.addTransaction("One more")
        expect(try server.rows("category/suggest", ["title": "Freshway"]), is: [])
        try server.call("history/undo")
        #expect(try server.rows("category/suggest", ["title": "Freshway"]).elements.count == 1)
    }

    @Test func undoRemovesAnExampleAndRedoBringsItBack() throws {
        try server.updateTransaction(try importRow("FRESHWAY 0417", day: 20), ["categoryName": "Groceries"])
        expect(try confidentCategories("Freshway"), is: ["Groceries"])
        try server.call("history/undo", [:])
        expect(try confidentCategories("Freshway"), is: [])
        try server.call("history/redo", [:])
        expect(try confidentCategories("Freshway"), is: ["Groceries"])
    }
}
