import Basics
import Markup

/// The fields of one OFX transaction, by their element names in upper case.
struct OFXRecord {
    let line: Int
    let account: String
    /// The statement's default currency.
    let currency: String?
    let isPending: Bool
    /// A field inside an aggregate has a key such as "PAYEE.NAME".
    var fields: [String: String] = [:]
}

/// Finds the transactions, accounts and errors in an OFX file, holding one transaction in memory at a time.
///
/// A value belongs to the last start tag, so its end tag may be left out, as it is in OFX 1.
struct OFXScanner {
    private static let statementTags: Set<String> = ["STMTRS", "CCSTMTRS", "INVSTMTRS", "LOANSTMTRS"]
    /// Inside these, names such as NAME and CURSYM mean something else, so fields are kept under the aggregate's name.
    private static let aggregateTags: Set<String> = ["PAYEE", "CURRENCY", "ORIGCURRENCY", "BANKACCTTO", "CCACCTTO"]
    private static let maxFields = 200
    private static let maxErrors = 100

    /// The accounts that have a statement, even an empty one.
    private(set) var accounts = AccountList()
    /// The errors that the bank reported.
    private(set) var errors: [String] = []

    private var account = ""
    private var currency: String?
    /// The element that the next text belongs to.
    private var element = ""
    private var aggregate: String?
    private var record: OFXRecord?
    private var hasSeenStatement = false
    private var isInErrorStatus = false
    private var isComplete = false

    /// Passes each transaction to `body`, and returns the scanner for its accounts and errors.
    @discardableResult
    static func scan(_ text: TextSource, _ body: (OFXRecord) throws -> Void) throws -> OFXScanner {
        var scanner = OFXScanner()
        var reader = MarkupReader(text.stream())
        while let token = try reader.next() {
            switch token {
            case .open(let name, _): try scanner.open(name.uppercased(), line: reader.line, body)
            case .close(let name): try scanner.close(name.uppercased(), body)
            case .text(let text): scanner.store(text.trimmed)
            }
        }
        guard scanner.isComplete else { throw reader.cutShort }
        return scanner
    }

    private mutating func open(_ name: String, line: Int, _ body: (OFXRecord) throws -> Void) throws {
        element = name
        switch name {
        case "OFX":
            isComplete = false
        case "STMTTRN", "STMTTRNP":
            try finishRecord(body)
            record = OFXRecord(line: line, account: account, currency: currency, isPending: name == "STMTTRNP")
            aggregate = nil
        case _ where Self.statementTags.contains(name):
            account = ""
            currency = nil
            hasSeenStatement = true
        case _ where Self.aggregateTags.contains(name):
            aggregate = name
        default: break
        }
    }

    private mutating func close(_ name: String, _ body: (OFXRecord) throws -> Void) throws {
        element = ""
        if name == aggregate { aggregate = nil }
        switch name {
        case "OFX":
            try finishRecord(body)
            isComplete = true
        case "STMTTRN", "STMTTRNP", "BANKTRANLIST":
            try finishRecord(body)
        case "STATUS":
            isInErrorStatus = false
        case _ where Self.statementTags.contains(name):
            if hasSeenStatement { try accounts.add(SourceAccount(name: account, number: account.nilIfEmpty)) }
        default: break
        }
    }

    private mutating func store(_ value: String) {
        if let fieldCount = record?.fields.count {
            guard fieldCount < Self.maxFields else { return }
            let key = aggregate.map { "\($0).\(element)" } ?? element
            record?.fields[key] = value
            return
        }
        switch element {
        case "ACCTID" where aggregate == nil:
            account = value
        case "CURDEF":
            currency = value
        case "SEVERITY" where value.uppercased() == "ERROR" && errors.count < Self.maxErrors:
            isInErrorStatus = true
            // A MESSAGE replaces this, if one follows.
            errors.append("it gives no reason")
        case "MESSAGE" where isInErrorStatus:
            errors[errors.count - 1] = value.quoted
        default: break
        }
    }

    private mutating func finishRecord(_ body: (OFXRecord) throws -> Void) throws {
        if let finished = record.take() { try body(finished) }
    }
}
