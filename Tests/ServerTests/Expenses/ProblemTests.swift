import Testing

/// Problems come all at once, each with a code and with its field as the client spelt it.
@Suite struct ProblemTests {
    private static let nobody: JSON = "00000000-0000-4000-8000-000000000000"

    private let server: Server

    init() throws {
        server = try Server()
    }

    private func expectProblems(
        _ code: RPCError.Code, _ method: String, _ params: JSON, _ expected: [String: String],
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let problems = try server.expectError(code, method, params, sourceLocation: sourceLocation).data["problems"]
        let found = problems.elements.map { "\($0["field"].string ?? "") \($0["code"].string ?? "")" }
        #expect(found.sorted() == expected.map { "\($0) \($1)" }.sorted(), sourceLocation: sourceLocation)
    }

    @Test func everyUnknownIdIsListed() throws {
        let ids: JSON = [Self.nobody, .unusedID]
        let both = ["ids[0]": "notFound", "ids[1]": "notFound"]
        try expectProblems(.notFound, "transaction/delete", ["ids": ids], both)
        try expectProblems(.notFound, "transfer/link", ["ids": ids], both)
        try expectProblems(
            .notFound, "transaction/assignCategory", ["ids": ids, "categoryName": "Nope"],
            both.merging(["categoryName": "notFound"]) { first, _ in first })
    }

    @Test func theMessageSpellsAFieldAsTheClientDid() throws {
        let params: JSON = ["fromAccountName": "Main", "toAccountName": "Main", "amount": "1"]
        #expect(try server.expectError(.validation, "transfer/create", params).message.hasPrefix("toAccountName must"))
    }

    @Test func anUnknownNameListsTheOtherProblemsToo() throws {
        let params: JSON = [
            "title": "", "amount": "1.234", "notes": .string(String(repeating: "n", count: 100_001)),
            "splits": [["amount": "0", "categoryName": "Nope"]],
        ]
        try expectProblems(
            .notFound, "transaction/create", params,
            [
                "title": "required", "amount": "tooPrecise", "notes": "tooLong", "splits[0].amount": "tooSmall",
                "splits[0].categoryName": "notFound",
            ])
    }

    @Test func anUnknownAccountOrCategoryCausesNoProblemOfItsOwn() throws {
        try server.call("settings/update", ["requireCategory": true])
        let params: JSON = ["title": "Tea", "amount": "1.234", "accountName": "Dinars", "categoryName": "Nope"]
        try expectProblems(
            .notFound, "transaction/create", params, ["accountName": "notFound", "categoryName": "notFound"])
    }

    @Test func everyMethodListsAllItsProblems() throws {
        let filter: JSON = ["startDate": "x", "categoryName": "Nope"]
        let ofFilter = ["filter.startDate": "invalid", "filter.categoryName": "notFound"]
        let cases: [(method: String, params: JSON, more: [String: String])] = [
            (
                "report/spending", ["groupBy": ["moon"], "monthStartDay": 40],
                ["groupBy": "invalid", "monthStartDay": "tooLarge"]
            ),
            (
                "transaction/list", ["sort": "x", "offset": -1, "limit": 10_001],
                ["sort": "invalid", "offset": "tooSmall", "limit": "tooLarge"]
            ),
            ("transaction/updateWhere", ["set": ["title": .null]], ["set.title": "required"]),
            ("export/run", ["format": "x"], ["format": "invalid"]),
            ("rule/apply", [:], [:]),
        ]
        for (method, params, more) in cases {
            try expectProblems(.notFound, method, params.merging(["filter": filter]), ofFilter.merging(more) { $1 })
        }
        try expectProblems(
            .validation, "budget/status", ["month": "x", "monthStartDay": 0],
            ["month": "invalid", "monthStartDay": "tooSmall"])
        try expectProblems(
            .notFound, "transfer/create", ["fromAccountName": "A", "toAccountId": Self.nobody, "amount": "x"],
            ["fromAccountName": "notFound", "toAccountId": "notFound", "amount": "invalid"])
        try expectProblems(
            .notFound, "rule/create",
            ["id": "x", "match": ["accountName": "A", "titlePattern": "("], "set": ["title": ""]],
            [
                "id": "invalid", "match.accountName": "notFound", "match.titlePattern": "invalid",
                "set.title": "required",
            ])
        try expectProblems(
            .notFound, "category/create", ["name": "a:b", "parentId": Self.nobody],
            ["name": "invalid", "parentId": "notFound"])
        try expectProblems(
            .notFound, "tag/rename", ["name": "x", "newName": ""], ["name": "notFound", "newName": "required"])
    }

    @Test func whatTheStoreFindsIsSpeltAsTheClientSpeltIt() throws {
        try server.addCategory("Food")
        let id = try server.addTransaction("Market", ["splits": [["amount": "1"]]])["id"]
        let change: JSON = ["filter": [:], "set": ["categoryName": "Food"]]
        try expectProblems(.validation, "transaction/updateWhere", change, ["set.categoryName": "conflicting"])
        try expectProblems(.notFound, "transaction/delete", ["ids": [id, Self.nobody]], ["ids[1]": "notFound"])
    }

    @Test func anIDAndANameMayBeGivenTogetherIfTheyAgree() throws {
        let food = try server.addCategory("Food")["id"]
        let tea = try server.addCategory("Tea", ["parentId": food])["id"]
        let main = try server.call("account/list")["rows"][0]["id"]
        for name: JSON in ["tea", "FOOD:Tea"] {
            let both: JSON = ["categoryId": tea, "categoryName": name, "accountId": main, "accountName": "main"]
            expect(try server.addTransaction("Pot", both), has: ["categoryId": tea])
        }
        expect(
            try server.addTransaction("Pot", ["categoryId": .null, "categoryName": "Tea"]), has: ["categoryId": tea])
        let apart = JSON.transaction(
            "Pot", ["categoryId": tea, "categoryName": "Food", "accountId": main, "accountName": "Card"])
        try expectProblems(
            .validation, "transaction/create", apart, ["categoryName": "conflicting", "accountName": "conflicting"])
    }

    @Test func aClashOfNamesIsInTheClientsWords() throws {
        try server.addCategory("Food")
        let error = try server.expectError(.conflict, "category/create", ["name": "food"])
        #expect(error.message == #"another category at that level has the same name ("food")"#)
        expect(error.data["conflicts"].each("field"), is: ["name", "parentId"])
    }
}
