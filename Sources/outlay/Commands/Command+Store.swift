import Basics
import JSON
import Methods
import ModelFiles
import ObjectGraph
import OutlayServer

extension Command {
    static var undo: Command { history("undo", past: "Undid", summary: "Take back the latest change.") }
    static var redo: Command { history("redo", past: "Redid", summary: "Make the latest undone change again.") }

    private static func history(_ name: String, past: String, summary: String) -> Command {
        shell(name, summary: summary) { shell in
            let reply = try shell.call("history/\(name)", Empty(), for: HistoryService.Reply.self)
            try shell.show(reply) { ["\(past): \($0.step.summary)".withoutControlCharacters] }
        }
    }

    static var backup: Command {
        let options = [Option("overwrite", help: "Replace FILE if it exists.")] + Shell.options
        return Command(
            name: "backup", operands: ["FILE"], summary: "Write a whole copy of the store.", options: options
        ) { arguments in
            try Backend.warnIfStoreIsNew(arguments)
            let shell = try Shell(arguments)
            let path = arguments.positional[0]
            let params = UpkeepService.Backup(path: path, overwrite: arguments.has("overwrite"))
            try shell.show(shell.call("store/backup", params, for: Empty.self)) { _ in
                ["Backed up to \(path)".withoutControlCharacters]
            }
            return 0
        }
    }

    static var check: Command {
        Command(
            name: "check", summary: "Look for damage and broken rules. Exits with 1 if there are any.",
            options: Shell.options
        ) { arguments in
            try Backend.warnIfStoreIsNew(arguments)
            let shell = try Shell(arguments)
            let reply = try shell.call("store/check", Empty(), for: UpkeepService.Findings.self)
            let problems = reply.value.problems
            try shell.show(reply) { _ in problems.isEmpty ? ["No problems found."] : [] }
            for problem in problems where !arguments.has("json") {
                Terminal.complain((problem.id.map { "\($0): " } ?? "") + problem.description)
            }
            return problems.isEmpty ? 0 : 1
        }
    }

    static var call: Command {
        shell("call", ["METHOD", "[JSON]"], summary: "Run any method, and print its result.") { shell in
            let params: JSON
            do throws(JSONSyntaxError) {
                params = try JSON(parsing: Array((shell.arguments.positional.dropFirst().first ?? "{}").utf8))
            } catch {
                throw UsageError("the params are not valid JSON at byte \(error.offset): \(error.reason)")
            }
            let result = try shell.session.call(shell.arguments.positional[0], params: params)
            try Terminal.print(json: JSON(parsing: result.bytes))
        }
    }

    static var types: Command {
        Command(name: "types", summary: "Print Swift Codable structs for a model's objects.", options: Backend.options)
        { arguments in
            guard let path = arguments["model"] else { throw UsageError("types needs --model PATH") }
            try Terminal.print(SwiftTypes(of: ModelFile(path: path).model).lines)
            return 0
        }
    }
}
