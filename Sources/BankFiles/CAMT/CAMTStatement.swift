import Basics
import Markup

/// Reads ISO 20022 CAMT.053 in any version, and the reports and notifications of 052 and 054, which have the same
/// entries. An entry looks like this:
///
///     <Ntry>
///       <Amt Ccy="EUR">4.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-03-14</Dt></BookgDt>
///     </Ntry>
struct CAMTStatement: FormatReader {
    private enum Part {
        case account(Element)
        case balance(Element)
        case entry(Element, line: Int)
        case endOfStatement
    }

    /// Checks that a statement's entries lead from its opening balance to its closing balance.
    private struct Reconciliation {
        /// By the code of their type.
        var balances: [String: Int64] = [:]
        /// Nil after a bad entry, whose amount is unknown.
        private(set) var sum: Int128? = 0

        mutating func add(_ entry: StatementEntry) {
            switch entry {
            case .row(let row): sum? += Int128(row.amount)
            case .bad: sum = nil
            default: break
            }
        }

        var hasMismatch: Bool {
            // Some banks give the previous closing balance (PRCD) in place of the opening one.
            guard let sum, let opening = balances["OPBD"] ?? balances["PRCD"], let closing = balances["CLBD"] else {
                return false
            }
            return Int128(closing - opening) != sum
        }
    }

    private static let statementTags: Set<String> = ["Stmt", "Rpt", "Ntfctn"]
    /// What banks write where an entry has no reference.
    private static let placeholderReferences = ["NOTPROVIDED", "NONREF"]
    private static let dateLength = "YYYY-MM-DD".count
    private static let maxDepth = 128

    private let text: TextSource
    private let currency: Currency
    private(set) var options = ImportOptions()
    let accounts: [SourceAccount]
    let optionsToRemember = ImportOptions()
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: ReadingRequest, _ questions: inout Questions) throws {
        self.text = text
        currency = request.currency
        var found = AccountList()
        try Self.scan(text) { part in
            guard case .account(let account) = part else { return }
            let name = Self.name(of: account)
            try found.add(SourceAccount(name: name, number: name.nilIfEmpty, currency: account.value("Ccy")))
        }
        accounts = found.all
        guard !accounts.isEmpty else { throw Failure.notAStatement("CAMT, but holds no statement") }
        options.format = Unchecked(.camt)
    }

    private static func name(of account: Element) -> String {
        account.value("Id", "IBAN") ?? account.value("Id", "Othr", "Id") ?? ""
    }

    /// Passes on the parts of each statement, holding one in memory at a time.
    private static func scan(_ text: TextSource, _ body: (Part) throws -> Void) throws {
        var reader = MarkupReader(text.stream())
        var openTags: [String] = []
        while let token = try reader.next() {
            switch token {
            case .open(let name, _):
                if let parent = openTags.last, statementTags.contains(parent) {
                    if let part = try readPart(name, from: &reader) { try body(part) }
                } else if openTags.count < maxDepth {
                    openTags.append(name)
                } else {
                    throw Failure(.limit, "line \(reader.line): elements nest more than \(maxDepth) deep")
                }
            case .close(let name):
                guard name == openTags.popLast() else {
                    throw reader.fault("has an end tag \(name.quoted) that matches no start")
                }
                if statementTags.contains(name) { try body(.endOfStatement) }
            case .text: break
            }
        }
        guard openTags.isEmpty else { throw reader.cutShort }
    }

    /// Reads a child of a statement. Nil for one that import does not use.
    private static func readPart(_ name: String, from reader: inout MarkupReader) throws -> Part? {
        let line = reader.line
        let element = try reader.element(name)
        switch name {
        case "Acct": return .account(element)
        case "Bal": return .balance(element)
        case "Ntry": return .entry(element, line: line)
        default: return nil
        }
    }

    func read(_ routes: Routes, _ body: (StatementEntry) throws -> Void) throws -> Evidence {
        var name = ""
        var isChosenAccount = false
        var reconciliation = Reconciliation()
        try Self.scan(text) { part in
            switch part {
            case .account(let account):
                name = Self.name(of: account)
                isChosenAccount = routes.currency(of: name) != nil
            case .balance(let balance):
                guard let type = balance.value("Tp", "CdOrPrtry", "Cd") else { return }
                reconciliation.balances[type] = try? amount(of: balance)
            case .entry(let element, let line):
                guard isChosenAccount else { return }
                let entry = try StatementEntry.reading(line: line) {
                    guard isBooked(element) else { return .skipped(line: line, "is not booked") }
                    var row = try row(element, line: line)
                    row.account = name
                    return .row(row)
                }
                reconciliation.add(entry)
                try body(entry)
            case .endOfStatement:
                if isChosenAccount, reconciliation.hasMismatch {
                    let warning = """
                        a statement's closing balance does not follow from its opening balance and entries; \
                        some may be missing
                        """
                    try body(.warning(warning))
                }
                isChosenAccount = false
                reconciliation = Reconciliation()
            }
        }
        return Evidence()
    }

    private func isBooked(_ entry: Element) -> Bool {
        guard let status = entry.value("Sts", "Cd") ?? entry.value("Sts") else { return true }
        return status == "BOOK"
    }

    /// In signed minor units. The credit or debit indicator is the real direction, even in a reversal.
    private func amount(of element: Element) throws -> Int64 {
        try currency.check(element.first("Amt")?["Ccy"])
        let magnitude = try AmountText.ungrouped(element.value("Amt"), mark: nil, in: currency)
        switch element.value("CdtDbtInd") {
        case "CRDT" where magnitude >= 0: return magnitude
        case "DBIT" where magnitude >= 0: return -magnitude
        default: throw Failure.invalid("direction", "must be CRDT or DBIT, with an amount that is not negative")
        }
    }

    private func row(_ entry: Element, line: Int) throws -> StatementRow {
        let amount = try amount(of: entry)
        let transactions = entry.all("NtryDtls", "TxDtls")
        // A batch becomes one row, which the details of any one of its transactions would not describe.
        let details = transactions.count == 1 ? transactions.first : nil
        let purchaseDate = details.flatMap(purchaseDateText)
        let date = try DateParser().day(purchaseDate ?? dateText("BookgDt", of: entry) ?? dateText("ValDt", of: entry))

        var row = StatementRow(
            line: line, date: date, amount: amount,
            payee: counterparty(of: entry, transactions: transactions, isOutflow: amount < 0),
            memo: memo(of: entry, details: details))
        if purchaseDate != nil { row.postedDate = try? DateParser().day(dateText("BookgDt", of: entry)) }
        let reference = entry.value("AcctSvcrRef") ?? details?.value("Refs", "AcctSvcrRef")
        if let reference, !Self.placeholderReferences.contains(reference) { row.bankID = reference }
        return row
    }

    private func dateText(_ name: String, of entry: Element) -> String? {
        let text = entry.value(name, "Dt") ?? entry.value(name, "DtTm")
        return text?.cut(to: Self.dateLength)
    }

    private func purchaseDateText(in details: Element) -> String? {
        let text = details.value("RltdDts", "TxDtTm") ?? details.value("RltdDts", "AccptncDtTm")
        return text?.cut(to: Self.dateLength)
    }

    /// The creditor of a payment, or the debtor of a receipt. A reversal keeps the roles of the original.
    private func counterparty(of entry: Element, transactions: [Element], isOutflow: Bool) -> String? {
        let indicator = entry.value("RvslInd")
        let isReversal = indicator == "true" || indicator == "1"
        let wasPayment = isReversal ? !isOutflow : isOutflow
        let role = wasPayment ? "Cdtr" : "Dbtr"
        let names = transactions.compactMap { party(role, in: $0) ?? party("Ultmt" + role, in: $0) }.uniqued()
        return names.count > 1 ? "\(names[0]) and \(names.count - 1) more" : names.first
    }

    /// Later versions of the format wrap the name in `Pty`.
    private func party(_ role: String, in details: Element) -> String? {
        details.value("RltdPties", role, "Nm") ?? details.value("RltdPties", role, "Pty", "Nm")
    }

    /// The payer's message, else the bank's text about the transaction or the entry, else the creditor's reference.
    private func memo(of entry: Element, details: Element?) -> String? {
        let message = details?.all("RmtInf", "Ustrd").map(\.text.trimmed).joined(separator: " ")
        if let message, !message.isEmpty { return message }
        if let bankText = details?.value("AddtlTxInf") ?? entry.value("AddtlNtryInf") { return bankText }
        return details?.value("RmtInf", "Strd", "CdtrRefInf", "Ref")
    }
}
