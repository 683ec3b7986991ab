import Basics

/// The amounts that a file states above and below its rows, among which may be its opening and closing balances.
///
/// `Opening balance;1.234,56` and `Balance on 31.03.2026: 980,00 EUR` each state one.
struct StatedFigures {
    struct Figure {
        let line: Int32
        let value: Int64
        let label: SummaryLabel?
        let day: Int32?
    }

    private static let maxCount = 60

    private(set) var all: [Figure] = []
    /// What the titles of the first and last rows hint at, by line.
    private(set) var hints: [Int32: SummaryLabel] = [:]

    mutating func noteEnds(first: CSVRecord?, last: CSVRecord?, titleColumn: Int?) {
        for record in [first, last].compactMap({ $0 }) {
            hints[Int32(clamping: record.line)] = SummaryWords.hint(in: record[titleColumn])
        }
    }

    mutating func add(_ record: CSVRecord, numbers: NumberReader, dates: DateParser) {
        // A label and its number may share a cell.
        let cells = record.cells.flatMap { $0.split(separator: ": ").map(\.trimmed) }
        let day = cells.lazy.compactMap { Self.day(in: $0, dates: dates) }.first
        var label: SummaryLabel?
        for cell in cells where all.count < Self.maxCount && DateText(cell) == nil {
            guard let amount = AmountText(cell) else {
                label = SummaryWords.label(ofUndatedLine: cell) ?? label
                continue
            }
            guard amount.looksLikeMoney || label != nil || numbers.mark == nil,
                let value = numbers.cell(amount).number?.signed
            else { continue }
            all.append(Figure(line: Int32(clamping: record.line), value: value, label: label.take(), day: day))
        }
    }

    private static func day(in cell: String, dates: DateParser) -> Int32? {
        let fromFirstDigit = cell.drop { !$0.isNumber }.prefix { $0 != ":" }
        guard let date = DateText(cell) ?? DateText(String(fromFirstDigit)) else { return nil }
        return date.day(in: dates.order, isGiven: dates.isGiven).map { Int32($0.daysSince1970) }
    }

    /// The balance that is labelled as the opening one, or dated no later than the first row.
    func opening(before days: ClosedRange<Int32>) -> Figure? {
        only(.openingBalance) { $0 <= days.lowerBound && $0 < days.upperBound }
    }

    func closing(after days: ClosedRange<Int32>) -> Figure? {
        only(.closingBalance) { $0 >= days.upperBound }
    }

    private func only(_ label: SummaryLabel, orDated isInTime: (Int32) -> Bool) -> Figure? {
        let labelled = all.filter { $0.label == label }
        let found = labelled.isEmpty ? all.filter { $0.label == .balance && $0.day.map(isInTime) == true } : labelled
        return Set(found.map(\.value)).count == 1 ? found.first : nil
    }

    /// Whatever their labels: the only two figures that the rows lead from one to the other. `steps` are oldest first.
    func fit(of steps: [Step], isOwed: Bool) -> BalanceFit? {
        guard all.count >= 2, let first = steps.first, let last = steps.last else { return nil }
        let sums = Sums(steps.lazy.filter { !$0.isDoubtful }.compactMap(\.amount))
        guard sums.net != 0 else { return nil }

        // The total of money in, less that of money out, would pass for two balances.
        let balances = all.filter { $0.label != .total && !sums.isTotal($0.value) }
        let change = isOwed ? -sums.net : sums.net
        var closings: [Figure] = []
        for opening in balances where opening.label != .closingBalance {
            closings += balances.filter { closing in
                Int128(closing.value) - Int128(opening.value) == change && closing.label != .openingBalance
                    && Self.mayFollow(closing, opening, firstRow: first.line, lastRow: last.line)
            }
        }
        guard Set(closings.map(\.value)).count == 1, let closing = closings.first else { return nil }

        var fit = BalanceFit(confirmed: 1)
        fit.confirmsFees = steps.contains { $0.hasFee }
        fit.hasGaps = steps.contains { $0.amount == nil }
        fit.closing = BalanceFit.Closing(day: closing.day ?? last.day, balance: isOwed ? -closing.value : closing.value)
        return fit
    }

    /// Dates say which of two balances is the later. So does standing on either side of the rows.
    private static func mayFollow(_ closing: Figure, _ opening: Figure, firstRow: Int32, lastRow: Int32) -> Bool {
        if let start = opening.day, let end = closing.day, start != end { return start < end }
        let enclosesRows = (opening.line < firstRow) != (closing.line < firstRow)
        guard enclosesRows, firstRow != lastRow else { return true }
        return (opening.line < closing.line) == (firstRow < lastRow)
    }
}

/// The money out and the money in of some rows, both positive.
struct Sums {
    private(set) var outflow: Int128 = 0
    private(set) var inflow: Int128 = 0
    private(set) var count = 0

    var net: Int128 { inflow - outflow }

    init(_ amounts: some Sequence<Int64> = []) {
        for amount in amounts { add(amount) }
    }

    mutating func add(_ amount: Int64) {
        if amount < 0 { outflow -= Int128(amount) } else { inflow += Int128(amount) }
        count += 1
    }

    /// Whether a number, with either sign, is one of the two sums or their difference.
    func isTotal(_ number: Int64) -> Bool {
        number != 0 && [outflow, inflow, abs(net)].contains(abs(Int128(number)))
    }
}
