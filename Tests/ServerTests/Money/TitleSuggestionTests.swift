import Testing

struct TitleSuggestionTests {
    @Test func theMostUsedComeFirstAsLastUsed() throws {
        let server = try Server()
        try server.addCategory("Food")
        try server.addTransaction("Coffee", ["amount": "3"])
        try server.addTransaction("Coffee", ["amount": "4", "date": "2026-03-02", "categoryName": "Food"])
        try server.addTransaction("Coat", ["amount": "80", "date": "2026-03-03"])
        try server.addTransaction("Taco")
        let rows = try server.lines("transaction/suggest", ["prefix": "cO"], "title", "amount", "categoryName")
        expect(rows, is: ["Coffee 4.00 Food", "Coat 80.00 null"])
        expect(try server.lines("transaction/suggest", ["prefix": "", "limit": 1], "title"), is: ["Coffee"])
    }

    @Test func thePrefixIsLiteralAndInAnyCase() throws {
        let server = try Server()
        try server.addTransaction("Éclair")
        try server.addTransaction("%off")
        expect(try server.lines("transaction/suggest", ["prefix": "éc"], "title"), is: ["Éclair"])
        expect(try server.lines("transaction/suggest", ["prefix": "%"], "title"), is: ["%off"])
    }
}
