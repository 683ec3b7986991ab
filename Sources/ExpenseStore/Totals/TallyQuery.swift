import Basics
import Expenses
import SQLite

/// Sums a selection: from the running totals where they can answer, else from the lines themselves.
struct TallyQuery {
    let selection: SelectionSQL
    let grouping: Grouping

    private var isByPeriod: Bool { grouping.keys.contains(.month) || grouping.keys.contains(.year) }
    private var isByTag: Bool { grouping.keys.contains(.tag) }
    private var isByTitle: Bool { grouping.keys.contains(.title) }
    /// Whether a transaction is counted once in each of its categories, and not just once.
    private var countsByCategory: Bool { grouping.keys.contains(.category) || selection.selection.categories != nil }

    private var lines: SQL {
        ((selection.needsRows || isByTag || isByTitle ? [wholeLines, splitLines] : buckets) + overcount).separated(
            by: " UNION ALL ")
    }

    /// For a search: sums the lines as they stream by, which spares sorting them, and gives each transaction's key to `found`.
    func sumSearch(in connection: Connection, found: (Int64) -> Void) throws -> [Tally] {
        var sums: [SIMD4<Int64>: (high: Int64, low: Int64, count: Int)] = [:]
        try connection.forEach("SELECT account_key, category_key, flags, high, low, counted, owner FROM (\(lines))") {
            row in
            let key = SIMD4(row["account_key"].int64, row["category_key"].int64, row["flags"].int64, 0)
            let sum = sums[key] ?? (0, 0, 0)
            sums[key] = (sum.high &+ row["high"].int64, sum.low &+ row["low"].int64, sum.count &+ row["counted"].int)
            found(row["owner"].int64)
        }
        return sums.filter { $0.value != (0, 0, 0) }.map { key, sum in
            tally(
                account: key[0], category: key[1], flags: key[2], amount: TotalsSchema.sum(sum.high, sum.low),
                count: sum.count)
        }
    }

    var sql: SQL {
        // The period leads, as it does in the buckets' key. The LIMIT keeps SQLite from choosing an index for the grouping.
        let groups: [SQL] =
            (isByPeriod ? ["period"] : []) + ["account_key", "category_key", "flags"] + (isByTag ? ["tag"] : [])
            + (isByTitle ? ["title"] : [])
        return """
            SELECT \(raw: isByPeriod ? "period" : "NULL") AS period, account_key, category_key, flags, \(raw: isByTag ? "tag" : "NULL") AS tag,
              \(raw: isByTitle ? "title" : "NULL") AS title, sum(high) AS high, sum(low) AS low, sum(counted) AS counted
            FROM (\(lines) LIMIT -1)
            GROUP BY \(groups.commaSeparated) HAVING sum(high) OR sum(low) OR sum(counted)
            """
    }

    func run(on connection: Connection) throws -> [Tally] {
        var budget = ReplyBudget()
        return try connection.rows(sql) { row in
            var tally = tally(
                account: row["account_key"].int64, category: row["category_key"].int64, flags: row["flags"].int64,
                amount: row.amountSum, count: row["counted"].int)
            tally.period = row["period"].optional?.text
            tally.tag = row["tag"].optional?.text
            tally.title = row["title"].optional?.text
            try budget.spend((tally.title?.utf8.count ?? 0) + 150)
            return tally
        }
    }

    /// `flags` has 1 set for money in, and 2 for a transfer.
    private func tally(account: Int64, category: Int64, flags: Int64, amount: Int128, count: Int) -> Tally {
        var tally = Tally(
            accountID: selection.directory.accountID(key: account),
            categoryID: selection.directory.categoryID(key: category),
            direction: flags & 1 == 0 ? .out : .in, amount: amount, count: count)
        tally.isTransfer = flags & 2 != 0
        return tally
    }

    private func columns(_ line: TotalsSchema.Line, sums: [SQL]) -> SQL {
        let day: SQL =
            grouping.monthStartDay == 1 ? line.date : "date(\(line.date), \("-\(grouping.monthStartDay - 1) days"))"
        let period: SQL = isByPeriod ? "substr(\(day), 1, \(grouping.keys.contains(.month) ? 7 : 4))" : "NULL"
        return """
            \(period) AS period, \(line.keys[0]) AS account_key, \(line.keys[1]) AS category_key,
            (\(line.keys[3])) + 2 * (\(line.keys[4])) AS flags, \(raw: selection.needsRows ? "t.key" : "NULL") AS owner, \(raw: isByTag ? "tags.name" : "NULL") AS tag,
            \(raw: isByTitle ? "t.title" : "NULL") AS title, \(sums[0]) AS high, \(sums[1]) AS low,
            \(sums[countsByCategory ? 3 : 2]) AS counted
            """
    }

    private var tagJoins: SQL {
        isByTag
            ? "LEFT JOIN transaction_tags AS link ON link.transaction_key = t.key LEFT JOIN tags ON tags.key = link.tag_key"
            : ""
    }

    private var wholeLines: SQL {
        let line = TotalsSchema.Line.whole("t")
        let conditions = selection.conditionsBesideCategory + selection.category("t.category_key", none: "NULL")
        return "SELECT \(columns(line, sums: line.sums)) FROM transactions AS t \(tagJoins) WHERE \(conditions.all)"
    }

    private func splitLines(sums: [SQL], where more: [SQL]) -> SQL {
        """
        SELECT \(columns(.split("line"), sums: sums)) FROM \(SelectionSQL.splitLines) \(tagJoins)
        WHERE \((selection.conditionsOnLines + more).all)
        """
    }

    private var splitLines: SQL { splitLines(sums: TotalsSchema.Line.split("line").sums, where: []) }

    /// Takes back the extra counts of transactions that are split between several of the selection's categories.
    private var overcount: [SQL] {
        guard case .among(let ids) = selection.selection.categories, ids.count > 1, !grouping.keys.contains(.category)
        else { return [] }
        let isRepeat = selection.hasLine(before: "category_key")
        return [splitLines(sums: ["0", "0", "-1", "-1"], where: ["line.entries = 1", isRepeat])]
    }

    private var buckets: [SQL] {
        let conditions: [SQL?] = [
            selection.accountKey.map { "+account_key = \($0)" },
            selection.selection.direction.map { "is_inflow = \($0 == .in)" },
        ]
        let line = TotalsSchema.Line(
            date: "bucket.period", keys: TotalsSchema.keyColumns, amount: "", transactions: "", entries: "")
        return periods.map { span, first, last in
            """
            SELECT \(columns(line, sums: TotalsSchema.sumColumns)) FROM outlay_totals AS bucket
            WHERE span = \(span.rawValue) AND bucket.period BETWEEN \(first) AND \(last)
              AND \((conditions.compactMap { $0 } + selection.category("+category_key", none: "0")).all)
            """
        }
    }

    /// The fewest buckets that cover the dates: odd days at either end, and whole months between.
    private var periods: [(span: TotalsSchema.Span, first: String, last: String)] {
        guard selection.hasDates || isByPeriod else { return [(.allTime, "", "")] }
        let start = selection.selection.startDate ?? .earliest
        let end = selection.selection.endDate ?? .latest
        guard !isByPeriod || grouping.monthStartDay == 1,
            let first = start.number == 1 ? start.month : start.month.adding(months: 1),
            let last = end == end.month.lastDay ? end.month : end.month.adding(months: -1), first <= last
        else { return [(.day, start.text, end.text)] }
        return [(.month, first.text, last.text)]
            + (start.month < first ? [(.day, start.text, start.month.lastDay.text)] : [])
            + (end.month > last ? [(.day, end.month.firstDay.text, end.text)] : [])
    }
}
