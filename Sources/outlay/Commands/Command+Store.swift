import Basics
import JSON
import ModelFiles
import ObjectGraph

extension Command {
    static var undo: Command { history("undo", past: "Undid", summary: "Take back the latest change.") }
    static var redo: Command { history("redo", past: "Redid", summary: "Make the latest undone change again.") }

    private static func history(_ name: String, past: String, summary: String) -> Command {
        shell(name, summary: summary) { shell in
            try shell.show(shell.call("history/\(name)")) {
                ["\(past) \($0["step"]?["label"]?.string ?? "")".withoutControlCharacters]
            }
        }
    }

    static var backup: Command {
        let options = [Option("overwrite", help: "Replace FILE if it exists.")] + Shell.options
        return Command(
            name: "backup", operands: ["FILE"], summary: "Write a whole copy of the store.", options: options
        ) { arguments in
            try Backend.warnIfStoreIsNew(arguments)
            let (shell, path) = (try Shell(arguments), arguments.positional[0])
            let result = try shell.call(
                "store/backup", ["path": .string(path), "overwrite": .bool(arguments.has("overwrite"))])
            try shell.show(result) { _ in ["Backed up to \(path)".withoutControlCharacters] }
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
            let result = try shell.call("store/check")
            let problems = try (result["problems"] ?? []).decode([Problem].self)
            try shell.show(result) { _ in problems.isEmpty ? ["No problems found."] : [] }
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
            try Terminal.print(json: shell.call(shell.arguments.positional[0], params))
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
