import Testing

/// Moving in from another Outlay.
struct OwnExportTests {
    private static let journalMembers = ["date", "accountName", "signedAmount", "title", "notes", "tags", "postedDate"]
    private static let csvMembers =
        journalMembers + ["id", "transferId", "status", "originalAmount", "originalCurrency", "categoryName"]

    @Test(arguments: SeededRandom.seeds(4))
    func randomBooksComeThroughCSV(seed: UInt64) throws {
        try expectSameBooks(afterCSVOf: try randomBooks(seed: seed))
    }

    @Test func awkwardBooksComeThroughCSV() throws {
        try expectSameBooks(afterCSVOf: try AwkwardBooks.server())
    }

    @Test(.needs(JournalProgram.hledger.tool), arguments: SeededRandom.seeds(4))
    func randomBooksComeThroughAJournal(seed: UInt64) throws {
        let original = try randomBooks(seed: seed)
        let lines = try JournalProgram.hledger.lines(["print", "-O", "csv"], of: try original.exported("journal"))
        let text = lines.joined(separator: "\n")
        let copy = try Server()
        expect(try copy.moveIn(text), has: ["skipped": 0, "warnings": []])

        expect(try copy.story(), is: try original.story())
        expect(try rows(Self.journalMembers, of: copy), is: try rows(Self.journalMembers, of: original))
        let members = ["name", "currency", "openingBalance", "balance", "clearedBalance"]
        expect(try accounts(members, of: copy), is: try accounts(members, of: original))
        expect(try copy.totals(), is: try original.totals())
        expect(try copy.moveIn(text)["added"], is: 0)
    }

    @Test(.needs(JournalProgram.hledger.tool))
    func aJournalsTagsComeBackAsTheyWereSpelt() throws {
        let original = try Server()
        try original.addTransaction(
            "Inn", ["tags": ["a,b", "date", "New York", "tag", "uuid"], "notes": "Two nights"])
        let lines = try JournalProgram.hledger.lines(["print", "-O", "csv"], of: try original.exported("journal"))
        let copy = try Server()
        try copy.moveIn(lines.joined(separator: "\n"))
        expect(try rows(Self.journalMembers, of: copy), is: try rows(Self.journalMembers, of: original))
    }

    @Test func whatIsAlreadyThereIsKnownWhereverItIsNow() throws {
        let server = try AwkwardBooks.server()
        let text = try server.exported("csv")
        let wages = try server.transaction(titled: "Wages")["id"]
        try server.updateTransaction(wages, ["title": "Pay", "amount": "9", "accountName": "Savings"])
        try server.call("transaction/delete", ["ids": [try server.transaction(titled: "Ramen")["id"]]])
        expect(try server.moveIn(text), has: ["added": 1, "skipped": 0, "warnings": []])
        expect(try server.transaction(titled: "Ramen"), has: ["accountName": "Tokyo", "categoryName": "Food"])
    }

    @Test func legsExportedApartAreLinkedByTheirIDs() throws {
        let original = try AwkwardBooks.server()
        let copy = try Server()
        let first = try copy.moveIn(try original.exported("csv", filter: ["accountName": "Tokyo"]))
        #expect(first.warningText.contains("a transfer of 3100 JPY counts as income"))
        for name in ["Main", "Savings", "Kuwait"] {
            try copy.moveIn(try original.exported("csv", filter: ["accountName": .string(name)]))
        }
        expect(try copy.story(), is: try original.story())
    }

    @Test func theDefaultAccountTakesTheFilesCurrencyOnlyWhileUnused() throws {
        let original = try Server(nil, ["--currency", "JPY"])
        try original.addTransaction("Ramen", ["amount": "900"])
        let text = try original.exported("csv")
        let copy = try Server()
        try copy.moveIn(text)
        expect(try copy.account("Main"), has: ["currency": "JPY", "balance": "-900"])
        try copy.call("history/undo")
        expect(try copy.account("Main"), has: ["currency": "USD", "balance": "0.00"])
        try copy.call("history/redo")
        expect(try copy.account("Main"), has: ["currency": "JPY", "balance": "-900"])

        let used = try Server()
        try used.addTransaction("Tea")
        try used.expectInvalid("currency", "import/run", .upload(text, ["allAccounts": true]))
    }

    @Test func anOpeningBalanceIsWrittenOnceAndOnlyWithAWholeHistory() throws {
        let server = try Server()
        let jar = try server.addAccount("Jar", ["openingBalance": "-12.34", "kind": "loan"])
        try server.addAccount("Idle", ["openingBalance": "56.78"])
        for title in ["Tea", "Jam"] { try server.addTransaction(title, ["accountId": jar]) }
        func accountCells(_ filter: JSON) throws -> [String] {
            try server.exported("csv", filter: filter).split(whereSeparator: \.isNewline).map {
                $0.split(separator: ",", omittingEmptySubsequences: false).dropLast().suffix(2).joined(separator: " ")
            }
        }
        #expect(try accountCells([:]) == ["accountKind openingBalance", "loan -12.34", "loan ", "checking 56.78"])
        #expect(try accountCells(["text": "Tea"]) == ["accountKind openingBalance", "loan "])

        let result = try Server().importFile(try server.exported("csv", filter: ["accountId": jar]))
        expect(result, has: ["added": 2, "skipped": 0])
        #expect(result.warningText.contains("the opening balance of -12.34 USD was not given"))
    }

    @Test func aSpreadsheetMayHaveSavedItAgain() throws {
        let text = """
            date;title;amount;currency;account;category;categoryKind;id;split;originalAmount;originalCurrency
            14.03.2026;Closing balance;-1.204,5;USD;Main;Food;expense;x;1;2,5;EUR
            14.03.2026;Closing balance;-2;USD;Main;Home;expense;x;2;2,5;EUR
            ;;-1.206,5;;;;;;;;
            """
        let server = try Server()
        expect(try server.importCounts(text), is: [1, 0, 1])
        expect(try server.story(), is: ["2026-03-14 Main -1206.50 Closing balance: Food -1204.50, Home -2.00"])
        expect(try server.booked(["originalAmount"]), is: ["2.50"])
    }

    private func randomBooks(seed: UInt64) throws -> Server {
        let keeper = try RandomBookkeeper(seed: seed)
        for _ in 1...80 { try keeper.write() }
        for _ in 1...6 { try keeper.write("transfer/create") }
        for id in try keeper.server.rows("account/list").each("id").elements {
            let kind: JSON = keeper.random.pick(["checking", "savings", "cash", "credit", "loan", "asset"])
            try keeper.server.call("account/update", ["id": id, "kind": kind])
        }
        return keeper.server
    }

    private func expectSameBooks(afterCSVOf original: Server) throws {
        let text = try original.exported("csv")
        let copy = try Server()
        expect(try copy.moveIn(text), has: ["skipped": 0, "warnings": []])

        expect(try copy.story(), is: try original.story())
        expect(try rows(Self.csvMembers, of: copy), is: try rows(Self.csvMembers, of: original))
        let members = ["name", "kind", "currency", "openingBalance", "balance", "clearedBalance"]
        expect(try accounts(members, of: copy), is: try accounts(members, of: original))
        expect(try copy.totals(), is: try original.totals())
        for server in [copy, original] { expect(try server.moveIn(text), has: ["added": 0, "warnings": []]) }

        try copy.call("history/undo")
        expect([try copy.story(), try copy.movedAccounts(), try copy.categoryKinds()], is: [[], [], []])
    }

    private func rows(_ members: [String], of server: Server) throws -> JSON {
        .strings(try server.allTransactions().map { "\($0.line(members)) \($0["splits"].each("notes"))" }.sorted())
    }

    /// An export has nothing of an account with neither transactions nor an opening balance.
    private func accounts(_ members: [String], of server: Server) throws -> JSON {
        let used = Set(try server.allTransactions().map { $0["accountId"] })
        let exported = try server.rows("account/list").elements.filter { account in
            used.contains(account["id"]) || account.line(["openingBalance"]).contains { "123456789".contains($0) }
        }
        return .strings(exported.map { $0.line(members) }.sorted())
    }
}
