import Basics

/// The transactions that Monarch exports. Newer files have more columns after these, among them an `Id`.
///
///     Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags
struct MonarchLayout: RegisterLayout {
    private enum Column: String, CaseIterable {
        case date, merchant, category, account, originalStatement, notes, amount, tags, id
    }

    private static let categories = StockCategories(
        income: ["Paychecks", "Interest", "Business Income", "Other Income"],
        transfers: ["Transfer", "Credit Card Payment"], oneSided: ["Balance Adjustments", "Buy", "Sell"])

    private let columns: AppColumns<Column>

    init?(_ headings: AppHeadings) {
        guard
            let columns = AppColumns<Column>(
                headings, essential: [.date, .amount], telltale: [.merchant, .category, .account, .originalStatement])
        else { return nil }
        self.columns = columns
    }

    var roles: KeyValuePairs<ColumnChoices.Field, Int?> {
        [
            \.date: columns[.date], \.title: columns[.merchant], \.amount: columns[.amount], \.notes: columns[.notes],
            \.category: columns[.category], \.account: columns[.account], \.id: columns[.id],
        ]
    }

    func accountName(in record: CSVRecord) -> String {
        record[columns[.account]]
    }

    func amounts(in record: CSVRecord) -> [AmountText] {
        AmountText(record[columns[.amount]]).map { [$0] } ?? []
    }

    func line(_ record: CSVRecord, _ cells: RegisterCells) throws -> RegisterLine {
        var row = StatementRow(
            line: record.line, date: try cells.day(record[columns[.date]]),
            amount: try cells.amount(record[columns[.amount]]),
            payee: record[columns[.merchant]].nilIfEmpty ?? record[columns[.originalStatement]],
            memo: record[columns[.notes]])
        row.bankTitle = record[columns[.originalStatement]].nilIfEmpty
        Self.categories.file(&row, under: record[columns[.category]], cells)
        row.tags = record[columns[.tags]].split(separator: ",").compactMap(\.trimmed.nilIfEmpty)
        // An id has 18 digits, which a spreadsheet rounds to such as 1.9E+17. Many rows would then share it.
        let id = record[columns[.id]]
        row.bankID = id.contains("+") ? nil : id.nilIfEmpty
        return RegisterLine(row: row)
    }
}
