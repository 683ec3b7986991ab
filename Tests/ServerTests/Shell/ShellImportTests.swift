import Testing

@Suite struct ShellImportTests {
    private let user: ShellUser

    init() throws {
        user = try ShellUser()
        try user.file.folder.write("bank.csv", "Date,Payee,Amount\n03/04/2026,Tea,-4.50\n".utf8)
    }

    @Test func namesTheFlagThatAnswersAQuestion() throws {
        try user.expectFailure(["import", "bank.csv"], saying: "--date-order dmy|mdy")

        #expect(try user.run("import", "bank.csv", "--date-order", "mdy").hasPrefix("Added 1;"))
        #expect(try user.run("import", "bank.csv", "--date-order", "mdy").hasPrefix("Added 0; 1 known"))
        expect(try user.json("list")["rows"].each("date"), is: ["2026-03-04"])
    }

    @Test(arguments: ["the file's currency is \"EUR\"", "outlay account add NAME --currency CODE"])
    func saysWhatToDoWithAFileInAnotherCurrency(advice: String) throws {
        let statement = ":20:1\n:25:DE1\n:60F:C260301EUR10,00\n:61:260302D4,50NMSC\n:86:Tea\n:62F:C260302EUR5,50\n"
        try user.file.folder.write("bank.sta", statement.utf8)
        try user.expectFailure(["import", "bank.sta"], saying: advice)
    }

    @Test func aProblemOnSeveralLinesIsRewordedOnce() throws {
        let table = "Date,Payee,Amount,Currency\n2026-05-13,Tea,-2.00,EUR\n2026-05-14,Jam,-3.00,EUR\n"
        try user.file.folder.write("euros.csv", table.utf8)
        try user.expectFailure(["import", "euros.csv"], saying: "line 3: the file's currency is")
    }

    @Test func takesSeveralFilesAndStopsAtABadOne() throws {
        try user.file.folder.write("one.csv", "Date,Payee,Amount\n2026-03-01,Bread,-2.00\n".utf8)
        try user.file.folder.write("two.csv", "Date,Payee,Amount\n2026-04-01,Milk,-1.00\n".utf8)
        let outcome = try user.start(["import", "one.csv", "two.csv", "missing.csv"]).finish()
        #expect(outcome.status == 1 && outcome.errorText.contains("Only the files before it"))
        expect(try user.titles(), is: ["Milk", "Bread"])
    }

    @Test func saysWhetherTheBooksAgreeWithTheFile() throws {
        let text = "Date,Payee,Amount,Balance\n2026-03-01,A,-1.00,9.00\n2026-03-02,B,-2.00,7.00\n"
        try user.file.folder.write("march.csv", text.utf8)
        #expect(try user.run("import", "march.csv").contains("outlay account edit Main --opening 10.00"))
        try user.run("account", "edit", "Main", "--opening", "10")
        #expect(try user.run("import", "march.csv").contains("outlay reconcile Main 7.00 --date 2026-03-02\n"))
    }

    @Test(.needs(.script), arguments: [("\n", ["Green tea"]), ("n\n", ["Tea", "Green tea"])] as [(String, JSON)])
    func offersItsMatchesOnATerminal(answer: String, titles: JSON) throws {
        try user.run("add", "Green tea", "4.50", "--date", "2026-04-02")
        let process = try user.startOnTerminal(#""$OUTLAY" import bank.csv --date-order dmy"#)
        #expect(try process.takeOutput(showing: "[Y/n] ").contains("Green tea"))
        try process.write(Array(answer.utf8))
        #expect(try process.waitForExit().status == 0)
        expect(try user.titles(), is: titles)
    }

    @Test func dryRunSavesNothing() throws {
        #expect(try user.run("import", "bank.csv", "--date-order", "dmy", "--dry-run").contains("2026-04-03  Tea"))
        expect(try user.titles(), is: [])
    }

    @Test(.needs(.script)) func asksOnATerminalUntilItIsAnswered() throws {
        let process = try user.startOnTerminal(#""$OUTLAY" import bank.csv"#)

        for answer in ["what\n", "dmy\n"] {
            try process.takeOutput(showing: ")? ")
            try process.write(Array(answer.utf8))
        }

        #expect(try process.waitForExit().status == 0)
        expect(try user.json("list")["rows"].each("date"), is: ["2026-04-03"])
    }

    @Test(.needs(.script)) func showsProgressOnATerminal() throws {
        let rows = (1...3000).map { "2026-03-01,Shop \($0),-1.00\n" }
        try user.file.folder.write("long.csv", ("Date,Payee,Amount\n" + rows.joined()).utf8)

        let screen = try user.screen(#""$OUTLAY" import long.csv"#)

        #expect(screen.contains("\rImporting "))
        #expect(screen.contains("\rAdded 3000;"))
    }

    @Test func wordsColumnsAndAccountsHaveFlags() throws {
        let text =
            "Date,Account,Payee,Way,Amount,Category\n2026-03-01,Visa,Tea,mo,1.00,5812\n2026-03-02,Cash,Gift,ri,9.00,1\n"
        try user.file.folder.write("all.csv", text.utf8)
        try user.expectFailure(["import", "all.csv", "--all-accounts"], saying: "--outflow-word mo|ri")
        let output = try user.run(
            "import", "all.csv", "--all-accounts", "--account-map", "Visa=Card", "--outflow-word", "mo",
            "--ignore-column",
            "Category")
        #expect(output.contains("Card: 1 added"))
        let rows = try user.json("list")["rows"].elements.map {
            $0.line(["accountName", "signedAmount", "categoryName"])
        }
        #expect(rows == ["Cash 9.00 null", "Card -1.00 null"])
    }

    @Test func theProofAndWhatWasLeftOutAreShown() throws {
        let text = "Date,Payee,Amount,Balance\n2026-03-01,A,-1.00,9.00\n2026-03-02,B,-2.00,7.00\nPending,C,-3.00,\n"
        try user.file.folder.write("march.csv", text.utf8)
        let output = try user.run("import", "march.csv")
        for phrase in ["3.00 out", "add up to the file's own balances", "2026-03-02 is 7.00", "line 4 is pending"] {
            #expect(output.contains(phrase))
        }
    }
}
