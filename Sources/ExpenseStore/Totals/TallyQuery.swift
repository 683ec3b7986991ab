import Expenses
import SQLite

/// The SQL that sums a selection: from the running totals where they can answer, else from the lines themselves.
struct TallyQuery {
    let selection: SelectionSQL
    let grouping: Grouping

    private var isByPeriod: Bool { grouping.keys.contains(.month) || grouping.keys.contains(.year) }
    private var isByTag: Bool { grouping.keys.contains(.tag) }
    private var isByTitle: Bool { grouping.keys.contains(.title) }
    /// Whether a transaction is counted once in each of its categories, and not just once.
    private var countsByCategory: Bool { grouping.keys.contains(.category) || selection.selection.categories != nil }

    /// A search's lines come as they are found, which spares sorting them, and each has its transaction's key as `owner`.
    var listsLines: Bool { selection.selection.text != nil && grouping.keys.isEmpty }

    var sql: SQL {
        let needsRows = selection.needsRows || isByTag || isByTitle
        let lines = ((needsRows ? [wholeLines, splitLines] : buckets) + overcount).separated(by: " UNION ALL ")
        guard !listsLines else { return lines }
        // The period leads, as it does in the buckets' key.
        var groups: [SQL] = isByPeriod ? ["period"] : []
        groups += ["account_key", "category_key", "is_line_inflow", "is_transfer"]
        if isByTag { groups.append("tag") }
        if isByTitle { groups.append("title") }
        // The LIMIT keeps SQLite from choosing an index for the grouping.
        return """
            SELECT period, account_key, category_key, is_line_inflow, is_transfer, tag, title,
              sum(high) AS high, sum(low) AS low, sum(counted) AS counted
            FROM (\(lines) LIMIT -1) GROUP BY \(groups.commaSeparated)
            """
    }

    private func columns(_ line: TotalsLine, sums: TotalsLine.Sums) -> SQL {
        let tag: SQL = isByTag ? "tags.name" : "NULL"
        let title: SQL = isByTitle ? "t.title" : "NULL"
        let owner: SQL = listsLines ? "t.key" : "NULL"
        return """
            \(period(of: line.date)) AS period, \(line.account) AS account_key, \(line.category) AS category_key,
            \(line.isLineInflow) AS is_line_inflow, \(line.isTransfer) AS is_transfer, \(tag) AS tag, \(title) AS title,
            \(sums.high) AS high, \(sums.low) AS low, \(countsByCategory ? sums.entries : sums.transactions) AS counted,
            \(owner) AS owner
            """
    }

    /// `2026-03` by month, or `2026` by year alone.
    private func period(of date: SQL) -> SQL {
        guard isByPeriod else { return "NULL" }
        let daysLate = grouping.monthStartDay - 1
        let shifted: SQL = daysLate == 0 ? date : "date(\(date), \("-\(daysLate) days"))"
        return "substr(\(shifted), 1, \(grouping.keys.contains(.month) ? 7 : 4))"
    }

    private var tagJoins: SQL {
        guard isByTag else { return "" }
        return
            "LEFT JOIN transaction_tags AS link ON link.transaction_key = t.key LEFT JOIN tags ON tags.key = link.tag_key"
    }

    private var wholeLines: SQL {
        let line = TotalsLine.whole("t")
        let conditions = selection.conditionsBesideCategory + selection.category("t.category_key", none: "NULL")
        return "SELECT \(columns(line, sums: line.sums)) FROM transactions AS t \(tagJoins) WHERE \(conditions.all)"
    }

    private func splitLines(sums: TotalsLine.Sums, where more: [SQL]) -> SQL {
        """
        SELECT \(columns(.stored("line"), sums: sums)) FROM \(SelectionSQL.splitLines) \(tagJoins)
        WHERE \((selection.conditionsOnLines + more).all)
        """
    }

    private var splitLines: SQL { splitLines(sums: TotalsLine.stored("line").sums, where: []) }

    /// Takes back the extra counts of transactions that are split between several of the selection's categories.
    private var overcount: [SQL] {
        guard case .among(let ids) = selection.selection.categories, ids.count > 1, !grouping.keys.contains(.category)
        else { return [] }
        let isRepeat = selection.hasLine(before: "category_key")
        let lessOne = TotalsLine.Sums(high: "0", low: "0", transactions: "-1", entries: "-1")
        return [splitLines(sums: lessOne, where: ["line.entries = 1", isRepeat])]
    }

    private var buckets: [SQL] {
        var conditions = selection.category("+category_key", none: "0")
        if let key = selection.accountKey { conditions.append("+account_key = \(key)") }
        if let direction = selection.selection.direction { conditions.append("is_inflow = \(direction == .in)") }
        var line = TotalsLine.stored("bucket")
        line.date = "bucket.period"
        return periods.map { span, first, last in
            """
            SELECT \(columns(line, sums: .columns)) FROM outlay_totals AS bucket
            WHERE span = \(span.rawValue) AND bucket.period BETWEEN \(first) AND \(last) AND \(conditions.all)
            """
        }
    }

    /// The fewest buckets that cover the dates: odd days at either end, and whole months between.
    private var periods: [(span: TotalsSchema.Span, first: String, last: String)] {
        guard selection.hasDates || isByPeriod else { return [(.allTime, "", "")] }
        let start = selection.selection.startDate ?? .earliest
        let end = selection.selection.endDate ?? .latest
        let firstWholeMonth = start.number == 1 ? start.month : start.month.adding(months: 1)
        let lastWholeMonth = end == end.month.lastDay ? end.month : end.month.adding(months: -1)
        let usesCalendarMonths = !isByPeriod || grouping.monthStartDay == 1
        guard usesCalendarMonths, let first = firstWholeMonth, let last = lastWholeMonth, first <= last else {
            return [(.day, start.text, end.text)]
        }
        var periods = [(span: TotalsSchema.Span.month, first: first.text, last: last.text)]
        if start.month < first { periods.append((.day, start.text, start.month.lastDay.text)) }
        if end.month > last { periods.append((.day, end.month.firstDay.text, end.text)) }
        return periods
    }
}
