import Basics

/// A command line, read against the options that its command takes.
///
/// Of `Tea 3 --tag a --tag=b --in`, the operands are `Tea` and `3`, `all("tag")` is `["a", "b"]`, and `has("in")` is
/// true. An option is looked up by its name, even if it was given by its alias.
struct Arguments {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    init(_ words: [String], options: [Option]) throws {
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            if word.hasPrefix("--") || word == "-h" {
                try read(flag: word == "-h" ? "--help" : word, followedBy: &rest, options: options)
            } else {
                operands.append(word)
            }
        }
    }

    /// Reads `--flag`, `--flag=VALUE`, or `--flag` and then a value from the front of `rest`.
    private mutating func read(flag word: String, followedBy rest: inout ArraySlice<String>, options: [Option]) throws {
        let (flag, attachedValue) = word.splitAtFirstEquals
        guard let option = options.option(spelt: flag) else {
            throw UsageError(options.complaint(aboutUnknown: flag))
        }
        guard let valueName = option.valueName else {
            guard attachedValue == nil else { throw UsageError("\(flag) takes no value") }
            values[option.name] = []
            return
        }
        let isNextWordAFlag = rest.first?.hasPrefix("--") == true
        guard let value = attachedValue ?? (isNextWordAFlag ? nil : rest.popFirst()) else {
            throw UsageError("\(flag) needs a value: \(flag) \(valueName)")
        }
        values[option.name, default: []].append(value)
    }

    func has(_ name: String) -> Bool {
        values[name] != nil
    }

    func all(_ name: String) -> [String] {
        values[name] ?? []
    }

    /// Nil if the option was not given.
    func allIfGiven(_ name: String) -> [String]? {
        values[name]
    }

    func hasAny(of options: [Option]) -> Bool {
        options.contains { has($0.name) }
    }

    /// The last value given.
    subscript(name: String) -> String? {
        values[name]?.last
    }

    /// Nil if that optional operand was not given.
    func operand(_ index: Int) -> String? {
        operands.dropFirst(index).first
    }

    func without(_ options: [Option]) -> Arguments {
        var rest = self
        for option in options { rest.values[option.name] = nil }
        return rest
    }

    func with(flags names: [String]) -> Arguments {
        var more = self
        for name in names { more.values[name] = [] }
        return more
    }

    /// Fails if more than one of these was given.
    func checkAtMostOne(of names: String...) throws {
        let given = names.filter(has)
        guard given.count < 2 else { throw UsageError("--\(given[0]) cannot go with --\(given[1])") }
    }

    /// Fails unless an editing command was given one of its options.
    func checkSomethingToChange(among options: [Option]) throws {
        guard !hasAny(of: options) else { return }
        let examples = options.prefix(2).map { "--\($0.name)" }.joined(separator: " or ")
        throw UsageError("give something to change, such as \(examples)")
    }

    /// The values of a repeated option that are each written `NAME=VALUE`. `example` is for the error.
    func pairs(_ name: String, example: String) throws -> [(name: String, value: String)] {
        try all(name).map { text in
            let (key, value) = text.splitAtFirstEquals
            guard let value, !key.isEmpty else { throw UsageError("--\(name) needs \(example)") }
            return (key, value)
        }
    }

    // MARK: Typed values, each nil if it was not given

    /// The text as it was given, which the method will check.
    func unchecked<Value>(_ name: String) -> Unchecked<Value>? {
        self[name].map(Unchecked.init(parsing:))
    }

    func integer(_ name: String) throws -> Int? {
        guard let text = self[name] else { return nil }
        guard let number = Int(text) else { throw UsageError("--\(name) needs a whole number, not \(text.quoted)") }
        return number
    }

    func day(_ name: String) -> Unchecked<Day>? {
        self[name].map(Unchecked.init(typed:))
    }

    func month(_ name: String) -> Unchecked<Month>? {
        self[name].map(Unchecked.init(typed:))
    }
}

extension String {
    /// `value` is nil if there is no equals sign.
    fileprivate var splitAtFirstEquals: (name: String, value: String?) {
        guard let equals = firstIndex(of: "=") else { return (self, nil) }
        return (String(self[..<equals]), String(self[equals...].dropFirst()))
    }
}

extension Unchecked<Day> {
    /// A date, or a word for one.
    init(typed text: String) {
        let offset = ["yesterday": -1, "today": 0, "tomorrow": 1][text.lowercased()]
        self.init(parsing: offset.flatMap { Day.today.adding(days: $0) }?.text ?? text)
    }
}

extension Unchecked<Month> {
    /// A month, or a word for one.
    init(typed text: String) {
        let offset = ["last": -1, "this": 0, "next": 1][text.lowercased()]
        self.init(parsing: offset.flatMap { Day.today.month.adding(months: $0) }?.text ?? text)
    }
}
