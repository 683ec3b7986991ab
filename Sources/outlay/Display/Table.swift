import Basics

struct Cell {
    enum Style {
        case plain, heading, faint, good
        /// `#RRGGBB`.
        case color(String)
    }

    var text: String
    let style: Style
    let isNumber: Bool

    init(_ text: String?, _ style: Style = .plain, isNumber: Bool = false) {
        self.text = (text ?? "").withoutControlCharacters
        self.style = style
        self.isNumber = isNumber
    }

    fileprivate var painted: String {
        guard Terminal.usesColor, !text.isEmpty else { return text }
        let code: String
        switch style {
        case .plain: return text
        case .heading: code = "1"
        case .faint: code = "2"
        case .good: code = "32"
        case .color(let hex):
            let value = Int(hex.dropFirst(), radix: 16) ?? 0
            code = "38;2;\(value >> 16);\(value >> 8 & 255);\(value & 255)"
        }
        return "\u{1B}[\(code)m\(text)\u{1B}[0m"
    }
}

/// Rows in aligned columns. A column with nothing under its heading is left out.
struct Table {
    var headings: [String] = []
    let rows: [[Cell]]
    /// The column that is cut short if the window is too narrow.
    var flexible: Int?

    var lines: [String] {
        let columns = (0..<(rows.first?.count ?? 0)).filter { column in rows.contains { !$0[column].text.isEmpty } }
        let top = headings.enumerated().map { Cell($1, .heading, isNumber: rows.first?[$0].isNumber ?? false) }
        let all = (headings.isEmpty || rows.isEmpty ? [] : [top]) + rows
        var widths = Dictionary(
            uniqueKeysWithValues: columns.map { column in (column, all.map { $0[column].text.width }.max() ?? 0) })
        if let flexible, let window = Terminal.size?.width, let own = widths[flexible] {
            widths[flexible] = min(own, max(12, window - (widths.values.reduce(0) { $0 + $1 + 2 } - own - 2)))
        }
        return all.map { row in
            var (line, pending) = ("", 0)
            for column in columns {
                var cell = row[column]
                cell.text = cell.text.fitting(widths[column] ?? 0)
                let gap = (widths[column] ?? 0) - cell.text.width
                pending += cell.isNumber ? gap : 0
                // Padding is written only before text, so no line ends in spaces.
                if !cell.text.isEmpty {
                    (line, pending) = (line + String(repeating: " ", count: pending) + cell.painted, 0)
                }
                pending += (cell.isNumber ? 0 : gap) + 2
            }
            return line
        }
    }
}
