import Testing

@Suite struct ShellUsageTests {
    @Test(arguments: [
        "add", "list", "report", "import", "export", "undo", "redo", "watch", "backup", "check", "call", "types",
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
        (["call", "tag/list", "{"], "JSON"), (["types"], "--model"),
    ])
    func mistakesAreExplained(arguments: [String], advice: String) throws {
        try ShellUser().expectFailure(arguments, status: 2, saying: advice)
    }

    @Test(arguments: [
        (["add", "Tea", "1.234"], "amount"), (["add", "Tea", "1", "--category", "Fod", "--json"], "Fod"),
        (["call", "transaction/lisst"], "transaction/list"), (["import", "missing.csv"], "missing.csv"),
        (["undo"], "undo"),
    ])
    func refusalsGoToStandardError(arguments: [String], reason: String) throws {
        try ShellUser().expectFailure(arguments, saying: reason)
    }
}
