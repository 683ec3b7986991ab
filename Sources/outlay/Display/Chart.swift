import Basics

/// A small chart of a balance over time, in columns of block characters. Its foot is the lowest balance, not zero.
struct Chart {
    private static let height = 4
    private static let usualWidth = 60
    private static let blocks = Array(" ▁▂▃▄▅▆▇█")

    let title: String
    /// Evenly spaced in time.
    let points: [(date: Day, balance: Money)]

    /// None for a balance that never changes.
    var lines: [String] {
        let balances = points.map(\.balance)
        guard let first = points.first, let last = points.last,
            let low = balances.min(by: { $0.minorUnits < $1.minorUnits }),
            let high = balances.max(by: { $0.minorUnits < $1.minorUnits }), low != high
        else { return [] }
        let margin = max(low.text.count, high.text.count)
        let width = max(24, min(Chart.usualWidth, (Terminal.size?.width ?? .max) - margin - 2))
        let eighths = columns(fitting: width).map { balance in
            1 + Int((balance - low.minorUnits) * Int128(Chart.height * 8 - 1) / (high.minorUnits - low.minorUnits))
        }
        let rows = (0..<Chart.height).reversed().map { row in
            let label = row == 0 ? low.text : row == Chart.height - 1 ? high.text : ""
            let bars = String(eighths.map { Chart.blocks[max(0, min(8, $0 - row * 8))] })
            return Chart.spaces(margin - label.count) + label + " │" + bars.reversed().drop { $0 == " " }.reversed()
        }
        let dates = first.date.text + Chart.spaces(max(1, eighths.count - 2 * first.date.text.count)) + last.date.text
        return ["", Cell(title, .heading).painted] + rows + [Chart.spaces(margin + 2) + Cell(dates, .faint).painted]
    }

    /// Where several points share a column it shows their lowest, since the dips are what matters.
    private func columns(fitting width: Int) -> [Int128] {
        let values = points.map(\.balance.minorUnits)
        guard values.count > width else { return values.flatMap { repeatElement($0, count: width / values.count) } }
        return (0..<width).compactMap { values[$0 * values.count / width..<($0 + 1) * values.count / width].min() }
    }

    private static func spaces(_ count: Int) -> String {
        String(repeating: " ", count: count)
    }
}
