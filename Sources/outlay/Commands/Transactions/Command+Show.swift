import Basics
import Expenses

extension Command {
    static var show: Command {
        shell("show", ["ID"], summary: "Show all that is known of a transaction.") { shell in
            let id = try shell.transaction(shell.arguments.operands[0]).id
            try shell.show("transaction/get", RecordParams(id: Unchecked(id))) { (result: TransactionResult) in
                try shell.details(of: result.transaction)
            }
        }
    }
}

extension Shell {
    func details(of row: TransactionView) throws -> [String] {
        let otherLeg: TransactionResult? = try row.transferId.map {
            try value("transaction/get", RecordParams(id: Unchecked($0)))
        }
        let fields: [(label: String, lines: [String?])] = [
            ("ID", [row.id.shortText]),
            ("Title", [row.title]),
            ("Bank's text", [row.bankTitle]),
            ("Amount", ["\(row.signedAmount) \(row.currency)"]),
            ("Paid as", [row.originalAmount.map { "\($0) \(row.originalCurrency ?? "")" }]),
            ("Date", [row.date.text]),
            ("Booked", [row.postedDate == row.date ? nil : row.postedDate?.text]),
            ("Account", [row.accountName]),
            ("Status", [row.status.text]),
            ("Category", [row.categoryPath]),
            ("Split", Shell.lines(of: row.splits)),
            ("Transfer", [otherLeg.map { "\($0.transaction.accountName): \($0.transaction.label)" }]),
            ("Tags", [row.tags.joined(separator: ", ").nilIfEmpty]),
            ("Receipts", row.receipts.map { "\($0.fileName) (\($0.size.counting("byte")))" }),
            ("Notes", (row.notes ?? "").split(whereSeparator: \.isNewline).map(String.init)),
        ]
        let rows = fields.flatMap { label, lines in
            lines.compactMap { $0 }.enumerated().map { [Cell($0 == 0 ? label : nil, .faint), Cell($1)] }
        }
        return Table(rows: rows).lines
    }

    private static func lines(of splits: [SplitView]) -> [String] {
        let rows = splits.map { split in
            let amount = (split.direction == .out ? "-" : "") + split.amount.text
            return [Cell(amount, isNumber: true), Cell(split.categoryName ?? "(uncategorised)"), Cell(split.notes)]
        }
        return Table(rows: rows).lines
    }
}

extension RecordID {
    /// For an id that is shown alone.
    var shortText: String { String(text.suffix(ShortID.usualLength)) }
}

extension TransactionView {
    /// For a sentence, such as `a1b2c3d "Tea" of 2026-03-02`.
    var label: String { "\(id.shortText) \(title.quoted) of \(date)".withoutControlCharacters }
}
