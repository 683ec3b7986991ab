import Basics

/// What Mint exported. An amount has no sign: the type is "debit" or "credit".
///
///     Date,Description,Original Description,Amount,Transaction Type,Category,Account Name,Labels,Notes
struct MintLayout: RegisterLayout {
    private enum Column: String, CaseIterable {
        case date, description, originalDescription, amount, transactionType, category, accountName, labels, notes
    }

    private static let categories = StockCategories(
        income: [
            "Income", "Bonus", "Interest Income", "Paycheck", "Reimbursement", "Rental Income", "Returned Purchase",
        ],
        transfers: ["Transfer", "Credit Card Payment", "Transfer for Cash Spending"], oneSided: ["Buy", "Sell"])
    /// The one label of Mint's own that has a space in it.
    private static let taxLabel = "Tax Related"

    private let columns: AppColumns<Column>

    init?(_ headings: AppHeadings) {
        guard
            let columns = AppColumns<Column>(
                headings, essential: [.date, .amount, .transactionType],
                telltale: [.description, .originalDescription, .category, .accountName])
        else { return nil }
        self.columns = columns
    }

    var roles: KeyValuePairs<ColumnChoices.Field, Int?> {
        [
            \.date: columns[.date], \.title: columns[.description], \.amount: columns[.amount],
            \.direction: columns[.transactionType], \.notes: columns[.notes], \.category: columns[.category],
            \.account: columns[.accountName],
        ]
    }

    var usualDateOrder: DateOrder? { .mdy }
    var hasSignedAmounts: Bool { false }

    func accountName(in record: CSVRecord) -> String {
        record[columns[.accountName]]
    }

    func amounts(in record: CSVRecord) -> [AmountText] {
        AmountText(record[columns[.amount]]).map { [$0] } ?? []
    }

    func line(_ record: CSVRecord, _ cells: RegisterCells) throws -> RegisterLine {
        var row = StatementRow(
            line: record.line, date: try cells.day(record[columns[.date]]), amount: try amount(in: record, cells),
            payee: record[columns[.description]].nilIfEmpty ?? record[columns[.originalDescription]],
            memo: record[columns[.notes]])
        row.bankTitle = record[columns[.originalDescription]].nilIfEmpty
        Self.categories.file(&row, under: record[columns[.category]], cells)
        row.tags = Self.tags(in: record[columns[.labels]])
        return RegisterLine(row: row)
    }

    private func amount(in record: CSVRecord, _ cells: RegisterCells) throws -> Int64 {
        let amount = try cells.amount(record[columns[.amount]])
        let type = record[columns[.transactionType]]
        switch type.lowercased() {
        // A minus beside "debit" was put there by hand, and says the same.
        case "debit": return -abs(amount)
        case "credit" where amount >= 0: return amount
        case "credit": throw Failure.invalid("amount", "is negative, but its type is credit", code: .conflicting)
        default: throw Failure.invalid("direction", "must be debit or credit, not \(type.quoted)")
        }
    }

    /// Mint puts only a space between labels, so one of several words cannot be told from several of one.
    private static func tags(in labels: String) -> [String] {
        guard !labels.isEmpty else { return [] }
        if labels.contains(",") { return labels.split(separator: ",").compactMap(\.trimmed.nilIfEmpty) }
        let words = labels.replacing(taxLabel, with: " ").split(separator: " ").compactMap(\.trimmed.nilIfEmpty)
        return words + (labels.contains(taxLabel) ? [taxLabel] : [])
    }
}
