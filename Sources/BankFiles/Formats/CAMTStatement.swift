import Basics
import Markup

/// ISO 20022 CAMT.053, in any version. The reports and notifications of 052 and 054 have the same entries.
struct CAMTStatement: FormatReader {
    private enum Part {
        case account(Element)
        case balance(Element)
        case entry(Element, line: Int)
        case end
    }

    private static let statements: Set<String> = ["Stmt", "Rpt", "Ntfctn"]

    private let text: TextSource
    private let currency: Currency
    private(set) var options = ImportOptions()
    private(set) var layoutToRemember: RememberedLayout?
    let hasPersonalCategories = false

    init(_ text: TextSource, _ request: Statement.Request) throws {
        self.text = text
        currency = request.currency
        var accounts = AccountList()
        var currencies: [String: String] = [:]
        try scan { part in
            guard case .account(let account) = part else { return }
            try accounts.add(CAMTStatement.name(of: account))
            // One account may have a statement in each of several currencies. The account's own is then the one that counts.
            if currencies[CAMTStatement.name(of: account)] != request.currency.code {
                currencies[CAMTStatement.name(of: account)] = account.value("Ccy")
            }
        }
        guard !accounts.names.isEmpty else { throw Failure.notAStatement("CAMT, but holds no statement") }
        var questions = Questions()
        options.sourceAccount = try questions.account(
            among: accounts.names, given: request.given.sourceAccount, remembered: request.recall("camt")?.sourceAccount
        )
        try questions.throwIfAny()
        try currency.check(options.sourceAccount.flatMap { currencies[$0] })
        layoutToRemember = RememberedLayout(layout: "camt", options: options)
        (options.format, options.encoding) = (Unchecked(.camt), text.encoding)
    }

    private static func name(of account: Element) -> String {
        account.value("Id", "IBAN") ?? account.value("Id", "Othr", "Id") ?? ""
    }

    /// Holds one part of a statement in memory at a time.
    private func scan(_ body: (Part) throws -> Void) throws {
        var reader = MarkupReader(text.stream())
        var open: [String] = []
        while let token = try reader.next() {
            switch token {
            case .open(let name, _) where open.last.map(CAMTStatement.statements.contains) == true:
                let line = reader.line
                let element = try reader.element(name)
                if let part: Part = [
                    "Acct": .account(element), "Bal": .balance(element), "Ntry": .entry(element, line: line),
                ][name] {
                    try body(part)
                }
            case .open(let name, _):
                guard open.count < 128 else {
                    throw Failure(.limit, "line \(reader.line): elements nest more than 128 deep")
                }
                open.append(name)
            case .close(let name):
                guard name == open.popLast() else {
                    throw reader.fault("has an end tag \(name.quoted) that matches no start")
                }
                if CAMTStatement.statements.contains(name) { try body(.end) }
            case .text: break
            }
        }
        guard open.isEmpty else { throw reader.cutShort }
    }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        var isWanted = false
        var balances: [String: Int64] = [:]
        var sum: Int128? = 0
        try scan { part in
            switch part {
            case .account(let account):
                isWanted = CAMTStatement.name(of: account) == options.sourceAccount
            case .balance(let balance):
                if let type = balance.value("Tp", "CdOrPrtry", "Cd") { balances[type] = try? amount(of: balance) }
            case .entry(let element, let line) where isWanted:
                let status = element.value("Sts", "Cd") ?? element.value("Sts") ?? "BOOK"
                let entry = try StatementEntry.reading(line: line) {
                    status == "BOOK" ? .row(try row(element, line: line)) : .skipped
                }
                if case .row(let row) = entry { sum? += Int128(row.amount) } else if case .bad = entry { sum = nil }
                try body(entry)
            case .entry: break
            case .end:
                if isWanted, let sum, let opening = balances["OPBD"] ?? balances["PRCD"],
                    let closing = balances["CLBD"], Int128(closing - opening) != sum
                {
                    try body(
                        .warning(
                            "a statement's closing balance does not follow from its opening balance and entries; some may be missing"
                        ))
                }
                (isWanted, balances, sum) = (false, [:], 0)
            }
        }
    }

    /// The indicator is the real direction, in a reversal too.
    private func amount(of element: Element) throws -> Int64 {
        try currency.check(element.first("Amt")?["Ccy"])
        let magnitude = try AmountText.ungrouped(element.value("Amt"), mark: nil, in: currency)
        guard let sign: Int64 = ["CRDT": 1, "DBIT": -1][element.value("CdtDbtInd") ?? ""], magnitude >= 0 else {
            throw Failure.invalid("direction", "must be CRDT or DBIT, with an amount that is not negative")
        }
        return magnitude * sign
    }

    private func row(_ entry: Element, line: Int) throws -> StatementRow {
        let amount = try amount(of: entry)
        let details = entry.all("NtryDtls", "TxDtls")
        let single = details.count == 1 ? details.first : nil
        let side = (amount < 0) != ["true", "1"].contains(entry.value("RvslInd")) ? "Cdtr" : "Dbtr"
        let parties = details.compactMap { detail in
            [side, "Ultmt" + side].lazy.compactMap {
                detail.value("RltdPties", $0, "Nm") ?? detail.value("RltdPties", $0, "Pty", "Nm")
            }.first
        }.uniqued()
        let remittance = single?.all("RmtInf", "Ustrd").map(\.text.trimmed).joined(separator: " ").nilIfEmpty
        func day(_ name: String) -> String? { (entry.value(name, "Dt") ?? entry.value(name, "DtTm"))?.cut(to: 10) }
        let purchase = (single?.value("RltdDts", "TxDtTm") ?? single?.value("RltdDts", "AccptncDtTm"))?.cut(to: 10)
        var row = StatementRow(
            line: line, date: try DateParser().day(purchase ?? day("BookgDt") ?? day("ValDt")), amount: amount,
            payee: parties.count > 1 ? "\(parties[0]) and \(parties.count - 1) more" : parties.first,
            memo: remittance ?? single?.value("AddtlTxInf") ?? entry.value("AddtlNtryInf")
                ?? single?.value("RmtInf", "Strd", "CdtrRefInf", "Ref"))
        row.postedDate = purchase == nil ? nil : try? DateParser().day(day("BookgDt"))
        row.bankID = (entry.value("AcctSvcrRef") ?? single?.value("Refs", "AcctSvcrRef")).flatMap {
            ["NOTPROVIDED", "NONREF"].contains($0) ? nil : $0
        }
        return row
    }
}
