import Basics

/// A mistake on the command line.
struct UsageError: Error {
    let message: String

    init(_ message: String) {
        self.message = message
    }
}

/// One `--flag`, with or without a value.
struct Option {
    let name: String
    /// What its value is called in help, or nil if it takes none.
    let valueName: String?
    let alias: String?
    let help: String

    init(_ name: String, _ valueName: String? = nil, alias: String? = nil, help: String) {
        self.name = name
        self.alias = alias
        self.valueName = valueName
        self.help = help
    }

    var usage: String { "--\(name)" + (alias.map { ", --\($0)" } ?? "") + (valueName.map { " \($0)" } ?? "") }
}

/// A command line, read against the options that its command takes.
struct Arguments {
    private(set) var positional: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], options: [Option]) throws {
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                positional += rest
                break
            }
            guard word.hasPrefix("--") || word == "-h" else {
                positional.append(word)
                continue
            }
            let parts = (word == "-h" ? "help" : word.dropFirst(2)).split(
                separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
            let name = String(parts[0])
            guard let option = options.first(where: { $0.name == name || $0.alias == name }) else {
                throw UsageError(
                    "unknown option --\(name)"
                        + "--\(name)".suggestion(
                            among: options.flatMap { [$0.name, $0.alias ?? $0.name] }.map { "--\($0)" }))
            }
            guard let valueName = option.valueName else {
                guard parts.count == 1 else { throw UsageError("--\(name) takes no value") }
                values[option.name] = []
                continue
            }
            guard
                let value = parts.count == 2
                    ? String(parts[1]) : rest.popFirst().flatMap({ $0.hasPrefix("--") ? nil : $0 })
            else { throw UsageError("--\(name) needs a value: --\(name) \(valueName)") }
            values[option.name, default: []].append(value)
        }
    }

    func has(_ name: String) -> Bool {
        values[name] != nil
    }

    func all(_ name: String) -> [String] {
        values[name] ?? []
    }

    /// The last value given, for the method to check.
    func unchecked<Value>(_ name: String) -> Unchecked<Value>? {
        self[name].map(Unchecked.init(parsing:))
    }

    /// Nil if it was not given.
    func integer(_ name: String) throws -> Int? {
        guard let text = self[name] else { return nil }
        guard let number = Int(text) else { throw UsageError("--\(name) needs a whole number, not \(text.quoted)") }
        return number
    }

    /// The last value given.
    subscript(name: String) -> String? {
        values[name]?.last
    }
}
