import Testing

struct FilterTests {
    private let server: Server

    init() throws {
        server = try Server()
        let food = try server.addCategory("Food")["id"]
        let out = try server.addCategory("Out", ["parentId": food])["id"]
        try server.addCategory("Coffee", ["parentId": out])
        try server.addTransaction("Market", ["date": "2026-01-31", "amount": "20", "categoryId": food])
        try server.addTransaction("Café Zoë", ["date": "2026-02-01", "amount": "4.5", "categoryName": "Coffee"])
        try server.addTransaction("Refund", ["date": "2026-02-28", "amount": "20", "direction": "in", "notes": "CAFE"])
        try server.addTransaction("50% off_sale", ["date": "2026-03-01", "amount": "99", "notes": #"a\b [*] Москва"#])
    }

    private func expectMatches(_ filter: JSON, _ titles: JSON, sourceLocation: SourceLocation = #_sourceLocation) throws
    {
        let result = try server.call("transaction/list", ["filter": filter, "ascending": true])
        expect(result["rows"].each("title"), is: titles, sourceLocation: sourceLocation)
        expect(result["summary"]["count"], is: .integer(titles.elements.count), sourceLocation: sourceLocation)
    }

    @Test func dateRangesIncludeBothEnds() throws {
        try expectMatches(["startDate": "2026-02-01", "endDate": "2026-02-28"], ["Café Zoë", "Refund"])
        try expectMatches(["startDate": "2026-03-01"], ["50% off_sale"])
        try expectMatches(["endDate": "2026-01-31"], ["Market"])
    }

    @Test func aCategoryIncludesItsDescendantsAndNullMeansNone() throws {
        try expectMatches(["categoryName": "Food"], ["Market", "Café Zoë"])
        try expectMatches(["categoryName": "Out"], ["Café Zoë"])
        try expectMatches(["categoryId": .null], ["Refund", "50% off_sale"])
    }

    @Test func textIgnoresCaseAndAccentsInTitleAndNotes() throws {
        for text: JSON in ["cafe", "CAFÉ", "afe\u{301}"] { try expectMatches(["text": text], ["Café Zoë", "Refund"]) }
        try expectMatches(["text": "e zoe"], ["Café Zoë"])
        try expectMatches(["text": "МОСКВА"], ["50% off_sale"])
    }

    @Test func textIsLiteral() throws {
        for text: JSON in ["%", "_", "\\", "[*]"] { try expectMatches(["text": text], ["50% off_sale"]) }
        for text: JSON in ["M_rket", "M%t", "M.*t", "RefundCAFE", "Refund CAFE"] {
            try expectMatches(["text": text], [])
        }
    }

    @Test func amountsCompareByFaceValueAndIncludeBothEnds() throws {
        try expectMatches(["minAmount": "20", "maxAmount": 20], ["Market", "Refund"])
        try expectMatches(["minAmount": "20.01"], ["50% off_sale"])
        try expectMatches(["minAmount": "0", "maxAmount": 4.5], ["Café Zoë"])
    }

    @Test func everyConditionMustHold() throws {
        let account = try server.call("transaction/list")["rows"][0]["accountId"]
        try expectMatches(["direction": "in"], ["Refund"])
        try expectMatches(["text": "cafe", "direction": "out", "accountId": account], ["Café Zoë"])
        try expectMatches(["categoryName": "Food", "minAmount": "5", "startDate": "2026-02-01"], [])
    }

    @Test func aBadConditionIsAnErrorNotAnEmptyList() throws {
        try server.expectInvalid("startDate", "transaction/list", ["filter": ["startDate": "2026-02-30"]])
        try server.expectInvalid("endDate", "transaction/list", ["filter": ["endDate": "March"]])
        try server.expectInvalid("minAmount", "transaction/list", ["filter": ["minAmount": "ten"]])
        try server.expectInvalid("direction", "transaction/list", ["filter": ["direction": "up"]])
        try server.expectError(.notFound, "transaction/list", ["filter": ["categoryId": .unusedID]])
        try server.expectError(.notFound, "transaction/list", ["filter": ["accountName": "Nowhere"]])
    }
}
