import Testing

struct HledgerTests {
    private typealias Entry = AppSample.Entry

    private let server: Server

    init() throws {
        server = try Server()
    }

    @discardableResult
    private func moveIn(_ postings: String...) throws -> JSON {
        try server.moveIn(AppSample.hledger(Entry(description: "X", postings: postings)))
    }

    /// Without the date and the title, which `moveIn` makes alike.
    private func story() throws -> JSON {
        let lines = try server.story().elements.compactMap(\.string)
        return .strings(lines.map { $0.replacing("2026-03-14 ", with: "").replacing(" X:", with: "") })
    }

    @Test func equityOpensAccountsOfEachKindAndCurrency() throws {
        try moveIn(
            "assets:bank:savings  100.00 $", "Assets:cash  5.00 $", "Assets:cash  1500,50 EUR",
            "liabilities:cash  -30.00 $", "debts:car loan  -70.00 $", "equity:start  -5.00 $",
            "equity:start  -1500,50 EUR")
        let accounts: JSON = [
            "bank:savings USD 100.00 100.00", "car loan USD -70.00 -70.00", "cash (EUR) EUR 1500.50 1500.50",
            "cash USD 5.00 5.00", "liabilities:cash USD -30.00 -30.00",
        ]
        expect([try server.movedAccounts(), try story()], is: [accounts, []])
        let kinds = try ["bank:savings", "car loan", "cash", "liabilities:cash"].map { try server.account($0)["kind"] }
        expect(.array(kinds), is: ["savings", "loan", "cash", "credit"])
    }

    @Test func aYearsClosingAndTheNextOnesOpeningCancel() throws {
        let text = AppSample.hledger(
            Entry(description: "opening balances", postings: ["(assets:bank)  10 $"], date: "2025-01-01"),
            Entry(description: "Tea", postings: ["assets:bank  -1 $", "expenses:tea  1 $"], date: "2025-06-01"),
            Entry(description: "closing", postings: ["assets:bank  -9 $", "equity:close  9 $"], date: "2025-12-31"),
            Entry(description: "opening", postings: ["assets:bank  9 $", "equity:close  -9 $"], date: "2026-01-01"))
        try server.moveIn(text)
        expect(try server.movedAccounts(), is: ["bank USD 10.00 9.00"])
    }

    @Test(
        arguments: [
            (
                ["assets:bank  -500 $", "expenses:interest  100 $", "liabilities:loan  400 $"],
                ["bank -100.00 interest", "bank -400.00 to or from loan", "loan 400.00 to or from bank"]
            ),
            (
                ["assets:bank  -60 $", "assets:cash  -40 $", "expenses:food  100 $"],
                ["bank -60.00 food", "cash -40.00 food"]
            ),
            (
                ["income:pay  -3000 $", "expenses:tax  500 $", "assets:bank  2100 $", "assets:pension  400 $"],
                ["bank 2100.00 pay 2600.00, tax -500.00", "pension 400.00 pay"]
            ),
            (
                ["assets:bank  -30 $", "assets:jar  10 $", "assets:tin  20 $"],
                [
                    "bank -10.00 to or from jar", "bank -20.00 to or from tin", "jar 10.00 to or from bank",
                    "tin 20.00 to or from bank",
                ]
            ),
            (
                ["assets:euros  100 EUR", "expenses:fees  2 $", "assets:bank  -112 $"],
                ["bank -110.00 to or from euros", "bank -2.00 fees", "euros 100.00 to or from bank"]
            ),
            (
                [
                    "assets:euros  10 EUR", "equity:conversion  -10 EUR", "equity:conversion  11 $",
                    "assets:bank  -11 $",
                ],
                ["bank -11.00 to or from euros", "euros 10.00 to or from bank"]
            ),
            (
                ["expenses:a  1 $", "expenses:b  2 EUR", "assets:cash  -1 $", "assets:cash  -2 EUR"],
                ["cash (EUR) -2.00 b", "cash -1.00 a"]
            ),
            (
                ["expenses:gifts  5 $", "income:gifts  -20 $", "expenses:unknown  1 $", "assets:bank  14 $"],
                ["bank 14.00 gifts -5.00, income:gifts 20.00, none -1.00"]
            ),
            (["expenses:tea  1.250 KWD", "assets:gulf  -1.250 KWD"], ["gulf -1.250 tea"]),
            (["expenses:tea  3", "assets:bank  -3", "assets:other  0"], ["bank -3.00 tea"]),
        ] as [([String], [String])])
    func everyAccountGetsItsMoney(postings: [String], expected: [String]) throws {
        let text = AppSample.hledger(Entry(description: "X", postings: postings))
        expect(try server.moveIn(text), has: ["skipped": 0, "warnings": []])
        expect(try story(), is: .strings(expected))
        expect(try server.moveIn(text)["added"], is: 0)
    }

    @Test func aCostIsSharedAmongForeignCategories() throws {
        try moveIn("expenses:food  10,00 EUR", "expenses:wine  20,00 EUR", "liabilities:card  -34.00 $")
        expect(try story(), is: ["card -34.00 food -11.33, wine -22.67"])
        expect(try server.allTransactions()[0], has: ["originalAmount": "30.00", "originalCurrency": "EUR"])
    }

    @Test func sharesAreListedAndTheirPriceIsNotSilentlySpent() throws {
        let result = try moveIn("assets:broker  3 ACME", "expenses:fees  1 $", "assets:bank  -301.365 $")
        expect(try story(), is: ["bank -301.37 fees -1.00, none -300.37"])
        expect(result["skippedRows"], is: [["line": 2, "reason": "is in \"ACME\", which is no currency"]])
        for words in ["was rounded", "a transfer of 300.37 USD counts as spending", "no currency"] {
            #expect(result.warningText.contains(words))
        }
    }

    @Test func whatRoundingLosesGoesToTheLargestSplit() throws {
        try moveIn("expenses:a  1.004 $", "expenses:b  2.004 $", "assets:bank  -3.008 $")
        expect(try story(), is: ["bank -3.01 a -1.00, b -2.01"])
    }

    @Test func virtualPostingsAndMovesBetweenCategoriesAreListed() throws {
        let postings = ["expenses:a  5 $", "assets:bank  -5 $", "(budget:a)  -5 $", "[assets:goal]  1 $", "[b]  -1 $"]
        let text = AppSample.hledger(
            Entry(description: "X", postings: postings),
            Entry(description: "X", postings: ["expenses:b  2 $", "expenses:a  -2 $"]))
        expect(try server.moveIn(text)["skippedRows"].each("line"), is: [4, 5, 6, 7, 8])
        expect([try story(), try server.movedAccounts()], is: [["bank -5.00 a"], ["bank USD 0.00 -5.00"]])
    }

    @Test func anEntryOfMorePostingsThanSplitsComesAsRows() throws {
        let postings = (1...501).map { "expenses:c\($0 % 3)  1 $" } + ["assets:bank  -501 $"]
        expect(try server.moveIn(AppSample.hledger(Entry(description: "X", postings: postings)))["added"], is: 501)
        expect(try server.totals(), is: .totals(spent: "501.00"))
    }

    @Test func commentsGiveNotesTagsAndDates() throws {
        let postings = ["expenses:food  5 $  bread, work:", "assets:bank  -5 $  date:2026-03-16"]
        let comment = "for Sam, trip:Paris\nshared:, late:"
        try server.moveIn(
            AppSample.hledger(Entry(description: "Shop | weekly", postings: postings, status: "!", comment: comment)))
        let row = try server.transaction(titled: "Shop")
        expect(row, has: ["date": "2026-03-16", "status": "pending"])
        expect(row["notes"], is: "weekly\nfor Sam, trip:Paris\ndate:2026-03-16\nbread, work:")
        #expect(Set(row["tags"].elements) == ["trip", "shared", "late", "work"])
    }

    @Test(arguments: [
        (["food  5 $", "assets:bank  -5 $"], "--alias"), (["expenses:food  5 $", "assets:bank  -4 $"], "add up"),
        (["expenses:food  five $", "assets:bank  -5 $"], "is not a number"),
    ])
    func aBadEntryIsRefusedWithItsCause(postings: [String], cause: String) throws {
        let text = AppSample.hledger(Entry(description: "X", postings: postings))
        let error = try server.expectError(.validation, "import/run", .upload(text, ["allAccounts": true]))
        expect(error.data["problems"].each("line"), is: [2])
        #expect("\(error)".contains(cause))
    }

    @Test func aCommaThatCouldBeEitherMarkIsAskedAbout() throws {
        let text = AppSample.hledger(Entry(description: "X", postings: ["expenses:a  1,000 $", "assets:b  -1,000 $"]))
        expect(try server.questions(about: text).each("option"), is: ["decimalMark"])
        try server.moveIn(text, ["options": ["decimalMark": "."]])
        expect(try story(), is: ["b -1000.00 a"])
    }

    @Test func laterEquityIsAPaymentAndNoOpeningBalance() throws {
        let result = try server.moveIn(
            AppSample.hledger(
                Entry(
                    description: "Start", postings: ["assets:bank  10 $", "equity:start  -10 $"], date: "2025-01-01"),
                Entry(description: "Drawing", postings: ["assets:bank  -3 $", "equity:drawings  3 $"])))
        expect(try server.movedAccounts(), is: ["bank USD 10.00 7.00"])
        #expect(result.warningText.contains("equity"))
    }

    @Test func aTimeOrAnAddressInACommentIsNoTag() throws {
        let postings = ["assets:bank  -1 $", "expenses:tea  1 $"]
        try server.moveIn(
            AppSample.hledger(
                Entry(description: "Tea", postings: postings, comment: "at 10:30 https://a.example trip:")))
        expect(try server.transaction(titled: "Tea")["tags"], is: ["trip"])
    }
}
