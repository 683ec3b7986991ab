import Testing

/// Titles, accounts, currencies and dates, where a table has more than one column that could be each.
struct CSVFieldTests {
    @Test(arguments: [
        "Date,Source name,Target name,Amount\n2026-03-01,Ann,Bakery,-1.00\n2026-03-02,Northwind,Ann,9.00",
        "Ka,Ki,Ku,Ke\n2026-03-01,Ann Sample,Bakery,-1.00\n2026-03-02,Northwind,Ann Sample,9.00",
        "Date,Payee,Description,Amount\n2026-03-01,DE89 3704 0044 0532,Bakery,-1.00\n2026-03-02,,Northwind,9.00",
        "Date,Description,Memo,Amount\n2026-03-01,POS PURCHASE,Bakery,-1.00\n2026-03-02,Northwind,March,9.00",
        "Account holder,Ann\nDate,Name,Details,Amount\n2026-03-01,ANN,Bakery,-1.00\n2026-03-02,Northwind,Pay,9.00",
        "Date,Description,Amount\n2026-03-01,DEBIT PURCHASE,-1.00\n,Bakery,\n2026-03-02,Northwind,9.00",
    ])
    func aTitleNamesTheOtherParty(text: String) throws {
        expect(try Server().rowsRead(from: text), is: ["-1.00 Bakery", "9.00 Northwind"])
    }

    @Test func aTitleColumnThatTheUserChoseIsKept() throws {
        let text = "Date,Type,Payee,Amount\n2026-03-01,POS,Bakery,-1.00\n"
        expect(try Server().rowsRead(from: text, ["columns": ["title": "Type"]]), is: ["-1.00 POS"])
    }

    @Test func quotesThatAreNotDoubledAndTabsAfterThemAreRead() throws {
        let text = BankSample.csv("2026-03-01,\"To Pat for \"tea, jam\" today\",\"-1.00\"\t")
        expect(try Server().rowsRead(from: text), is: ["-1.00 To Pat for \"tea, jam\" today"])
    }

    @Test(arguments: [
        "Date,Payee,Amount,Currency,Converted,Ccy\n2026-03-01,Hotel,-120.00,EUR,-130.48,USD",
        "Ka,Ki,Ku,Ke,Ko,Ky\n2026-03-01,Hotel,EUR,-120.00,USD,-130.48",
        "Date,Payee,Amount,Original amount,Original currency\n2026-03-01,Hotel,-130.48,-120.00,EUR",
        "Date,Payee,Foreign spend,Amount\n2026-03-01,Hotel,120.00 EUR,-130.48",
        "Date,Payee,Amount,Currency,Amount in USD\n2026-03-01,Hotel,-120.00,EUR,-130.48",
    ])
    func theAmountIsInTheAccountsCurrencyAndTheOtherIsTheOriginal(text: String) throws {
        let server = try Server()
        try server.importFile(text)
        expect(try server.booked(["signedAmount", "originalAmount", "originalCurrency"]), is: ["-130.48 120.00 EUR"])
    }

    @Test(arguments: [
        "When,Payee,Amount,Settlement Date\n2026-03-01,Tea,-1.00,",
        "created_at,date,description,amount\n2026-06-02T20:00:00+02:00,2026-03-01,Tea,-1.00",
    ])
    func theDateIsThatOfThePurchase(text: String) throws {
        expect(try Server().importFile(text)["preview"][0]["date"], is: "2026-03-01")
    }

    @Test func eachAccountOfATableHasItsOwnBalance() throws {
        let text = """
            Date,Account,Payee,Amount,Balance
            2026-03-01,Everyday,A,-1.00,99.00
            2026-03-01,Savings,B,-2.00,498.00
            2026-03-02,Everyday,C,-3.00,96.00
            2026-03-03,Savings,D,-4.00,494.00
            """
        let server = try Server()
        expect(try server.questions(about: text)[0]["choices"], is: ["Everyday", "Savings"])
        let result = try server.importFile(text, ["dryRun": true, "options": ["sourceAccount": "Savings"]])
        expect(result.rowsRead, is: ["-2.00 B", "-4.00 D"])
        expect(
            result, has: ["proof": "runningBalance", "statementBalance": ["date": "2026-03-03", "balance": "494.00"]])
        let moved = try server.importFile(text, ["allAccounts": true])
        expect(moved["accounts"].each("accountName"), is: ["Everyday", "Savings"])
    }

    @Test(arguments: [
        "Date,Payee,Card Member,Account #,Amount\n2026-03-01,A,ANN,-1001,-1.00\n2026-03-02,B,BOB,-1019,-2.00",
        "Date,Payee,Account,Amount\n2026-03-01,A,****1001,-1.00\n2026-03-02,B,****1019,-2.00",
        "Date,Payee,IBAN,Amount\n2026-03-01,A,NL11BANK0001112223,-1.00\n2026-03-02,B,NL22BANK0004445556,-2.00",
    ])
    func cardsHoldersAndOtherPeoplesNumbersAreNotAccounts(text: String) throws {
        expect(try Server().importCounts(text), is: [2, 0, 0])
    }

    @Test func aColumnCanBeIgnoredAndStaysSo() throws {
        let server = try Server()
        let header = "Date,Payee,Category,Amount\n"
        try server.importFile(header + "2026-04-03,Cafe,5812,-4.50\n", ["options": ["ignoreColumns": [2]]])
        try server.importFile(header + "2026-05-03,Cafe,5812,-4.50\n")
        expect(try server.rows("category/list"), is: [])
        try server.expectInvalid(
            "ignoreColumns", "import/run", .upload(header, ["options": ["ignoreColumns": ["Tag"]]]))
    }

    @Test(arguments: ["^", ":60F:C260301EUR1,00", "2026-03-01 Tea\n  Expenses:Food  1\n  Assets:Cash"])
    func notesThatLookLikeAnotherFormatStayNotes(notes: String) throws {
        let text = "Date,Payee,Amount,Notes\n2026-03-01,Tea,-1.00,\"see\n\(notes)\nend\"\n"
        expect(try Server().rowsRead(from: text), is: ["-1.00 Tea"])
    }

    @Test func aLongerDownloadIsTitledAsTheShorterOneWas() throws {
        let server = try Server()
        let short = "Date,Name,Description,Amount\n2026-03-13,Ann,Tea,-4.50\n2026-03-14,Ann,Jam,-3.00\n"
        try server.importFile(short)
        let long = short + "2026-03-15,Ann,Wages,900.00\n"
        expect(try server.importCounts(long), is: [1, 2, 0])
        expect(try Server().rowsRead(from: long), is: ["-4.50 Tea", "-3.00 Jam", "900.00 Wages"])
    }

    @Test func shopsThatShareAClearingAccountAreNotTheHoldersAccounts() throws {
        let rows = "2026-03-01,A,DE11100000001,-1\n2026-03-02,B,DE11100000001,-2\n2026-03-03,C,DE22200000002,-3\n"
        expect(try Server().importCounts("Date,Payee,IBAN,Amount\n" + rows), is: [3, 0, 0])
    }
}
