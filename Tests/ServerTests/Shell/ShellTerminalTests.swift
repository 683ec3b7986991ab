import Testing

@Suite(.needs(.script)) struct ShellTerminalTests {
    private let user: ShellUser

    init() throws {
        user = try ShellUser()
    }

    @Test func colourNeedsATerminalAndConsent() throws {
        try user.run("call", "category/create", ##"{"name": "Food", "colorHex": "#FF8000"}"##)
        try user.run("add", "Tea", "3", "--category", "Food")
        let piped = try user.run("category")

        #expect(try user.screen(#""$OUTLAY" category"#).contains("\u{1B}[38;2;255;128;0mFood"))
        #expect(try user.screen(#"NO_COLOR=1 "$OUTLAY" category"#) == piped)
        #expect(!piped.contains("\u{1B}"))
    }

    @Test func longTitlesAreCutToTheWindow() throws {
        let title = String(repeating: "long", count: 30)
        try user.run("add", title, "3")

        #expect(try user.screen(#"NO_COLOR=1 "$OUTLAY" list"#).split(separator: "\n").map(\.count).max() == 60)
        #expect(try user.run("list").contains(title))
    }

    @Test(arguments: [
        "list", "list --json", "report --by title", "export", "import bank.csv --dry-run", "undo", "history",
        "inbox list",
        "report", "report --grid --csv", "category", "account", "tag", "rule", "schedule", "due", "forecast", "balance",
        "budget", #"show "$("$OUTLAY" list | sed -n '2s/ .*//p')""#,
    ])
    func controlCharactersNeverArrive(command: String) throws {
        let title = "Tea\u{1B}[2J\u{7}\u{9B}1m\u{7F}"
        try user.file.folder.write("bank.csv", "Date,Payee,Amount\n2026-03-01,\(title),-4.50\n".utf8)
        try user.run("account", "edit", "Main", "--name", title)
        try user.run("category", "add", title)
        try user.run("rule", "add", title, "--category", title)
        try user.run("budget", "set", title, "5")
        try user.run("schedule", "add", title, "3", "--every", "week", "--from", "today")
        try user.run("add", title, "3", "--category", title)
        try user.run("add", title, "3", "--tag", title, "--notes", title)

        let screen = try user.screen(#"NO_COLOR=1 "$OUTLAY" \#(command)"#)

        #expect(screen.contains("Tea"))
        #expect(!screen.unicodeScalars.contains { "\u{1B}\u{7}\u{9B}\u{7F}".unicodeScalars.contains($0) })
    }

    @Test func watchClearsTheScreenAndFitsIt() throws {
        try user.run("call", "store/info")
        try user.file.insertTransactions(count: 50)
        let watch = try user.startOnTerminal(#"exec "$OUTLAY" watch"#)

        let screen = try watch.takeOutput(showing: "50.00")
        try watch.write([0x03])

        #expect(screen.hasPrefix("\u{1B}[H\u{1B}[2J"))
        #expect(screen.utf8.count { $0 == 0x0A } < 20)
        #expect(try watch.waitForExit().errorText == "")
    }
}
