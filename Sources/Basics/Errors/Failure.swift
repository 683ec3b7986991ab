/// An error that a person can act on. Every layer throws it, and the wire layer gives it a code.
package struct Failure: Error, Equatable, Sendable {
    package enum Kind: String, Choice {
        case validation, notFound, conflict, denied, busy, storage, limit, ambiguous
    }

    package var kind: Kind
    package var message: String
    package var problems: [Problem] = []
    package var questions: [Question] = []
    package var conflicts: [Conflict] = []
    /// The offset of the fault in a predicate, in Unicode scalars.
    package var position: Int?

    package init(_ kind: Kind, _ message: String) {
        self.kind = kind
        self.message = message
    }

    package init(_ kind: Kind = .validation, problems: [Problem]) {
        let texts = problems.map(\.description).uniqued()
        let shown = texts.prefix(3).joined(separator: "; ")
        self.init(kind, texts.count > 3 ? "\(shown); and \(texts.count - 3) more" : shown)
        self.problems = problems
    }

    package init(questions: [Question], _ message: String) {
        self.init(.ambiguous, message)
        self.questions = questions
    }

    package static func invalid(_ field: String, _ reason: String) -> Failure {
        Failure(problems: [Problem(field: field, reason: reason)])
    }

    package static func pastLimit(_ field: String, _ reason: String) -> Failure {
        Failure(.limit, problems: [Problem(field: field, reason: reason)])
    }
}

/// The option that would settle an input with two readings.
package struct Question: Codable, Equatable, Sendable {
    package var option: String
    /// Which column, where the option is `columns`.
    package var column: String?
    package var choices: [String]?

    package init(option: String, column: String? = nil, choices: [String]?) {
        self.option = option
        self.column = column
        self.choices = choices
    }
}

/// A property on which two writers disagree.
package struct Conflict: Codable, Hashable, Sendable {
    package var id: String
    package var field: String

    package init(id: String, field: String) {
        self.id = id
        self.field = field
    }
}
