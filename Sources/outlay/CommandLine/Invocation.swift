import Basics
import JSONRPC
import OutlayServer
import OutlaySystem

/// A command line, taken apart into its command and the rest.
struct Invocation {
    let command: Command
    /// The words that named it, such as `budget set`. There are none for the server.
    let names: [String]
    /// Its operands and options.
    let rest: [String]

    init(_ words: [String]) throws {
        var words = words
        // The options that pick a store may come before the command.
        let storeOptions = Command.serve.options
        guard let place = words.firstOperandIndex(among: storeOptions) else {
            (command, names, rest) = (.serve, [], words)
            return
        }
        let name = words.remove(at: place)
        guard name != "help" else {
            self = try Invocation(words + ["--help"])
            return
        }
        let all = Command.all
        guard let parent = all.first(where: { $0.name == name }) else {
            try Self.checkLastOption(of: Array(words[..<place]))
            throw UsageError(
                "unknown command \(name.quoted)\(name.suggestion(among: all.map(\.name))); see outlay --help")
        }
        if let place = words.firstOperandIndex(among: parent.options + parent.subcommands.flatMap(\.options)),
            let child = parent.subcommands.first(where: { $0.name == words[place] })
        {
            words.remove(at: place)
            (command, names, rest) = (child, [name, child.name], words)
        } else {
            (command, names, rest) = (parent, [name], words)
        }
    }

    /// In `outlay --bd books.sqlite list`, the mistake is the option, not the value that was taken for a command.
    private static func checkLastOption(of words: [String]) throws {
        let allowed = Command.serve.options + Command.commonOptions
        guard let word = words.last, !words.isValue(at: words.count - 1, among: allowed) else { return }
        let isAllowed = word == "-h" || allowed.option(spelt: word) != nil
        guard !isAllowed, word != "-", !word.contains("=") else { return }
        let commands = Command.all + Command.all.flatMap(\.subcommands)
        guard let option = commands.flatMap(\.options).option(spelt: word) else {
            throw UsageError("\(allowed.complaint(aboutUnknown: word)); see outlay --help")
        }
        if option.valueName != nil { throw UsageError("\(word) must come after its command; see outlay --help") }
    }

    /// Returns the exit status.
    func run() throws -> Int32 {
        do {
            let arguments = try Arguments(rest, options: command.options + Command.commonOptions)
            if arguments.has("help") {
                try Terminal.print(command.ownHelp(arguments) ?? Help.lines(for: command, named: names))
            } else if arguments.has("version") {
                try Terminal.print(["outlay \(Session.version)"])
            } else {
                try checkOperands(arguments.operands)
                return try command.run(arguments)
            }
            return 0
        } catch let error as UsageError {
            throw UsageError("\(error.message); see \((["outlay"] + names).joined(separator: " ")) --help")
        } catch let error where !command.speaksProtocol && (error is Failure || error is RPCError) {
            throw Wording(options: command.options).error(for: RPCError(error))
        }
    }

    private func checkOperands(_ given: [String]) throws {
        if let place = given.indices.first(where: { command.operandName(at: $0) == nil }) {
            let extra = given[place]
            // A word with one dash may be a flag that lacks its second.
            let hint =
                extra.hasPrefix("-")
                ? "-\(extra)".suggestion(among: command.options.flatMap(\.spellings))
                : extra.suggestion(among: command.subcommands.map(\.name))
            throw UsageError("unexpected \(extra.quoted)\(hint)")
        }
        let missing = command.operands.dropFirst(given.count).filter { !$0.hasPrefix("[") }
        guard missing.isEmpty else {
            throw UsageError("\(names.joined(separator: " ")) needs \(missing.joined(separator: " and "))")
        }
    }
}

extension [String] {
    /// The index of the first word that is neither a flag nor a flag's value. What follows `--` is never a command's
    /// name.
    fileprivate func firstOperandIndex(among options: [Option]) -> Int? {
        prefix { $0 != "--" }.indices.first { !self[$0].hasPrefix("-") && !isValue(at: $0, among: options) }
    }

    /// Whether the word before this one is an option that takes a value.
    fileprivate func isValue(at index: Int, among options: [Option]) -> Bool {
        index > 0 && options.option(spelt: self[index - 1])?.valueName != nil
    }
}
