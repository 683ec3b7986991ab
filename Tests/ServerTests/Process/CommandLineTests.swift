import Testing

struct CommandLineTests {
    @Test func helpNamesEveryOptionAndMakesNoFile() throws {
        let home = try TemporaryFolder()
        let outcome = try Outlay.run(["--help"], environment: ["HOME": home.path])
        #expect(outcome.status == 0)
        #expect(outcome.errorText == "")
        for option in ["--db", "--currency", "--demo", "--version"] { #expect(outcome.text.contains(option)) }
        #expect(try home.names() == [])
    }

    @Test func versionIsTheOneThatInitializeGives() throws {
        let version = try #require(try Server().call("initialize")["serverInfo"]["version"].string)
        let outcome = try Outlay.run(["--version"])
        #expect(outcome.status == 0)
        #expect(outcome.text.contains(version))
    }

    @Test(arguments: [
        ["serve", "--db", ":memory:"], ["--stdio", "--db", ":memory:"], ["serve", "--demo", "--stdio"],
    ])
    func serveAndStdioAreOptional(arguments: [String]) throws {
        let outcome = try Outlay.run(arguments, input: Outlay.lines(.request("settings/get", id: 1)))
        #expect(try outcome.messages().elements.map(\.errorCode) == [nil])
        #expect(outcome.status == 0)
    }

    @Test(arguments: [["--frobnicate"], ["frobnicate"], ["--db"], ["--currency"], ["--currency", "DOLLARS"]])
    func aBadCommandLineIsExplainedAndMakesNoFile(arguments: [String]) throws {
        let home = try TemporaryFolder()
        let outcome = try Outlay.run(arguments, environment: ["HOME": home.path])
        #expect(outcome.status > 0)
        #expect(outcome.text == "")
        #expect(outcome.errorText.contains(try #require(arguments.last)))
        #expect(try home.names() == [])
    }

    @Test func aPersonAtATerminalGetsAOneLineHint() throws {
        let process = try ChildProcess(Outlay.binary, [], wiring: .terminal)
        let endOfInput: UInt8 = 0x04
        try process.write([endOfInput])
        let outcome = try process.waitForExit()
        #expect(outcome.errorLines.count == 1)
        #expect(outcome.text == "")
        #expect(outcome.status == 0)
    }
}
