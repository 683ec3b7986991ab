import Foundation
import Testing

@Suite struct ShellCommandTests {
    private let user: ShellUser

    init() throws {
        user = try ShellUser()
        try user.run("category", "add", "Food")
        try user.run("add", "Café", "30", "--category", "Food", "--date", "2026-03-01")
        try user.run("add", "寿司🍣", "10", "--date=2026-04-02")
    }

    @Test func addPassesEachFlagOn() throws {
        try user.run("call", "account/create", #"{"name": "Purse", "currency": "JPY"}"#)

        let added = try user.json("add", "Gift", "500", "--in", "--account", "Purse", "--date", "2026-05-06")

        expect(
            added["transaction"], has: ["amount": "500", "currency": "JPY", "direction": "in", "date": "2026-05-06"])
    }

    @Test func listAlignsWideCharacters() throws {
        let lines = try user.run("list").split(separator: "\n").map { $0.dropFirst(9) }
        #expect(
            lines.prefix(3) == [
                "Date        Title   Amount  Category  Status", "2026-04-02  寿司🍣  -10.00            cleared",
                "2026-03-01  Café    -30.00  Food      cleared",
            ])
    }

    @Test(arguments: [
        ["--text", "CAFE"], ["--category", "Food"], ["--to", "2026-03-31"], ["--month", "2026-03"], ["--min", "11"],
        ["--sort", "amount", "--limit", "1"], ["--offset", "1"],
    ])
    func listFilters(flags: [String]) throws {
        expect(try user.titles(flags), is: ["Café"])
    }

    @Test(arguments: [
        ("--category", "Food", "Home"), ("--account", "Main", "Card"), ("--tag", "trip", "work"),
        ("--text", "café", "lamp"),
        ("--month", "2026-03", "2027-05"), ("--status", "cleared", "pending"), ("--direction", "out", "in"),
        ("--year", "2026", "2027"), ("--max", "30", "20"), ("--from", "2026-01-01", "2027-01-01"),
    ])
    func aRepeatedFilterMeansAnyOf(flag: String, first: String, second: String) throws {
        try user.run("delete", user.id(of: "寿司"))
        try user.run("edit", user.id(of: "Café"), "--tag", "trip")
        try user.run("category", "add", "Home")
        try user.run("account", "add", "Card")
        try user.run(
            "add", "Lamp", "+20", "--category", "Home", "--account", "Card", "--tag", "work", "--date", "2027-05-01",
            "--status", "pending")
        expect(try user.titles([flag, second]), is: ["Lamp"])
        expect(try user.titles([flag, first, flag, second]), is: ["Lamp", "Café"])
    }

    @Test func monthsWithAGapLeaveOutWhatIsBetween() throws {
        expect(try user.titles(["--month", "2026-03", "--month", "2026-05"]), is: ["Café"])
    }

    @Test func jsonIsTheMethodsOwnResult() throws {
        let server = try Server(user.file)

        expect(try user.json("list"), is: try server.call("transaction/list"))
        expect(try user.json("call", "category/list"), is: try server.call("category/list"))
        expect(try user.json("report"), is: try server.call("report/spending", ["groupBy": ["category"]]))
    }

    @Test func dbFlagOverridesTheEnvironment() throws {
        try user.run("category", "add", "Home", "--db", "other.sqlite")
        #expect(try user.run("list", "--db", "other.sqlite") == "No transactions.\n")
        #expect(try user.run("--db", "other.sqlite", "list") == "No transactions.\n")
    }

    @Test func reportDrawsABarForEachShare() throws {
        let lines = try user.run("report").split(separator: "\n")

        #expect(lines.map { $0.count { $0 == "█" } } == [0, 15, 5, 0])
        #expect(lines.contains { $0.hasPrefix("Food") && $0.contains("30.00") && $0.contains("75.0%") })
        #expect(try user.run("report", "--by", "month").contains("2026-04"))
    }

    @Test func undoAndRedoWorkAcrossRuns() throws {
        #expect(try user.run("undo").contains("寿司"))
        expect(try user.titles(), is: ["Café"])
        try user.run("redo")
        expect(try user.titles(), is: ["寿司🍣", "Café"])
        try user.expectFailure(["redo"], saying: "redo")
    }

    @Test func exportGoesToOutputOrToANewFile() throws {
        let csv = try user.run("export")
        try user.run("export", "out.csv")
        try user.run("export", "out.journal")

        #expect(csv.contains("Café"))
        #expect(try user.file.folder.read("out.csv").suffix(40) == Data(csv.utf8).suffix(40))
        #expect(try user.file.folder.read("out.journal") == Data(user.run("export", "--format", "journal").utf8))
        try user.expectFailure(["export", "out.csv"], saying: "overwrite")
    }

    @Test func backupIsAWholeStore() throws {
        try user.run("backup", "copy.sqlite")

        expect(try user.titles(["--db", "copy.sqlite"]), is: ["寿司🍣", "Café"])
        try user.expectFailure(["backup", "copy.sqlite"], saying: "overwrite")
    }

    @Test func checkFailsOnABrokenLink() throws {
        #expect(try user.run("check") == "No problems found.\n")

        let triggers = try user.file.rows("SELECT name FROM sqlite_master WHERE type = 'trigger'").each("name")
        let definitions = try user.file.rows("SELECT sql FROM sqlite_master WHERE type = 'trigger'").each("sql")
        let drops = triggers.elements.map { "DROP TRIGGER \($0.text)" }
        let statements = drops + ["DELETE FROM categories"] + definitions.elements.compactMap(\.string)
        try user.file.execute(statements.joined(separator: ";"))

        try user.expectFailure(["check"], saying: "categor")
    }

    @Test func watchRedrawsOnASaveAndEndsWithItsReader() throws {
        let watch = try user.start(["watch"])
        try watch.takeOutput(showing: "2 transactions")

        try user.run("add", "Taxi", "14")

        #expect(try watch.takeOutput(showing: "54.00").contains("Taxi"))
        watch.closeOutput()
        let outcome = try watch.waitForExit()
        #expect(outcome.status == 0 && outcome.errorText == "")
    }

    @Test(arguments: [["list", "--limit", "1000", "--json"], ["export"]])
    func closedPipeEndsItQuietly(arguments: [String]) throws {
        // More than a pipe holds, so the write cannot finish before the close.
        try user.file.insertTransactions(count: 3000)
        let process = try user.start(arguments)

        process.closeOutput()

        let outcome = try process.finish()
        #expect(outcome.status == 0 && outcome.errorText == "")
    }
}
