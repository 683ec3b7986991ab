import Methods

/// The rows of a report, kept in order as tallies come and go. Only a row whose figures change is made again.
final class ReportTable: TallyAccumulator {
    private final class Line {
        let group: Breakdown.Group
        let id: String
        /// What the row is called, which settles the order of equal amounts.
        let label: String
        var sum = Breakdown.Sum()
        /// What was spent, in a unit that is the same for every currency.
        var faceValue: Int128 = 0
        /// Nil once `sum` has changed.
        var row: SharedRow<ReportRow>?

        init(_ group: Breakdown.Group, in catalog: Catalog) {
            self.group = group
            id = ReportRow.id(of: group)
            let path = group.categoryID.flatMap(catalog.category).map(catalog.path)
            label = path ?? group.accountID.map { catalog.account($0).name } ?? group.tag ?? group.title ?? ""
        }

        /// By period, then by what was spent and what came in, largest first.
        static func areInOrder(_ left: Line, _ right: Line) -> Bool {
            if left.group.period != right.group.period { return (left.group.period ?? "") < (right.group.period ?? "") }
            if left.faceValue != right.faceValue { return left.faceValue > right.faceValue }
            if left.sum.income != right.sum.income { return left.sum.income > right.sum.income }
            return (left.label, left.id) < (right.label, right.id)
        }
    }

    static let bytesPerTally = 800

    /// The sum of all rows.
    let whole: Breakdown
    private let grouping: Grouping
    private let catalog: Catalog
    private var linesByGroup: [Breakdown.Group: Line] = [:]
    /// In the order that they had when the rows were last asked for, with new ones at the end.
    private var lines: [Line] = []

    init(by grouping: Grouping, in catalog: Catalog) {
        self.grouping = grouping
        self.catalog = catalog
        whole = Breakdown(by: Grouping(), in: catalog)
    }

    func add(_ tally: Tally) {
        change(tally, sign: 1)
        whole.add(tally.ungrouped)
    }

    func remove(_ tally: Tally) {
        change(tally, sign: -1)
        whole.remove(tally.ungrouped)
    }

    private func change(_ tally: Tally, sign: Int) {
        guard !tally.isTransfer else { return }
        let line = line(for: Breakdown.Group(of: tally, by: grouping, in: catalog))
        line.sum.add(tally, sign: sign, in: catalog)
        line.faceValue = line.sum.spent * Int128(line.group.currency.faceScale)
        line.row = nil
    }

    private func line(for group: Breakdown.Group) -> Line {
        if let line = linesByGroup[group] { return line }
        let line = Line(group, in: catalog)
        linesByGroup[group] = line
        lines.append(line)
        return line
    }

    /// Each row has its share of these totals.
    func rows(sharing totals: [Totals]) -> [SharedRow<ReportRow>] {
        for line in lines where line.sum.isEmpty { linesByGroup[line.group] = nil }
        lines.removeAll(where: \.sum.isEmpty)
        // Swift's sort takes about one pass over lines that are nearly in order already.
        lines.sort(by: Line.areInOrder)
        return lines.map { line in
            let total = totals.first { $0.currency == line.group.currency.code }?.spent.minorUnits ?? 0
            let share = ReportTable.thousandths(line.sum.spent, of: total)
            if let row = line.row, row.value.share == share { return row }
            let row = SharedRow(ReportRow(id: line.id, line.group, line.sum, share: share, by: grouping, in: catalog))
            line.row = row
            return row
        }
    }

    /// Rounded to the nearest, and kept from 0 to 1000, since refunds can make either figure negative.
    private static func thousandths(_ part: Int128, of total: Int128) -> Int {
        guard total > 0 else { return 0 }
        let rounded = (part * 1000 + total / 2) / total
        return Int(min(1000, max(0, rounded)))
    }
}

extension Tally {
    fileprivate var ungrouped: Tally {
        var tally = self
        tally.period = nil
        tally.tag = nil
        tally.title = nil
        return tally
    }
}
