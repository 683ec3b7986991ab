import Basics

/// One `--flag`, with or without a value.
struct Option: Equatable {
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

    /// Its name and its alias, each with the dashes.
    var spellings: [String] { [name, alias].compactMap { $0.map { "--\($0)" } } }

    /// As help shows it, such as `--start-date, --from DATE`.
    var usage: String { spellings.joined(separator: ", ") + (valueName.map { " \($0)" } ?? "") }
}

extension [Option] {
    func option(spelt word: String) -> Option? {
        first { $0.spellings.contains(word) }
    }

    /// The message for a flag that is none of these. It suggests the nearest.
    func complaint(aboutUnknown flag: String) -> String {
        "unknown option \(flag)" + flag.suggestion(among: flatMap(\.spellings))
    }
}
