import Basics

/// Quicken's interchange format: one field a line, marked by its first character, and `^` after each record.
struct QIFStatement: FormatReader {
    private struct Record {
        var line = 0
        var account = ""
        var fields: [(code: Character, value: String)] = []
        var isClosed = true

        subscript(code: Character) -> String? { fields.first { $0.code == code }?.value.nilIfEmpty }
        var amount: String? { self["T"] ?? self["U"] }
    }

    private static let registers: Set<String> = ["bank", "cash", "ccard", "otha", "othl"]

    private var text: TextSource
    private let currency: Currency
    private var dates = DateParser()
    private var mark = DecimalMark.point
    private(set) var options = ImportOptions()
    private(set) var layoutToRemember: RememberedLayout?
    let hasPersonalCategories = true

    init(_ source: TextSource, _ request: Statement.Request) throws {
        let given = request.given
        let memory = try request.recall("qif") ?? ImportOptions()
        text = try source.isEncodingGuessed ? memory.encoding.map(source.decoded) ?? source : source
        currency = request.currency
        var (accounts, dateEvidence, decimals) = (AccountList(), DateOrderDetector(), DecimalMarkDetector())
        let hasRegister = try scan { record in
            try accounts.add(record.account)
            if let date = record["D"] { dateEvidence.add(date) }
            if let amount = record.amount.flatMap(AmountText.init) { decimals.add(amount) }
        }
        guard hasRegister else { throw Failure.notAStatement("QIF, but holds no bank, cash or card transactions") }
        var questions = Questions()
        options.sourceAccount = try questions.account(
            among: accounts.names, given: given.sourceAccount, remembered: memory.sourceAccount)
        if accounts.names == [""] { options.sourceAccount = nil }
        dates = dateEvidence.resolve(
            given: try given.dateOrder?.value(), remembered: try? memory.dateOrder?.value(), &questions)
        let settled = decimals.resolve(
            given: try given.decimalMark?.value(), remembered: try? memory.decimalMark?.value(), currency: currency,
            &questions)
        try questions.throwIfAny()
        mark = settled ?? .point
        (options.dateOrder, options.decimalMark) = (dates.option, settled.map(Unchecked.init))
        options.outflowSign = given.outflowSign ?? memory.outflowSign ?? Unchecked(.negative)
        var kept = options
        (kept.dateOrder, kept.encoding) = (options.dateOrder ?? memory.dateOrder, given.encoding ?? memory.encoding)
        layoutToRemember = RememberedLayout(layout: "qif", options: kept)
        (options.format, options.encoding) = (Unchecked(.qif), text.encoding)
    }

    /// Passes on the records of registers, not those of lists or investments. Returns whether there is a register.
    @discardableResult
    private func scan(_ body: (Record) throws -> Void) throws -> Bool {
        var stream = text.stream()
        var (section, account, hasRegister) = ("bank", "", false)
        var record = Record()
        func finish() throws {
            defer { record = Record() }
            guard !record.fields.isEmpty else { return }
            if section == "account" { account = record["N"] ?? "" }
            guard QIFStatement.registers.contains(section) else { return }
            record.account = account
            hasRegister = true
            try body(record)
        }
        while try stream.peek() != nil {
            let number = stream.line
            var bytes: [UInt8] = []
            try stream.append(to: &bytes) { $0 != 0x0A && $0 != 0x0D }
            try stream.next()
            let line = String(decoding: bytes.filter { $0 != 0 && $0 != 0x1A }, as: UTF8.self).trimmed
            guard let code = line.unicodeScalars.first.map(Character.init) else { continue }
            if code == "^" || code == "!" { try finish() }
            if code == "!" {
                let name = Vocabulary.key(line)
                if name.hasPrefix("type") {
                    section = String(name.dropFirst(4))
                } else if name == "account" {
                    section = name
                }
                hasRegister = hasRegister || (name.hasPrefix("type") && QIFStatement.registers.contains(section))
            } else if code != "^" {
                guard record.fields.count < 4000 else {
                    throw Failure(problems: [Problem(line: record.line, reason: "starts a record that never ends")])
                }
                if record.fields.isEmpty { record.line = number }
                record.fields.append((code, String(line.unicodeScalars.dropFirst()).trimmed.cut(to: 200_000)))
            }
        }
        record.isClosed = false
        try finish()
        return hasRegister
    }

    func read(_ body: (StatementEntry) throws -> Void) throws {
        try scan { record in
            guard record.account == options.sourceAccount ?? "" else { return }
            var entry = try StatementEntry.reading(line: record.line) {
                Vocabulary.isBalance(record["P"] ?? "") ? .skipped : .row(try row(record))
            }
            if case .row(var row) = entry, record.fields.contains(where: { $0.code == "S" || $0.code == "$" }) {
                if let parts = try? parts(of: record), parts.reduce(0, { $0 + $1.amount }) == row.amount {
                    (row.splits, row.category) = (parts, nil)
                    entry = .row(row)
                } else {
                    try body(
                        .warning(
                            "line \(record.line): the splits cannot be read or do not add up, so the transaction is kept whole"
                        ))
                }
            }
            try body(entry)
            if !record.isClosed {
                try body(.warning("line \(record.line): the last record has no closing ^; the file may be cut short"))
            }
        }
    }

    private func amount(_ text: String?) throws -> Int64 {
        try AmountText.required(text).signed(mark: mark, in: currency)
            * (options.outflowSign == Unchecked(.positive) ? -1 : 1)
    }

    /// A name in brackets is an account, and what follows a slash is a class.
    private func category(_ text: String?) -> StatementRow.CategoryName? {
        text.flatMap { $0.hasPrefix("[") ? nil : StatementRow.CategoryName(String($0.prefix { $0 != "/" })) }
    }

    private func row(_ record: Record) throws -> StatementRow {
        guard record.fields.count(where: { $0.code == "D" }) <= 1, record.fields.count(where: { $0.code == "T" }) <= 1
        else {
            throw Failure(problems: [Problem(reason: "has two dates or two amounts; a ^ may be missing")])
        }
        var row = StatementRow(
            line: record.line, date: try dates.day(record["D"]), amount: try amount(record.amount), payee: record["P"],
            memo: record["M"])
        row.category = category(record["L"])
        if ["X", "R"].contains(record["C"]?.uppercased()) { row.status = "reconciled" }
        return row
    }

    /// A split is a category, a memo and an amount, of which only the amount must be there.
    private func parts(of record: Record) throws -> [StatementRow.Part] {
        var parts: [StatementRow.Part] = []
        var hasAmount = true
        for (code, value) in record.fields where "SE$".contains(code) {
            if code == "S" || parts.isEmpty || (code == "$" && hasAmount) {
                parts.append(StatementRow.Part(amount: 0, category: code == "S" ? category(value) : nil))
                hasAmount = false
            }
            if code == "E" { parts[parts.count - 1].notes = value.nilIfEmpty }
            if code == "$" { (parts[parts.count - 1].amount, hasAmount) = (try amount(value), true) }
        }
        return parts.filter { $0.amount != 0 }
    }
}
