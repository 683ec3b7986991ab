import Basics
import Expenses
import SQLite

/// Sums a selection by account, category and direction: from the running totals where they can answer, else by a scan.
struct TallyQuery {
    let selection: SelectionSQL

    var sql: SQL {
        """
        SELECT account_key, category_key, is_inflow, sum(high), sum(low), sum(transactions)
        FROM (\(selection.needsRows ? rows : buckets))
        GROUP BY account_key, category_key, is_inflow HAVING sum(transactions) > 0
        """
    }

    private var rows: SQL {
        """
        SELECT t.account_key, t.category_key, t.amount > 0 AS is_inflow, t.amount / \(TotalsSchema.highUnit) AS high,
          t.amount % \(TotalsSchema.highUnit) AS low, 1 AS transactions
        FROM transactions AS t WHERE \(selection.conditions.all) LIMIT -1
        """
    }

    private var buckets: SQL {
        let conditions: [SQL?] = [
            selection.accountKey.map { "account_key = \($0)" },
            selection.category("+category_key", none: "0"),
            selection.selection.direction.map { "is_inflow = \($0 == .in)" },
        ]
        return periods.map { span, first, last in
            """
            SELECT * FROM outlay_totals WHERE span = \(span.rawValue) AND period BETWEEN \(first) AND \(last)
              AND \(conditions.compactMap { $0 }.all)
            """
        }.separated(by: " UNION ALL ")
    }

    /// The fewest buckets that cover the dates: odd days at either end, and whole months between.
    private var periods: [(span: TotalsSchema.Span, first: String, last: String)] {
        guard selection.hasDates else { return [(.allTime, "", "")] }
        let start = selection.selection.startDate ?? .earliest
        let end = selection.selection.endDate ?? .latest
        guard let first = start.number == 1 ? start.month : start.month.adding(months: 1),
            let last = end == end.month.lastDay ? end.month : end.month.adding(months: -1), first <= last
        else { return [(.day, start.text, end.text)] }
        return [(.month, first.text, last.text)]
            + (start.month < first ? [(.day, start.text, start.month.lastDay.text)] : [])
            + (end.month > last ? [(.day, end.month.firstDay.text, end.text)] : [])
    }
}
