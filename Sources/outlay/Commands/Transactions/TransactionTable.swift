import Basics
import Expenses

/// Transactions as a person reads them. Every figure is the server's own.
struct TransactionTable {
    /// In a narrower window a status is one letter.
    private static let widthForWholeStatus = 100

    private let rows: [TransactionView]

    init(_ rows: [TransactionView]) {
        self.rows = rows
    }

    static func lines(of list: TransactionList) -> [String] {
        let count = list.summary.count
        guard count > 0 else { return ["No transactions."] }
        let shown =
            list.rows.count < count ? "\(list.rows.count) of \(count) transactions" : count.counting("transaction")
        return TransactionTable(list.rows).lines + ["", shown] + lines(of: list.summary.totals)
    }

    static func lines(of totals: [Totals]) -> [String] {
        let rows = totals.map {
            [
                Cell($0.currency), Cell("spent"), Cell(money: $0.spent, .heading), Cell("income"),
                Cell(money: $0.income, .heading),
            ]
        }
        return Table(rows: rows).lines
    }

    var lines: [String] {
        let ids = ShortID.texts(for: rows.map(\.id))
        let hasOneAccount = Set(rows.map(\.accountId)).count == 1
        let hasOneCurrency = Set(rows.map(\.currency)).count == 1
        let isNarrow = (Terminal.size?.width ?? .max) < Self.widthForWholeStatus
        let cells: [[Cell]] = rows.map { row in
            let status = isNarrow ? row.status.text.prefix(1).uppercased() : row.status.text
            return [
                Cell(ids[row.id], .faint), Cell(row.date.text), Cell(row.title), Cell(movement: row.signedAmount),
                Cell(hasOneCurrency ? nil : row.currency, .faint), Cell(money: row.balance), Self.category(of: row),
                Cell(hasOneAccount ? nil : row.accountName), Cell(status, row.status == .pending ? .plain : .faint),
                Cell(row.tags.map { "#" + $0 }.joined(separator: " "), .faint),
            ]
        }
        let headings = [
            "ID", "Date", "Title", "Amount", "", "Balance", "Category", "Account", isNarrow ? "S" : "Status", "",
        ]
        return Table(headings: headings, rows: cells, flexible: [2, 6, 7, 9]).lines
    }

    private static func category(of row: TransactionView) -> Cell {
        if row.transferId != nil { return Cell("(transfer)", .faint) }
        if !row.splits.isEmpty { return Cell("(split)", .faint) }
        return Cell(row.categoryName, color: row.categoryColorHex)
    }
}
