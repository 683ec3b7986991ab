import Basics

/// Reads OFX and QFX, in SGML (version 1) or XML (version 2). A transaction looks like this:
///
///     <STMTTRN><DTPOSTED>20260314<TRNAMT>-4.50<FITID>a1<NAME>Tea</STMTTRN>
struct OFXStatement: FormatReader {

    private static let dateLength = "YYYYMMDD".count

    private let text: TextSource
    private let request: ReadingRequest
    private let bankErrors: [String]
    private(set) var options = ImportOptions()
    let accounts: [SourceAccount]
    let optionsToRemember: ImportOptions
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        self.text = text
        self.request = request
        var found = AccountList()
        let scanner = try OFXScanner.scan(text) { record in
            try found.add(
                SourceAccount(name: record.account, number: record.account.nilIfEmpty, currency: record.currency))
        }
        // In a file that has transactions too, an error is only a warning.
        bankErrors = scanner.errors
        if found.all.isEmpty, let error = bankErrors.first {
            throw Failure.notAStatement("the bank's error reply: \(error)")
        }
        for account in scanner.accounts.all { try found.add(account) }
        accounts = found.all
        guard !accounts.isEmpty else { throw Failure.notAStatement("OFX, but holds no bank or card statement") }

        // All OFX files share one layout, so a remembered sign applies only to the account that it was given for.
        let account = request.given.sourceAccount ?? (accounts.count == 1 ? accounts[0].name : nil)
        let isSameAccount = account == nil || account == request.remembered.sourceAccount ?? ""
        options.outflowSign = request.given.outflowSign ?? (isSameAccount ? request.remembered.outflowSign : nil)
        optionsToRemember = options

        options.format = Unchecked(.ofx)
        if options.outflowSign == nil { options.outflowSign = Unchecked(.negative) }
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        var hasOutflows = false
        var hasPositiveDebits = false
        try OFXScanner.scan(text) { record in
            guard let currency = routes.currency(of: record.account) else { return }
            let entry = try StatementEntry.reading(line: record.line) {
                record.isPending ? .skipped(line: record.line, "is pending") : .row(try row(record, in: currency))
            }
            if case .row(let row) = entry {
                if row.amount < 0 {
                    hasOutflows = true
                } else if record.fields["TRNTYPE"]?.uppercased() == "DEBIT" {
                    hasPositiveDebits = true
                }
            }
            try body(entry)
        }
        if hasPositiveDebits, !hasOutflows {
            let warning = """
                the file marks debits with positive amounts, which OFX reads as money in; \
                if they are spending, undo and set outflowSign to positive
                """
            try body(.warning(warning))
        }
        for error in bankErrors { try body(.warning("the bank reported an error for part of the request: \(error)")) }
        return Evidence()
    }

    private func row(_ record: OFXRecord, in currency: Currency) throws -> StatementRow {
        let fields = record.fields
        // Under CURRENCY the amount is in that currency. Under ORIGCURRENCY it has been converted already.
        try currency.check(fields["CURRENCY.CURSYM"] ?? record.currency)
        let written = try AmountText.ungrouped(
            fields["TRNAMT"], mark: request.given.decimalMark?.value(), in: currency)
        let amount = options.outflowSign == Unchecked(.positive) ? -written : written
        let purchaseDate = try? day(fields["DTUSER"])
        let date = try purchaseDate ?? day(fields["DTPOSTED"] ?? fields["DTAVAIL"])
        let payee = fields["NAME"] ?? fields["PAYEE.NAME"] ?? fields["EXTDNAME"]

        var row = StatementRow(line: record.line, date: date, amount: amount, payee: payee, memo: fields["MEMO"])
        if purchaseDate != nil { row.postedDate = try? day(fields["DTPOSTED"]) }
        row.account = record.account
        row.bankID = fields["FITID"]
        return row
    }

    /// Drops the time and zone from a date such as 20260314120000.000[-5:EST]. Other forms are parsed whole.
    private func day(_ text: String?) throws -> Day {
        guard let text, text.utf8.prefix(Self.dateLength).allSatisfy(\.isDigit) else {
            return try DateParser().day(text)
        }
        return try DateParser().day(text.cut(to: Self.dateLength))
    }
}
