import Testing

extension OutsideTool {
    fileprivate static let zsh = OutsideTool(command: "zsh", debianPackage: "zsh")
    fileprivate static let fish = OutsideTool(command: "fish", debianPackage: "fish")
}

@Suite(.needs(.script)) struct CompletionTests {
    private static let hostileName = #"Zoë's $(touch x) `touch x` "!!" \ *"#

    /// What is typed, with a Tab at each bar, and what the transaction that it adds then has.
    private static let lines: [(String, JSON)] = [
        ("outlay add Tea 3 --categ|Food:Gr|", ["categoryName": "Groceries"]),
        ("outlay add Tea 3 --category=Eat|", ["categoryName": "Eating out"]),
        ("outlay add Tea 3 --account Zo|", ["accountName": .string(hostileName)]),
        ("outlay add Tea 3 --account 'Zo|", ["accountName": .string(hostileName)]),
        ("outlay add Tea 3 --account \"Zo|", ["accountName": .string(hostileName)]),
        ("outlay imp|stat|", ["title": "Bread"]),
    ]

    private let user: ShellUser

    init() throws {
        user = try ShellUser()
        try user.run("category", "add", "Food:Groceries", "Food:Eating out")
        try user.run("account", "add", Self.hostileName)
        try user.file.folder.write("statement.csv", "Date,Payee,Amount\n2026-03-01,Bread,-2.00\n".utf8)
    }

    @Test(arguments: lines) func bash(line: String, expected: JSON) throws {
        try type(line, in: "bash --norc", after: "source <(outlay completion bash)", expecting: expected)
    }

    @Test(.needs(.zsh), arguments: lines) func zsh(line: String, expected: JSON) throws {
        let setup = "autoload compinit; compinit -u; source <(outlay completion zsh)"
        try type(line, in: "zsh -f", after: setup, expecting: expected)
    }

    @Test(.needs(.fish), arguments: lines) func fish(line: String, expected: JSON) throws {
        try type(line, in: "fish --no-config", after: "outlay completion fish | source", expecting: expected)
    }

    @Test(arguments: ["--db ~/other.sqlite", "--db=~/other.sqlite"]) func aStoreMayBeUnderHome(flag: String) throws {
        try user.run("account", "add", "Purse", "--db", "other.sqlite")
        #expect(try user.run("completion", "zsh", "--line", "outlay \(flag) list --account P").contains("Purse"))
    }

    @Test func completingMakesNoStore() throws {
        #expect(try user.run("completion", "zsh", "--line", "outlay --db none.sqlite list --account ") == "")
        #expect(!user.file.folder.contains("none.sqlite"))
    }

    private func type(_ line: String, in shell: String, after setup: String, expecting expected: JSON) throws {
        let process = try user.startOnTerminal("exec \(shell)")
        try process.write(Array("\(setup); echo rea''dy\r".utf8))
        try process.takeOutput(showing: "ready")
        try process.write(Array((line.replacing("|", with: "\t") + "; exit\r").utf8))
        _ = try process.waitForExit()
        expect(try user.json("list")["rows"][0], has: expected)
        #expect(!user.file.folder.contains("x"))
    }
}
