import Basics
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
            let result = try runImport(shell)
            let notes = (result["problems"]?.elements ?? []).compactMap { try? $0.decode(Problem.self) }.map {
                "skipped \($0)"
            }
            for note in notes + (result["warnings"]?.elements ?? []).compactMap(\.string).map({ "warning: " + $0 })
            where !shell.arguments.has("json") {
                Terminal.complain(note)
            }
            try shell.show(result) { result in
                let counts = ["added", "known", "skipped"].map { result[$0]?.integer ?? 0 }
                let rest = "\(counts[0]); \(counts[1]) known already, \(counts[2]) skipped."
                return shell.arguments.has("dry-run")
                    ? Rendering.transactions(result["preview"]?.elements ?? []) + ["", "Would add " + rest]
                    : ["Added " + rest]
            }
        }
    }

    private static func runImport(_ shell: Shell) throws -> JSON {
        let arguments = shell.arguments
        var options = try arguments.json(importOptions.map { ($0.option.name, $0.member) }).merging([
            "skipRows": arguments.integer("skip-rows")
        ])
        for pair in arguments.all("column") {
            let parts = pair.split(separator: "=", maxSplits: 1).map(String.init)
            guard parts.count == 2 else { throw UsageError("--column needs ROLE=COLUMN, such as date=0") }
            options = options.answering(Question(option: "columns", column: parts[0], choices: nil), with: parts[1])
        }
        let params = arguments.json([("account", "accountName")]).merging([
            "path": .string(arguments.positional[0]), "dryRun": .bool(arguments.has("dry-run")),
            "skipInvalid": .bool(arguments.has("skip-invalid")),
        ])
        while true {
            do {
                return try withProgress {
                    try shell.call("import/run", params.merging(["options": options]), activity: $0)
                }
            } catch var failure as Failure where failure.kind == .ambiguous {
                guard FileDescriptor.standardInput.isTerminal, FileDescriptor.standardError.isTerminal else {
                    failure.message += ". Answer with " + failure.questions.map(flag).joined(separator: " and ")
                    throw failure
                }
                Terminal.complain(failure.message)
                for question in failure.questions { options = options.answering(question, with: try ask(question)) }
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

    private static func withProgress(_ body: (Activity) throws -> JSON) rethrows -> JSON {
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

extension JSON {
    /// These options with one more.
    fileprivate func answering(_ question: Question, with answer: String) -> JSON {
        let value: JSON =
            question.column.map { (self["columns"] ?? [:]).merging(.object([.init($0, .string(answer))])) }
            ?? .string(answer)
        return merging(.object([.init(question.option, value)]))
    }
}
