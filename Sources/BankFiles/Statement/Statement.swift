import Basics

/// What the reader of one format has settled about a file.
protocol FormatReader {
    var options: ImportOptions { get }
    /// What is worth remembering for the next file of this layout, if anything.
    var lesson: Lesson? { get }
    /// Whether a person, not a bank, chose the file's categories.
    var hasPersonalCategories: Bool { get }
    func read(_ body: (StatementEntry) throws -> Void) throws
}

/// Options that a file settled, or that a person gave for it.
package struct Lesson: Equatable, Sendable {
    /// The same for files that one bank writes in one way.
    package let layout: String
    package let options: ImportOptions
}

/// A bank file whose every option is settled. It does no I/O of its own and holds no rows, so it can be read many times.
package struct Statement {
    /// What detection has to go on, beside the file.
    struct Request {
        let given: ImportOptions
        let currency: TargetCurrency
        let recall: (_ layout: String) throws -> ImportOptions?
    }

    private let reader: any FormatReader

    /// Looks at the whole file. It fails as ambiguous, with every question it can ask, rather than guess.
    package init(
        _ source: ByteSource, options: ImportOptions, currency: TargetCurrency,
        recall: @escaping (_ layout: String) throws -> ImportOptions?
    ) throws {
        try options.check()
        let request = Request(given: options, currency: currency, recall: recall)
        let text = try TextSource(source, encoding: options.encoding)
        let found = try FileKind.format(of: text.head())
        switch try options.format?.value() ?? found {
        case .csv, .tsv: reader = try CSVStatement(text, request)
        case .ofx, .qfx: reader = try OFXStatement(text, request)
        case .qif: reader = try QIFStatement(text, request)
        case .camt: reader = try CAMTStatement(text, request)
        }
    }

    /// What is used. Giving these back reads the file the same way.
    package var options: ImportOptions { reader.options }
    package var lesson: Lesson? { reader.lesson }
    package var hasPersonalCategories: Bool { reader.hasPersonalCategories }

    package func read(_ body: (StatementEntry) throws -> Void) throws {
        try reader.read(body)
    }
}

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

extension Failure {
    static func notAStatement(_ what: String) -> Failure {
        Failure(.validation, "the file is \(what)")
    }
}
