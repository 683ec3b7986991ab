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
}
