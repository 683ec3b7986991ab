import BankFiles

/// Rows in aligned columns. A column with nothing under its heading is left out.
struct Table {
    private static let gap = 2
    private static let narrowestCut = 10

    var headings: [String] = []
    let rows: [[Cell]]
    /// The columns that are cut short if the window is too narrow, the widest first.
    var flexible: [Int] = []

    var lines: [String] {
        let columns = (0..<(rows.first?.count ?? 0)).filter { column in rows.contains { !$0[column].text.isEmpty } }
        let top = headings.enumerated().map { column, heading in
            Cell(heading, .heading, isNumber: rows.contains { $0[column].isNumber })
        }
        let all = (headings.isEmpty || rows.isEmpty ? [] : [top]) + rows
        let widths = widths(of: columns, in: all)
        return all.map { row in Table.line(of: columns.map { (row[$0], widths[$0, default: 0]) }) }
    }

    /// No spreadsheet runs any of its text as a formula.
    var csvLines: [String] {
        ([headings.map { Cell($0) }] + rows).map { row in
            row.map { OutlayCSV.cell($0.text, isNumber: $0.isNumber) }.joined(separator: ",")
        }
    }

    private func widths(of columns: [Int], in rows: [[Cell]]) -> [Int: Int] {
        var widths: [Int: Int] = [:]
        for column in columns { widths[column] = rows.map { $0[column].text.width }.max() }
        guard let window = Terminal.size?.width else { return widths }
        var excess = widths.values.reduce(-Table.gap) { $0 + $1 + Table.gap } - window
        while excess > 0, let widest = flexible.max(by: { widths[$0, default: 0] < widths[$1, default: 0] }),
            widths[widest, default: 0] > Table.narrowestCut
        {
            widths[widest]? -= 1
            excess -= 1
        }
        return widths
    }

    /// Padding is written only before text, so no line ends in spaces.
    private static func line(of cells: [(cell: Cell, width: Int)]) -> String {
        var line = ""
        var padding = 0
        for (var cell, width) in cells {
            cell.text = cell.text.fitting(width)
            let spare = width - cell.text.width
            if cell.isNumber { padding += spare }
            if !cell.text.isEmpty {
                line += String(repeating: " ", count: padding) + cell.painted
                padding = 0
            }
            padding += (cell.isNumber ? 0 : spare) + gap
        }
        return line
    }
}
