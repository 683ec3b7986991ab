import Basics

/// What the reader of one format has settled about a file.
protocol FormatReader {
    var options: ImportOptions { get }
    /// What is worth remembering for the next file of this layout, if anything.
    var layoutToRemember: RememberedLayout? { get }
    /// Whether a person, not a bank, chose the file's categories.
    var hasPersonalCategories: Bool { get }
    func read(_ body: (StatementEntry) throws -> Void) throws
}

/// Options that a file settled, or that a person gave for it.
package struct RememberedLayout: Equatable, Sendable {
    /// The same for files that one bank writes in one way.
    package let layout: String
    package let options: ImportOptions
}

/// A bank file whose every option is settled. It does no I/O of its own and holds no rows, so it can be read many times.
package struct Statement {
    /// What detection has to go on, beside the file.
    struct Request {
        let given: ImportOptions
        let currency: Currency
        let recall: (_ layout: String) throws -> ImportOptions?
    }

    private let reader: any FormatReader

    /// Looks at the whole file. It fails as ambiguous, with every question it can ask, rather than guess.
    package init(
        _ source: ByteSource, options: ImportOptions, currency: Currency,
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
    package var layoutToRemember: RememberedLayout? { reader.layoutToRemember }
    package var hasPersonalCategories: Bool { reader.hasPersonalCategories }

    package func read(_ body: (StatementEntry) throws -> Void) throws {
        try reader.read(body)
    }
}

extension Failure {
    static func notAStatement(_ what: String) -> Failure {
        Failure(.validation, "the file is \(what)")
    }
}
