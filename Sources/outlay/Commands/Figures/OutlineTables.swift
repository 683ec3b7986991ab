import Basics
import Expenses

/// A report by category, in which each parent is the subtotal of what is indented below it.
struct OutlineTables {
    private static let empty = ["Nothing spent or earned."]
    /// What a grid leaves for its first column when it works out how many periods fit the window.
    private static let nameWidth = 18

    let outline: Outline

    var list: [String] {
        eachCurrency { rows, totals in
            let cells = rows.map { row in
                let isSpent = row.kind == .expense
                return [
                    name(of: row), Cell(money: isSpent ? row.amount : nil), Cell(money: isSpent ? nil : row.amount),
                    Cell(nil), Cell(percentageOf: isSpent ? row.share : 0),
                    Cell(barOf: isSpent && row.depth == 0 ? row.share : 0, color: row.categoryColorHex),
                ]
            }
            let last = [Cell("Total \(totals.whole.currency)", .heading)] + totals.whole.cells
            return Table(headings: ["Category"] + Totals.headings, rows: cells + [last], flexible: [0]).lines
        }
    }

    /// Columns that do not fit the window go on in another table below.
    var grid: [String] {
        eachCurrency { rows, totals in
            let lines = gridRows(rows, totals)
            let headings = outline.summary.periods + ["Total"]
            let columnWidth = 2 + (lines.flatMap(\.figures).map(\.text.count) + headings.map(\.count)).reduce(0, max)
            let perTable = Terminal.size.map { max(1, ($0.width - Self.nameWidth) / columnWidth) } ?? headings.count
            let tables = stride(from: 0, to: headings.count, by: perTable).map { start in
                let cells = lines.map { [$0.name] + $0.figures.dropFirst(start).prefix(perTable) }
                let top = [totals.whole.currency] + headings.dropFirst(start).prefix(perTable)
                return Table(headings: top, rows: cells, flexible: [0]).lines
            }
            return Array(tables.joined(separator: [""]))
        }
    }

    /// A row of level 1 has all below it, and those of level 0 are the totals.
    var csv: [String] {
        var rows = outline.rows.map { row in
            [
                Cell(row.categoryPath ?? "(uncategorised)"), Cell(row.kind.text), Cell(count: row.depth + 1),
                Cell(row.currency),
            ]
                + (row.amounts + [row.amount]).map { Cell(money: $0) }
        }
        for totals in outline.summary.totals {
            for (kind, figure) in [("expense", \Totals.spent), ("income", \.income), ("net", \.net)] {
                let figures = (totals.periods + [totals.whole]).map { Cell(money: $0[keyPath: figure]) }
                rows.append([Cell("Total"), Cell(kind), Cell(count: 0), Cell(totals.whole.currency)] + figures)
            }
        }
        let headings = ["category", "kind", "level", "currency"] + outline.summary.periods + ["total"]
        return Table(headings: headings, rows: rows).csvLines
    }

    private func gridRows(_ rows: [OutlineRow], _ totals: OutlineTotals) -> [(name: Cell, figures: [Cell])] {
        func section(_ kind: Category.Kind) -> [(name: Cell, figures: [Cell])] {
            rows.filter { $0.kind == kind }.map { row in
                let figures = (row.amounts + [row.amount]).map {
                    $0.minorUnits == 0 ? Cell("·", .faint, isNumber: true) : Cell(money: $0)
                }
                return (name(of: row), figures)
            }
        }
        func total(_ label: String, _ figure: (Totals) -> Money) -> [(name: Cell, figures: [Cell])] {
            [(Cell(label, .heading), (totals.periods + [totals.whole]).map { Cell(money: figure($0), .heading) })]
        }
        return section(.expense) + total("Spent", \.spent) + section(.income) + total("Income", \.income)
            + total("Net", \.net)
    }

    private func eachCurrency(_ table: ([OutlineRow], OutlineTotals) -> [String]) -> [String] {
        guard !outline.summary.totals.isEmpty else { return Self.empty }
        let tables = outline.summary.totals.map { totals in
            table(outline.rows.filter { $0.currency == totals.whole.currency }, totals)
        }
        return Array(tables.joined(separator: [""]))
    }

    private func name(of row: OutlineRow) -> Cell {
        Cell(String(repeating: "  ", count: row.depth) + (row.categoryName ?? "(uncategorised)"))
    }
}
