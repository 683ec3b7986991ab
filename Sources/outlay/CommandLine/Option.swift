/// One `--flag`, with or without a value.
struct Option {
    let name: String
    /// What its value is called in help, or nil if it takes none. It also says what to complete: see `Completer`.
    let valueName: String?
    let alias: String?
    let help: String

    init(_ name: String, _ valueName: String? = nil, alias: String? = nil, help: String) {
        self.name = name
        self.alias = alias
        self.valueName = valueName
        self.help = help
    }

    /// With their dashes.
    var spellings: [String] { [name, alias].compactMap { $0.map { "--\($0)" } } }

    var usage: String { spellings.joined(separator: ", ") + (valueName.map { " \($0)" } ?? "") }
}

extension [Option] {
    func option(spelt word: String) -> Option? {
        first { $0.spellings.contains(word) }
    }
}
