import Basics

/// Collects what the user must decide about an ambiguous file, so that one error can ask it all.
///
/// A file whose only date is 03/04/2026 adds a question about `dateOrder`, with the choices `dmy` and `mdy`.
struct Questions {
    private static let maxAccountsInMessage = 20

    private var questions: [Question] = []
    private var reasons: [String] = []

    var isEmpty: Bool { questions.isEmpty }

    mutating func ask(_ option: String, column: String? = nil, _ choices: [String], _ reason: String) {
        questions.append(Question(option: option, column: column, choices: choices))
        let path = column.map { "\(option).\($0)" } ?? option
        reasons.append("\(reason), so set the option \(path)")
    }

    /// Which of a file's accounts to read. Nil if the file names none, or if the user has to choose.
    mutating func account(among accounts: [String], given: String?, remembered: String?) throws -> String? {
        if let given, !accounts.isEmpty { return try Questions.account(named: given, among: accounts) }
        if accounts.count <= 1 { return accounts.first }
        if let remembered, accounts.contains(remembered) { return remembered }
        ask("sourceAccount", accounts, "the file holds \(accounts.count) accounts")
        return nil
    }

    /// An exact match, else one that ignores case and surrounding spaces.
    private static func account(named name: String, among accounts: [String]) throws -> String {
        if let exact = accounts.first(where: { $0 == name }) { return exact }
        let folded = Folding.letterCase.apply(to: name.trimmed)
        if let match = accounts.first(where: { Folding.letterCase.apply(to: $0) == folded }) { return match }
        let names = accounts.prefix(maxAccountsInMessage).map(\.quoted).joined(separator: ", ")
        throw Failure.invalid("options.sourceAccount", "must be one of \(names)")
    }

    func throwIfAny() throws {
        if !isEmpty { throw Failure(questions: questions, reasons.joined(separator: "; ")) }
    }
}

/// The accounts that a file names, in order and without repeats.
struct AccountList {
    private static let maxCount = 1000

    private(set) var names: [String] = []

    mutating func add(_ name: String) throws {
        guard names.last != name, !names.contains(name) else { return }
        guard names.count < Self.maxCount else {
            throw Failure(.limit, "the file holds more than \(Self.maxCount) accounts")
        }
        names.append(name)
    }
}
