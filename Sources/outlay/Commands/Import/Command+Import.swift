import BankFiles
import Basics
import Expenses
import Foundation
import JSON
import Synchronization
import System

extension Command {

    static var `import`: Command {
        let options =
            [
                Option("account", "NAME", help: "The account to import into. Default: the default account."),
                Option("detect-account", help: "Take the account that such a file went to before."),
                Option("all-accounts", help: "Move in: each account of the file goes to one of its name."),
                Option("account-map", "SOURCE=NAME", help: "With --all-accounts, another name. May be repeated."),
                Option("match", help: "Join rows with the transactions that you typed in, in place of adding them."),
                Option("learn", help: "Categorise rows as you did the same payees before."),
                Option("dry-run", help: "Show what would be added, and save nothing."),
                Option("skip-invalid", help: "Pass over bad rows instead of stopping."),
            ] + ImportFlags.options
        return shell(
            "import", ["FILE"], summary: "Add what is new in a bank's or another app's file.", options: options
        ) { shell in
            let reply = try runImport(shell)
            if !shell.arguments.has("json") {
                for problem in reply.value.problems { Terminal.complain("skipped \(problem)") }
                for warning in reply.value.warnings { Terminal.complain("warning: \(warning)") }
            }
            try shell.show(reply) { Rendering.importSummary($0, isDryRun: shell.arguments.has("dry-run")) }
        }
    }

    /// On a terminal it asks the file's questions, and tries again with the answers.
    private static func runImport(_ shell: Shell) throws -> Shell.Reply<ImportResult> {
        let arguments = shell.arguments
        var params = ImportParams(file: Upload(path: arguments.positional[0]))
        params.account = AccountReference(name: arguments["account"])
        params.dryRun = arguments.has("dry-run")
        params.skipInvalid = arguments.has("skip-invalid")
        params.match = arguments.has("match")
        params.learn = arguments.has("learn")
        params.detectAccount = arguments.has("detect-account") ? true : nil
        params.allAccounts = arguments.has("all-accounts") ? true : nil
        let names = try ImportFlags.pairs("account-map", in: arguments, example: "SOURCE=NAME, such as Visa=Card")
        params.accountMap = names.isEmpty ? nil : Dictionary(names) { _, last in last }
        params.options = try ImportFlags.given(in: arguments)
        while true {
            do {
                return try withProgress { try shell.call("import/run", params, for: ImportResult.self, activity: $0) }
            } catch var failure as Failure where failure.kind == .ambiguous {
                guard FileDescriptor.standardInput.isTerminal, FileDescriptor.standardError.isTerminal else {
                    failure.message = ImportQuestions.explainingFlags(for: failure)
                    throw failure
                }
                try ImportQuestions.ask(failure, answering: &params)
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
