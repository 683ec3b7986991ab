import Testing

struct QIFImportTests {
    @Test func recordsKeepTheirMemosAndCategories() throws {
        let server = try Server()
        let text = """
            !Type:Cat
            NFood
            E
            ^
            !Type:Bank
            D3/14'26
            T-1,204.50
            PGrocer
            MParty
            LFood:Fruit
            ^
            D 3/ 5/2026
            U20.00
            T20.00
            MFrom savings
            L[Savings]
            ^
            """
        expect(try server.importFile(text)["options"], has: ["format": "qif", "dateOrder": "mdy"])
        expect(try server.booked(), is: ["2026-03-05 20.00 From savings", "2026-03-14 -1204.50 Grocer"])
        expect(try server.booked(["categoryName", "notes"]), is: ["null null", "Fruit Party"])
        expect(try server.categoryPaths(), is: ["Food", "Food:Fruit"])
    }

    @Test(arguments: [("-4.00", ["6.00", "4.00"]), ("-3.00", []), ("four", [])])
    func splitsAreKeptOnlyIfTheyAddUp(second: String, amounts: [String]) throws {
        let server = try Server()
        let text = "!Type:CCard\nD14/03/2026\nT-10.00\nPMarket\nSFood\n$-6.00\nSHome\nESoap\n$\(second)\n^\n"
        let result = try server.importFile(text)
        let transaction = try server.rows("transaction/list")[0]
        expect(transaction["signedAmount"], is: "-10.00")
        expect(transaction["splits"].each("amount"), is: .strings(amounts))
        #expect(result["warnings"].elements.count == (amounts.isEmpty ? 1 : 0))
    }
}
