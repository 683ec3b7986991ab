import Basics
import ObjectGraph
import OutlayServer

/// A subcommand.
struct Command {
    let name: String
    /// As help shows them. Optional ones are in brackets.
    var operands: [String] = []
    let summary: String
    var options: [Option] = []
    /// Returns the exit status.
    let run: (Arguments) throws -> Int32

    private static var all: [Command] {
        [.serve, .add, .list, .report, .watch, .import, .export, .undo, .redo, .backup, .check, .call, .types]
    }

    private static let common = [
        Option("help", help: "Print this help."), Option("version", help: "Print the version."),
    ]

    static func run(_ words: [String]) throws -> Int32 {
        // The options that pick a store may come before the command.
        let takingValues = serve.options.filter { $0.valueName != nil }.map { "--\($0.name)" }
        let place = words.indices.first {
            !words[$0].hasPrefix("-") && !($0 > 0 && takingValues.contains(words[$0 - 1]))
        }
        var rest = words
        let name = place.map { rest.remove(at: $0) }
        if name == "help" { return try run(rest + ["--help"]) }
        guard let command = all.first(where: { $0.name == name ?? "serve" }) else {
            throw UsageError(
                "unknown command \((name ?? "").quoted)\((name ?? "").suggestion(among: all.map(\.name))); see outlay --help"
            )
        }
        do {
            let arguments = try Arguments(rest, options: command.options + common)
            guard !arguments.has("help"), !arguments.has("version") else {
                try Terminal.print(
                    arguments.has("help") ? (name == nil ? overview : command.help) : ["outlay \(Session.version)"])
                return 0
            }
            try command.checkOperands(arguments.positional)
            return try command.run(arguments)
        } catch let error as UsageError {
            throw UsageError("\(error.message); see outlay \(name.map { "\($0) " } ?? "")--help")
        }
    }

    private func checkOperands(_ given: [String]) throws {
        if given.count > operands.count {
            let extra = given[operands.count]
            let hint = extra.hasPrefix("-") ? "-\(extra)".suggestion(among: options.map { "--\($0.name)" }) : ""
            throw UsageError("unexpected \(extra.quoted)\(hint)")
        }
        let missing = operands.dropFirst(given.count).filter { !$0.hasPrefix("[") }
        guard missing.isEmpty else { throw UsageError("\(name) needs \(missing.joined(separator: " and "))") }
    }

    private var usage: String { ([name] + operands).joined(separator: " ") }

    private var help: [String] {
        ["Usage: outlay \(usage) [OPTIONS]", "", summary, ""]
            + Command.listing((options + Command.common).map { ($0.usage, $0.help) })
    }

    private static var overview: [String] {
        ["Outlay, a language server for money.", "", "Usage: outlay [COMMAND] [OPTIONS]", ""]
            + listing(all.map { ($0.usage, $0.summary) }) + [
                "", "With no command it serves, and takes these options:", "",
            ]
            + listing((serve.options + common).map { ($0.usage, $0.help) })
            + ["", "Try: outlay report --demo. Each command has --help."]
    }

    private static func listing(_ entries: [(String, String)]) -> [String] {
        Table(rows: entries.map { [Cell($0), Cell($1)] }).lines.map { "  " + $0 }
    }
}
