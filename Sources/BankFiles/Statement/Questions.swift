import Basics

/// The questions that a file leaves open.
struct Questions {
    private var questions: [Question] = []
    private var reasons: [String] = []

    var isEmpty: Bool { questions.isEmpty }

    mutating func ask(_ option: String, column: String? = nil, _ choices: [String], _ reason: String) {
        questions.append(Question(option: option, column: column, choices: choices))
        reasons.append("\(reason), so set the option \(option)\(column.map { ".\($0)" } ?? "")")
    }

    /// Which of a file's accounts to read. Nil if it names none, or must be asked.
    mutating func account(among accounts: [String], given: String?, remembered: String?) throws -> String? {
        if let given, !accounts.isEmpty {
            let matches = accounts.filter {
                Folding.letterCase.apply(to: $0) == Folding.letterCase.apply(to: given.trimmed)
            }
            guard let match = accounts.first(where: { $0 == given }) ?? matches.first else {
                throw Failure.invalid(
                    "options.sourceAccount",
                    "must be one of \(accounts.prefix(20).map(\.quoted).joined(separator: ", "))")
            }
            return match
        }
        if accounts.count <= 1 { return accounts.first }
        if let remembered, accounts.contains(remembered) { return remembered }
        ask("sourceAccount", accounts, "the file holds \(accounts.count) accounts")
        return nil
    }

    func throwIfAny() throws {
        if !isEmpty { throw Failure(questions: questions, reasons.joined(separator: "; ")) }
    }
}

/// The accounts that a file names, in order.
struct AccountList {
    private(set) var names: [String] = []

    mutating func add(_ name: String) throws {
        guard names.last != name, !names.contains(name) else { return }
        guard names.count < 1000 else { throw Failure(.limit, "the file holds more than 1000 accounts") }
        names.append(name)
    }
}
