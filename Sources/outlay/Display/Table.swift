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

extension String {
    /// The terminal cells that it takes.
    fileprivate var width: Int { reduce(0) { $0 + $1.width } }

    fileprivate func fitting(_ limit: Int) -> String {
        guard width > limit else { return self }
        var used = 1
        return prefix {
            used += $0.width
            return used <= limit
        } + "…"
    }
}

extension Character {
    /// The wide blocks of Unicode's East Asian Width, which the standard library does not expose.
    private static let wide: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2E80...0x303E, 0x3041...0x33FF, 0x3400...0x4DBF, 0x4E00...0xA4CF, 0xA960...0xA97F,
        0xAC00...0xD7A3,
        0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD,
    ]

    fileprivate var width: Int {
        guard !isASCII, let first = unicodeScalars.first else { return 1 }
        if first.properties.isEmojiPresentation || Character.wide.contains(where: { $0.contains(first.value) }) {
            return 2
        }
        return unicodeScalars.count {
            ![.nonspacingMark, .enclosingMark, .format].contains($0.properties.generalCategory)
        }
    }
}
