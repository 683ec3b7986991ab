import Testing

struct AccountDetectionTests {
    private static func statement(of number: String, day: Int) -> String {
        "Account number;\(number)\n\nDatum;Text;Betrag (EUR)\n0\(day).03.2026;Tee;-1,00\n"
    }

    private func serverWithTwoEuroAccounts() throws -> Server {
        let server = try Server()
        for (name, number) in [("Giro", "11110000"), ("Savings", "22220000")] {
            try server.call("account/create", ["name": .string(name), "currency": "EUR"])
            try server.importFile(Self.statement(of: number, day: 1), ["accountName": .string(name)])
        }
        return server
    }

    @Test func aNumberFindsItsAccountWhateverTheDefaultsCurrency() throws {
        let server = try serverWithTwoEuroAccounts()
        let result = try server.importFile(Self.statement(of: "22220000", day: 2), ["detectAccount": true])
        expect(result, has: ["accountName": "Savings", "warnings": []])
        let question = try server.questions(about: Self.statement(of: "33330000", day: 2), ["detectAccount": true])[0]
        expect(question["option"], is: "accountId")
    }

    @Test func aLayoutFindsItsAccountUntilTwoHaveHadIt() throws {
        let server = try Server()
        try server.addAccount("Card")
        try server.importFile(BankSample.csv("2026-03-01,A,-1.00"), ["accountName": "Card"])
        let next = BankSample.csv("2026-04-01,B,-2.00")
        expect(try server.importFile(next, ["detectAccount": true, "dryRun": true])["accountName"], is: "Card")

        #expect(try server.importFile(next)["warnings"][0].string?.contains("\"Card\"") == true)
        expect(try server.questions(about: next, ["detectAccount": true]).each("option"), is: ["accountId"])
    }

    @Test func anImportCannotBeUndoneWhileALaterOneReliesOnItsRows() throws {
        let server = try Server()
        try server.importFile(BankSample.csv("2026-01-05,Rent,-900.00", "2026-01-20,Grocer,-30.00"))
        let first: JSON = ["stepId": try server.rows("history/list")[0]["id"]]
        try server.importFile(BankSample.csv("2026-01-20,Grocer,-30.00", "2026-02-05,Rent,-900.00"))
        try server.expectError(.conflict, "history/undo", first)
        try server.call("history/undo")
        try server.call("history/undo", first)
        expect(try server.titles(), is: [])
    }
}
