import BankFiles
import Basics
import Expenses
import Foundation
import JSON
import Synchronization
import System

extension Command {
    /// The flags that give an import's options, and so answer its questions.
    private static let importOptions: [(option: Option, member: String)] = [
        (Option("format", "csv|ofx|qif|camt", help: "Each of these is detected unless it is given."), "format"),
        (Option("encoding", "NAME", help: "Such as windows-1250."), "encoding"),
        (Option("delimiter", "CHARACTER", help: "What separates cells."), "delimiter"),
        (Option("decimal-mark", ".|,", help: "What comes before the cents."), "decimalMark"),
        (Option("date-order", "dmy|mdy|ymd", help: "The order of day, month and year."), "dateOrder"),
        (Option("outflow-sign", "negative|positive", help: "The sign that spending has in the file."), "outflowSign"),
        (Option("source-account", "NAME", help: "Which of the file's accounts to read."), "sourceAccount"),
    ]

    static var `import`: Command {
        let options =
            [
                Option("account", "NAME", help: "The account to import into. Default: the default account."),
                Option("dry-run", help: "Show what would be added, and save nothing."),
                Option("skip-invalid", help: "Pass over bad rows instead of stopping."),
            ] + importOptions.map(\.option) + [
                Option("skip-rows", "N", help: "The lines above the header."),
                Option(
                    "column", "ROLE=COLUMN", alias: "columns", help: "Such as date=Booked or amount=3. May be repeated."
                ),
            ]
        return shell(
            "import", ["FILE"], summary: "Add what is new in a bank's CSV, OFX, QIF or CAMT file.", options: options
        ) { shell in
            let reply = try runImport(shell)
            if !shell.arguments.has("json") {
                for problem in reply.value.problems { Terminal.complain("skipped \(problem)") }
                for warning in reply.value.warnings { Terminal.complain("warning: \(warning)") }
            }
            try shell.show(reply) { result in
                let counts = "\(result.added); \(result.known) known already, \(result.skipped) skipped."
                guard shell.arguments.has("dry-run") else { return ["Added " + counts] }
                return Rendering.preview(result.preview) + ["", "Would add " + counts]
            }
        }
    }

    private static func givenOptions(_ arguments: Arguments) throws -> ImportOptions {
        var options = ImportOptions()
        options.skipRows = try arguments.integer("skip-rows")
        for (option, member) in importOptions {
            guard let value = arguments[option.name] else { continue }
            try options.set(member, to: value)
        }
        for pair in arguments.all("column") {
            let parts = pair.split(separator: "=", maxSplits: 1).map(String.init)
            guard parts.count == 2 else { throw UsageError("--column needs ROLE=COLUMN, such as date=0") }
            try options.set("columns", column: parts[0], to: parts[1])
        }
        return options
    }

    /// On a terminal it asks the file's questions, and tries again with the answers.
    private static func runImport(_ shell: Shell) throws -> Shell.Reply<ImportResult> {
        let arguments = shell.arguments
        var params = ImportParams(file: Upload(path: arguments.positional[0]))
        params.account = AccountReference(name: arguments["account"])
        params.dryRun = arguments.has("dry-run")
        params.skipInvalid = arguments.has("skip-invalid")
        params.options = try givenOptions(arguments)
        while true {
            do {
                return try withProgress { try shell.call("import/run", params, for: ImportResult.self, activity: $0) }
            } catch var failure as Failure where failure.kind == .ambiguous {
                guard FileDescriptor.standardInput.isTerminal, FileDescriptor.standardError.isTerminal else {
                    failure.message += ". Answer with " + failure.questions.map(flag).joined(separator: " and ")
                    throw failure
                }
                Terminal.complain(failure.message)
                for question in failure.questions {
                    try params.options?.set(question.option, column: question.column, to: ask(question))
                }
            }
        }
    }

    private static func flag(answering question: Question) -> String {
        let name = importOptions.first { $0.member == question.option }?.option.name ?? "column"
        return "--\(name) \(question.column.map { "\($0)=" } ?? "")\((question.choices ?? []).joined(separator: "|"))"
    }

    private static func ask(_ question: Question) throws -> String {
        let choices = question.choices ?? []
        while true {
            let name = question.column.map { "The \($0) column" } ?? question.option
            Terminal.status("\(name) (\(choices.map(\.quoted).joined(separator: " or ")))? ".withoutControlCharacters)
            guard let answer = readLine()?.trimmed else {
                throw Failure(.ambiguous, "no answer was given, so nothing was imported")
            }
            let matches = choices.filter { !answer.isEmpty && $0.lowercased().hasPrefix(answer.lowercased()) }
            if let choice = choices.first(where: { $0 == answer }) ?? (matches.count == 1 ? matches.first : nil) {
                return choice
            }
        }
    }

    private static func withProgress<Value>(_ body: (Activity) throws -> Value) rethrows -> Value {
        guard FileDescriptor.standardError.isTerminal else { return try body(Activity()) }
        defer { Terminal.status("\r" + String(repeating: " ", count: 16) + "\r") }
        let shown = Atomic(-1)
        return try body(
            Activity { percentage in
                if shown.max(percentage, ordering: .relaxed).oldValue < percentage {
                    Terminal.status("\rImporting \(percentage)%")
                }
            })
    }
}
