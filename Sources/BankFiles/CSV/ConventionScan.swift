import Basics

/// A first pass over every row of a CSV file, which feeds the detectors and lists the accounts.
struct ConventionScan {
    private(set) var dates = DateOrderDetector()
    private(set) var signs = SignDetector()
    private(set) var accounts = AccountList()
    private var amountMarks = DecimalMarkDetector()
    private var balanceMarks = DecimalMarkDetector()

    private let columns: Columns
    private let accountColumn: Int?

    var decimalMarks: DecimalMarkDetector { amountMarks.fallingBack(to: balanceMarks) }

    init(of table: CSVTable, columns: Columns, accountColumn: Int?) throws {
        self.columns = columns
        self.accountColumn = accountColumn
        try table.forEachRecord { try add($0) }
    }

    /// Only transactions count, so that a total or a caption cannot sway the result. If the date or amount column is
    /// still unknown, rows count without it, so that the remaining questions can be asked in the same error.
    private mutating func add(_ record: CSVRecord) throws {
        guard record.defect == nil else { return }
        let dateCells = columns.dates.map { record[$0] }
        guard columns.dates.isEmpty || dateCells.contains(where: Self.mayBeDate) else { return }
        let amounts = columns.amountColumns.compactMap { column in AmountText(record[column]).map { (column, $0) } }
        guard columns.amountColumns.isEmpty || !amounts.isEmpty else { return }

        for cell in dateCells where !cell.isEmpty { dates.add(cell) }
        if let balance = columns.balance.flatMap({ AmountText(record[$0]) }) { balanceMarks.add(balance) }
        let title = record[columns.title]
        for (column, amount) in amounts {
            amountMarks.add(amount)
            guard !Vocabulary.isBalance(title) else { continue }
            signs.add(amount, side: columns.side(ofAmountIn: column, of: record), title: title)
        }
        if let accountColumn { try accounts.add(SourceAccount(name: OutlayCSV.unescaped(record[accountColumn]))) }
    }

    /// True for a date, even a malformed one, but not for a label such as "Balance on 31 March".
    private static func mayBeDate(_ cell: String) -> Bool {
        if cell.startsWithDigit { return true }
        return cell.utf8.contains(where: \.isDigit) && DateText(cell) != nil
    }
}
