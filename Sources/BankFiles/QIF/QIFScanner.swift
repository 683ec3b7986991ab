import Basics

/// The lines of a QIF file up to a `^`. The first character of each is a code that says which field it is.
struct QIFRecord {
    var line = 0
    var account = ""
    var fields: [(code: Character, value: String)] = []
    /// False if the file ends before the record's `^`.
    var isClosed = true

    var date: String? { self["D"] }
    var amount: String? { self["T"] ?? self["U"] }
    var payee: String? { self["P"] }
    var memo: String? { self["M"] }
    var category: String? { self["L"] }
    /// In a record of the `!Account` section.
    var accountName: String? { self["N"] }

    var isReconciled: Bool {
        let status = self["C"]?.uppercased()
        return status == "X" || status == "R"
    }

    var hasSplits: Bool { fields.contains { $0.code == "S" || $0.code == "$" } }

    var repeatsDateOrAmount: Bool { count(of: "D") > 1 || count(of: "T") > 1 }

    private subscript(code: Character) -> String? { fields.first { $0.code == code }?.value.nilIfEmpty }

    private func count(of code: Character) -> Int { fields.count { $0.code == code } }
}

/// Finds the transactions in a QIF file, holding one in memory at a time.
///
/// A line such as `!Type:Bank` starts a section. Only registers are read, not lists of categories or investments.
struct QIFScanner {
    /// Bank, cash, credit card, other asset and other liability.
    private static let registerTypes: Set<String> = ["bank", "cash", "ccard", "otha", "othl"]
    private static let maxFields = 4000
    private static let maxValueLength = 200_000

    /// Some banks write no `!Type` line.
    private var section = "bank"
    private var account = ""
    private var record = QIFRecord()
    private var hasRegister = false

    private var isInRegister: Bool { Self.registerTypes.contains(section) }

    /// Passes each transaction to `body`. Returns whether the file has a register, even an empty one.
    @discardableResult
    static func scan(_ text: TextSource, _ body: (QIFRecord) throws -> Void) throws -> Bool {
        var scanner = QIFScanner()
        var stream = text.stream()
        while try stream.peek() != nil {
            let lineNumber = stream.line
            let line = try readLine(from: &stream)
            guard let code = line.unicodeScalars.first.map(Character.init) else { continue }
            switch code {
            case "^":
                try scanner.finishRecord(body)
            case "!":
                try scanner.finishRecord(body)
                scanner.startSection(line)
            default:
                try scanner.addField(code, value: String(line.unicodeScalars.dropFirst()), lineNumber: lineNumber)
            }
        }
        scanner.record.isClosed = false
        try scanner.finishRecord(body)
        return scanner.hasRegister
    }

    private static func readLine(from stream: inout ByteStream) throws -> String {
        var bytes: [UInt8] = []
        try stream.append(to: &bytes) { !$0.isLineBreak }
        try stream.next()
        return String(decoding: bytes.filter { $0 != 0 && $0 != ASCII.endOfFile }, as: UTF8.self).trimmed
    }

    /// Other lines with a `!`, such as `!Option:AutoSwitch`, leave the section as it is.
    private mutating func startSection(_ line: String) {
        let name = WordSet.key(line)
        if name.hasPrefix("type") {
            section = String(name.dropFirst("type".count))
            if isInRegister { hasRegister = true }
        } else if name == "account" {
            section = name
        }
    }

    private mutating func addField(_ code: Character, value: String, lineNumber: Int) throws {
        guard record.fields.count < Self.maxFields else {
            throw Failure(problems: [Problem(line: record.line, reason: "starts a record that never ends")])
        }
        if record.fields.isEmpty { record.line = lineNumber }
        record.fields.append((code, value.trimmed.cut(to: Self.maxValueLength)))
    }

    private mutating func finishRecord(_ body: (QIFRecord) throws -> Void) throws {
        defer { record = QIFRecord() }
        guard !record.fields.isEmpty else { return }
        if section == "account" { account = record.accountName ?? "" }
        guard isInRegister else { return }
        record.account = account
        hasRegister = true
        try body(record)
    }
}
