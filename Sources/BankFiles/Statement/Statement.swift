import Basics

/// Reads one file format. Its initializer scans the file to resolve the options, and `read` then yields the rows.
protocol FormatReader {
    var options: ImportOptions { get }
    /// The options to reuse for the next file of this layout, if any.
    var layoutToRemember: RememberedLayout? { get }
    /// Whether a person, not a bank, chose the file's categories.
    var hasPersonalCategories: Bool { get }
    func read(_ body: (StatementEntry) throws -> Void) throws
}

/// The options that were detected or given for one file, saved for later files of the same layout.
///
/// Once the user has answered `dateOrder: dmy` for the layout "csv date,text,amount", the next such file need not ask.
package struct RememberedLayout: Equatable, Sendable {
    /// Identifies the layout: by the header for a CSV file, and otherwise by the format.
    package let layout: String
    package let options: ImportOptions
}

/// A bank file in any supported format, with all its options resolved.
///
/// It does no I/O of its own and holds no rows, so it can be read many times.
///
///     let statement = try Statement(source, options: ImportOptions(), currency: euro) { _ in nil }
///     try statement.read { entry in
///         if case .row(let row) = entry { print(row.date, row.amount, row.title) }
///     }
package struct Statement {
    /// What a format reader needs besides the file.
    struct Request {
        let given: ImportOptions
        let currency: Currency
        /// Looks up the options remembered for a layout.
        let recall: (_ layout: String) throws -> ImportOptions?
    }

    private let reader: any FormatReader

    /// Scans the whole file. If the file is ambiguous it does not guess, but throws an error with all its questions.
    package init(
        _ source: ByteSource, options: ImportOptions, currency: Currency,
        recall: @escaping (_ layout: String) throws -> ImportOptions?
    ) throws {
        try options.check()
        let request = Request(given: options, currency: currency, recall: recall)
        let text = try TextSource(source, encoding: options.encoding)
        let detected = try FileKind.format(of: text.head())
        switch try options.format?.value() ?? detected {
        case .csv, .tsv: reader = try CSVStatement(text, request)
        case .ofx, .qfx: reader = try OFXStatement(text, request)
        case .qif: reader = try QIFStatement(text, request)
        case .camt: reader = try CAMTStatement(text, request)
        }
    }

    /// The options in use, given or detected. Passing them back reads the file the same way.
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
