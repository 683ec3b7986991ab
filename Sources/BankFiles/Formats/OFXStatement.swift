import Basics
import Markup

/// OFX and QFX, in SGML (version 1) or XML (version 2). The end tag of an element with a value is optional in both here.
struct OFXStatement: FormatReader {
    private struct Record {
        let line: Int
        let account: String
        let currency: String?
        let isPending: Bool
        var fields: [String: String] = [:]
    }

    private static let statements: Set<String> = ["STMTRS", "CCSTMTRS", "INVSTMTRS", "LOANSTMTRS"]
    /// Inside these, names such as NAME and CURSYM mean something else, so fields are kept under their aggregate's name.
    private static let aggregates: Set<String> = ["PAYEE", "CURRENCY", "ORIGCURRENCY", "BANKACCTTO", "CCACCTTO"]

    private let text: TextSource
    private let request: Statement.Request
    private var bankErrors: [String] = []
    private(set) var options = ImportOptions()
    private(set) var layoutToRemember: RememberedLayout?
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: Statement.Request) throws {
        self.text = text
        self.request = request
        var used = AccountList()
        var currencies: [String: String] = [:]
        let (statements, errors) = try scan { record in
            try used.add(record.account)
            currencies[record.account] = record.currency
        }
        guard !statements.isEmpty || !used.names.isEmpty else {
            throw Failure.notAStatement(
                errors.first.map { "the bank's error reply: \($0)" } ?? "OFX, but holds no bank or card statement")
        }
        guard errors.isEmpty || !used.names.isEmpty else {
            throw Failure.notAStatement("the bank's error reply: \(errors[0])")
        }
        bankErrors = errors
        var questions = Questions()
        let memory = try request.recall("ofx")
        options.sourceAccount = try questions.account(
            among: (statements + used.names).uniqued(), given: request.given.sourceAccount,
            remembered: memory?.sourceAccount)
        try questions.throwIfAny()
        try request.currency.check(options.sourceAccount.flatMap { currencies[$0] })
        options.outflowSign =
            request.given.outflowSign ?? (memory?.sourceAccount == options.sourceAccount ? memory?.outflowSign : nil)
        layoutToRemember = RememberedLayout(layout: "ofx", options: options)
        (options.format, options.encoding) = (Unchecked(.ofx), text.encoding)
        options.outflowSign = options.outflowSign ?? Unchecked(.negative)
    }

    /// Passes on each transaction. Returns the accounts that have a statement, and the errors that the bank reported.
    @discardableResult
    private func scan(_ body: (Record) throws -> Void) throws -> (accounts: [String], errors: [String]) {
        var reader = MarkupReader(text.stream())
        var (accounts, errors) = (AccountList(), [String]())
        var (account, element) = ("", "")
        var (currency, aggregate, record): (String?, String?, Record?)
        var (isComplete, isInStatement, isError) = (false, false, false)
        while let token = try reader.next() {
            switch token {
            case .open(let name, _):
                element = name.uppercased()
                if element == "OFX" { isComplete = false }
                if OFXStatement.statements.contains(element) { (account, currency, isInStatement) = ("", nil, true) }
                if OFXStatement.aggregates.contains(element) { aggregate = element }
                guard element == "STMTTRN" || element == "STMTTRNP" else { continue }
                try record.map(body)
                (record, aggregate) = (
                    Record(line: reader.line, account: account, currency: currency, isPending: element != "STMTTRN"),
                    nil
                )
            case .close(let name):
                let name = name.uppercased()
                element = ""
                if name == aggregate { aggregate = nil }
                if ["STMTTRN", "STMTTRNP", "BANKTRANLIST", "OFX"].contains(name) { try record.take().map(body) }
                if OFXStatement.statements.contains(name), isInStatement { try accounts.add(account) }
                if name == "STATUS" { isError = false }
                if name == "OFX" { isComplete = true }
            case .text(let text):
                let value = text.trimmed
                if record != nil {
                    if record?.fields.count ?? 0 < 200 {
                        record?.fields[aggregate.map { "\($0).\(element)" } ?? element] = value
                    }
                } else if element == "ACCTID", aggregate == nil {
                    account = value
                } else if element == "CURDEF" {
                    currency = value
                } else if element == "SEVERITY", value.uppercased() == "ERROR", errors.count < 100 {
                    isError = true
                    errors.append("it gives no reason")
                } else if element == "MESSAGE", isError {
                    errors[errors.count - 1] = value.quoted
                }
            }
        }
        guard isComplete else { throw reader.cutShort }
        return (accounts.names, errors)
    }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        var (positiveDebits, negatives) = (0, 0)
        try scan { record in
            guard record.account == options.sourceAccount ?? "" else { return }
            let entry = try StatementEntry.reading(line: record.line) {
                record.isPending ? .skipped : .row(try row(record))
            }
            if case .row(let row) = entry {
                if row.amount < 0 {
                    negatives += 1
                } else if record.fields["TRNTYPE"]?.uppercased() == "DEBIT" {
                    positiveDebits += 1
                }
            }
            try body(entry)
        }
        if negatives == 0, positiveDebits > 0 {
            try body(
                .warning(
                    "the file marks debits with positive amounts, which OFX reads as money in; if they are spending, undo and set outflowSign to positive"
                ))
        }
        for error in bankErrors { try body(.warning("the bank reported an error for part of the request: \(error)")) }
    }

    private func row(_ record: Record) throws -> StatementRow {
        let fields = record.fields
        // Under CURRENCY the amount is in that currency. Under ORIGCURRENCY it has been converted already.
        try request.currency.check(fields["CURRENCY.CURSYM"] ?? record.currency)
        let amount = try AmountText.ungrouped(
            fields["TRNAMT"], mark: request.given.decimalMark?.value(), in: request.currency)
        func day(_ text: String?) throws -> Day {
            try DateParser().day(text.map { $0.utf8.prefix(8).allSatisfy(\.isDigit) ? $0.cut(to: 8) : $0 })
        }
        let purchase = try? day(fields["DTUSER"])
        var row = StatementRow(
            line: record.line, date: try purchase ?? day(fields["DTPOSTED"] ?? fields["DTAVAIL"]),
            amount: options.outflowSign == Unchecked(.positive) ? -amount : amount,
            payee: fields["NAME"] ?? fields["PAYEE.NAME"] ?? fields["EXTDNAME"], memo: fields["MEMO"])
        row.postedDate = purchase == nil ? nil : try? day(fields["DTPOSTED"])
        row.bankID = fields["FITID"]
        return row
    }
}
