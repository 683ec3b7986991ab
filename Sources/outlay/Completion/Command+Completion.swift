import Basics

extension Command {
    static var completion: Command {
        Command(
            name: "completion", operands: ["bash|zsh|fish"],
            summary: "Print a script that completes commands and names.",
            options: [Option("line", "TEXT", help: "For the script's own use: print what could end this line.")]
        ) { arguments in
            guard let dialect = ShellDialect(rawValue: arguments.operands[0]) else {
                throw UsageError("completion needs bash, zsh or fish, not \(arguments.operands[0].quoted)")
            }
            guard let text = arguments["line"] else {
                try Terminal.print([dialect.script(commands: Command.all.map(\.name))])
                return 0
            }
            let line = TypedLine(text)
            switch Completer(line).completion() {
            case .words(let words): try Terminal.print(words.map { dialect.insertion(of: $0, ending: line) })
            case .files: return ShellDialect.statusForFiles
            }
            return 0
        }
    }
}
