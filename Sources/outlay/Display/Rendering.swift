import Basics
import Expenses
import ObjectGraph

/// Results as a person reads them. Every figure is the server's own.
enum Rendering {
    private static let barWidth = 20

    static func list(_ list: TransactionList) -> [String] {
        let count = list.summary.count
        guard count > 0 else { return ["No transactions."] }
        let shown =
            list.rows.count < count ? "\(list.rows.count) of \(count) transactions" : count.counting("transaction")
        return transactions(list.rows) + ["", shown] + totals(list.summary.totals)
    }

    static func transactions(_ rows: [TransactionView]) -> [String] {
        let hasOneAccount = Set(rows.map(\.accountId)).count == 1
        let cells: [[Cell]] = rows.map { row in
            let marks = (row.status == .pending ? ["pending"] : []) + row.tags.map { "#" + $0 }
            return [
                Cell(row.date.text), Cell(row.title), amount(row.signedAmount), Cell(row.currency, .faint),
                category(of: row), Cell(hasOneAccount ? nil : row.accountName),
                Cell(marks.joined(separator: " "), .faint),
            ]
        }
        return Table(headings: ["Date", "Title", "Amount", "", "Category", "Account", ""], rows: cells, flexible: 1)
            .lines
    }

    static func preview(_ rows: [PreviewRow]) -> [String] {
        let cells = rows.map { [Cell($0.date.text), Cell($0.title), amount($0.signedAmount), Cell($0.categoryPath)] }
        return Table(headings: ["Date", "Title", "Amount", "Category"], rows: cells, flexible: 1).lines
    }

    /// Each currency has a table of its own, since shares are within one.
    static func report(_ report: Report, keys: [Grouping.Key]) -> [String] {
        guard !report.rows.isEmpty else { return ["Nothing spent or earned."] }
        let headings =
            keys.map { $0.text.prefix(1).uppercased() + $0.text.dropFirst() } + ["Spent", "Income", "Share", ""]
        let tables = report.summary.totals.map { total in
            let rows = report.rows.map(\.value).filter { $0.currency == total.currency }.map {
                cells(of: $0, keys: keys)
            }
            let label = keys.indices.map { Cell($0 == 0 ? "Total \(total.currency)" : nil, .heading) }
            let last = label + [figure(total.spent, .heading), figure(total.income, .heading), Cell(nil), Cell(nil)]
            return Table(headings: headings, rows: rows + [last], flexible: keys.count - 1).lines
        }
        return Array(tables.joined(separator: [""]))
    }

    private static func cells(of row: ReportRow, keys: [Grouping.Key]) -> [Cell] {
        let percentage = row.share == 0 ? nil : "\(row.share / 10).\(row.share % 10)%"
        return keys.map { Cell(name(of: row, by: $0)) } + [
            figure(row.spent), figure(row.income), Cell(percentage, isNumber: true),
            Cell(bar(row.share), style(row.categoryColorHex.value)),
        ]
    }

    private static func name(of row: ReportRow, by key: Grouping.Key) -> String? {
        switch key {
        case .category: row.categoryPath.value ?? "(uncategorised)"
        case .tag: row.tag.value ?? "(none)"
        case .day: row.day.value?.text
        case .month: row.month.value?.text
        case .year: row.year.value
        case .account: row.accountName.value
        case .title: row.title.value
        }
    }

    private static func totals(_ totals: [Totals]) -> [String] {
        let rows = totals.map {
            [Cell($0.currency), Cell("spent"), figure($0.spent, .heading), Cell("income"), figure($0.income, .heading)]
        }
        return Table(rows: rows).lines
    }

    private static func category(of row: TransactionView) -> Cell {
        if row.transferId != nil { return Cell("(transfer)", .faint) }
        if !row.splits.isEmpty { return Cell("(split)", .faint) }
        return Cell(row.categoryName, style(row.categoryColorHex))
    }

    private static func style(_ color: Color?) -> Cell.Style {
        color.map { .color($0.text) } ?? .plain
    }

    private static func amount(_ signed: Money) -> Cell {
        figure(signed, signed.minorUnits > 0 ? .good : .plain)
    }

    private static func figure(_ money: Money, _ style: Cell.Style = .plain) -> Cell {
        Cell(money.text, style, isNumber: true)
    }

    /// Thousandths, in eighths of a cell.
    private static func bar(_ share: Int) -> String {
        let eighths = share == 0 ? 0 : max(1, share * barWidth * 8 / 1000)
        return String(repeating: "█", count: eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
    }
}
