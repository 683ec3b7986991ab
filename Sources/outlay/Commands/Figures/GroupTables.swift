import Basics
import Expenses

/// A report by one or two keys.
struct GroupTables {
    let report: Report
    let keys: [Grouping.Key]

    /// Each currency has a table of its own, since shares are within one.
    var list: [String] {
        guard !report.rows.isEmpty else { return ["Nothing spent or earned."] }
        let headings = keys.map { $0.text.prefix(1).uppercased() + $0.text.dropFirst() }
        let tables = report.summary.totals.map { total in
            let rows = report.rows.map(\.value).filter { $0.currency == total.currency }.map { row in
                names(of: row) + [row.spent, row.income, row.net].map { Cell(money: $0) }
                    + [Cell(percentageOf: row.share), Cell(barOf: row.share, color: row.categoryColorHex.value)]
            }
            let label = keys.indices.map { Cell($0 == 0 ? "Total \(total.currency)" : nil, .heading) }
            return Table(
                headings: headings + Totals.headings, rows: rows + [label + total.cells], flexible: Array(keys.indices)
            ).lines
        }
        return Array(tables.joined(separator: [""]))
    }

    var csv: [String] {
        let rows = report.rows.map(\.value).map { row in
            names(of: row) + [Cell(row.currency)] + [row.spent, row.income, row.net].map { Cell(money: $0) }
        }
        return Table(headings: keys.map(\.text) + ["currency", "spent", "income", "net"], rows: rows).csvLines
    }

    private func names(of row: ReportRow) -> [Cell] {
        keys.map { key in
            switch key {
            case .category: Cell(row.categoryPath.value ?? "(uncategorised)")
            case .tag: Cell(row.tag.value ?? "(none)")
            case .day: Cell(row.day.value?.text)
            case .month: Cell(row.month.value?.text)
            case .year: Cell(row.year.value)
            case .account: Cell(row.accountName.value)
            case .title: Cell(row.title.value)
            }
        }
    }
}

/// The columns that end a report's rows.
extension Totals {
    static let headings = ["Spent", "Income", "Net", "Share", ""]

    var cells: [Cell] { [spent, income, net].map { Cell(money: $0, .heading) } + [Cell(nil), Cell(nil)] }
}
