import Testing

@Suite struct ShellUsageTests {
    @Test(arguments: [
        "add", "list", "report", "import", "export", "undo", "redo", "watch", "backup", "check", "call", "types",
        "account", "reconcile", "restore", "completion",
    ])
    func helpTouchesNoStore(command: String) throws {
        let user = try ShellUser()

        #expect(try user.run(command, "--help").hasPrefix("Usage: outlay \(command) "))
        #expect(try user.run("--help").contains("\n  \(command) "))
        #expect(try user.file.folder.names() == [])
    }

    @Test(arguments: [
        (["lisst"], "list"), (["list", "--catgory", "Food"], "--category"), (["add", "Tea"], "AMOUNT"),
        (["list", "--limit", "many"], "whole number"), (["list", "--text"], "needs a value"),
        (["call", "tag/list", "{"], "JSON"), (["types"], "--model"), (["budget", "sett"], "set"),
        (["split", "1", "Food"], "CATEGORY=AMOUNT"),
        (["add", "Tea", "-3", "--in"], "sign"), (["rule", "add", "", "--tag", "x"], "empty"),
        (["rule", "add", "--payee", "a", "--payee", "b", "--tag", "x"], "one --payee"),
        (["schedule", "add", "Rent", "1"], "--every"), (["account", "edit", "Main"], "something to change"),
        (["reconcile", "Main", "0", "--category", "Food"], "needs --adjust"),
        (["merge", "abcde", "bcdef", "--dry-run"], "takes no ids"),
        (["--curency", "EUR", "list"], "unknown option --curency"), (["--limit", "5", "list"], "after its command"),
        (["--json", "lisst"], "unknown command"), (["--currency=EUR", "lisst"], "unknown command"),
        (["-db", "x", "list"], #"unknown option -db (did you mean "--db"?)"#), (["-h", "lisst"], "unknown command"),
        (["--db", "-x", "lisst"], "unknown command"), (["-", "lisst"], "unknown command"),
    ])
    func mistakesAreExplained(arguments: [String], advice: String) throws {
        try ShellUser().expectFailure(arguments + ["--db", ":memory:"], status: 2, saying: advice)
    }

    @Test(arguments: ["balance", "inbox", "budget", "history", "account", "due"])
    func aReadingCommandMakesNoStore(command: String) throws {
        let user = try ShellUser()
        try user.expectFailure([command], saying: "there is no store at")
        #expect(try user.file.folder.names() == [])
    }

    @Test(arguments: ["list", "report", "export"])
    func aReadingCommandOfTheFirstReleaseWarnsAndSucceeds(command: String) throws {
        let user = try ShellUser()
        let outcome = try user.start([command]).finish()
        #expect(outcome.status == 0 && outcome.errorText.contains("there is no store at"))
        #expect(try user.file.folder.names() != [])
    }

    @Test func callDescribesAMethodAndReadsItsParamsFromInput() throws {
        let user = try ShellUser()
        #expect(try user.run("call", "budget/move", "--help").contains(/fromCategoryName +string +\w/))
        #expect(try user.file.folder.names() == [])
        #expect(try user.runScript(#"echo '{"name": "Food"}' | outlay call category/create -"#).text.contains("Food"))
    }

    @Test(arguments: [
        (["account", "add", "Card", "--opening", "1.234"], "--opening may have"),
        (["report", "--by", "month,month"], "--by must"), (["report", "--depth", "0"], "--depth must"),
        (["list", "--status", "done"], "--status must"), (["add", "Tea", "1", "--date", "soon"], "--date must"),
        (["account", "add", "Card", "--opening", "+-3"], "--opening must be a plain"),
        (["transfer", "Main", "Main", "1"], "the second account must"),
        (["add", "Tea", "1", "--category", "startDate"], #""startDate""#),
        (["add", "Tea", "1", "--category", "Food"], "outlay category add"),
        (["add", "Tea", "1", "--account", "Card"], "outlay account add"),
    ])
    func messagesSpeakOfFlags(arguments: [String], words: String) throws {
        try ShellUser().expectFailure(arguments + ["--db", ":memory:"], saying: words)
    }

    @Test(arguments: [
        (["add", "Tea", "1.234"], "amount"), (["add", "Tea", "1", "--category", "Fod", "--json"], "Fod"),
        (["call", "transaction/lisst"], "transaction/list"), (["import", "missing.csv"], "missing.csv"),
        (["undo"], "undo"),
    ])
    func refusalsGoToStandardError(arguments: [String], reason: String) throws {
        try ShellUser().expectFailure(arguments + ["--db", ":memory:"], saying: reason)
    }
}
