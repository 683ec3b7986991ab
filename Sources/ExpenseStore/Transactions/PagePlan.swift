import Expenses
import SQLite

/// Chooses the indexes by which a `PageQuery` finds its rows, and writes the SQL.
struct PagePlan {
    /// Rows that one index gives in order. A page is the start of its runs, merged.
    private struct Run {
        var source: SQL
        var conditions: [SQL]
        /// The indexed expression.
        var order: SQL
        /// What turns `order` into the sort value.
        var scale: Int64 = 1
        var key: SQL = "t.key"
    }

    let selection: SelectionSQL
    let request: PageRequest
    let cursor: Cursor.Position?
    let offset: Int
    let count: Int
    let matchCount: Int
    let tableSize: Int

    /// Whether so few rows match that sorting them beats walking an index until enough turn up.
    ///
    /// A walk reads `wanted / matchCount` of the table, out of order. Gathering reads the matches through an index, or
    /// else the whole table in order, which is about five times cheaper by the row.
    private var isSparse: Bool {
        guard matchCount < tableSize else { return false }
        let wanted = offset + count
        guard selection.isIndexed else { return matchCount < 5 * wanted }
        return Int128(matchCount) * Int128(matchCount) < Int128(tableSize) * Int128(wanted)
    }

    private var direction: SQL { request.isAscending ? "ASC" : "DESC" }

    var sql: SQL {
        let selects = (runs + splitRuns).flatMap(selects)
        if selects.count == 1, let only = selects.first { return "\(only) LIMIT \(count) OFFSET \(offset)" }
        let starts = selects.map { "SELECT * FROM (\($0) LIMIT \(offset + count))" as SQL }
        let collation: SQL = request.sort == .title ? " COLLATE NOCASE" : ""
        return """
            SELECT * FROM (\(starts.separated(by: " UNION ")))
            ORDER BY 2\(collation) \(direction), 1 \(direction) LIMIT \(count) OFFSET \(offset)
            """
    }

    /// The transactions that match a category through a split. They are few, so only their dates have an index.
    private var splitRuns: [Run] {
        guard let conditions = selection.conditionsThroughSplits else { return [] }
        let order = request.sort == .date ? "line.date" : selection.sortValue(request.sort)
        return [Run(source: SelectionSQL.splitLines, conditions: conditions, order: order, key: "line.transaction_key")]
    }

    private var runs: [Run] {
        let (conditions, sortValue) = (selection.conditions, selection.sortValue(request.sort))
        // The indexes by category and by account are in order of date, so they serve however few rows match.
        if isSparse, request.sort != .date || selection.needsRows {
            // The plus sign keeps SQLite from walking an index for the order.
            return [Run(source: "transactions AS t", conditions: conditions, order: "+\(sortValue)")]
        }
        switch request.sort {
        case .date: return [Run(source: walking(dateIndex), conditions: conditions, order: sortValue)]
        case .title: return [Run(source: walking("title"), conditions: conditions, order: sortValue)]
        case .amount: return amountRuns
        }
    }

    private var dateIndex: String {
        if selection.selection.categories != nil { return "category" }
        return selection.accountKey != nil ? "account" : "date"
    }

    /// The index orders minor units, so currencies with different digits each need a run.
    private var amountRuns: [Run] {
        selection.directory.accountKeysByFaceScale.compactMap { scale, allKeys in
            let keys = allKeys.filter { selection.accountKey == nil || selection.accountKey == $0 }
            guard !keys.isEmpty else { return nil }
            let conditions = ["t.account_key IN \(SQL.list(keys))"] + selection.conditions
            return Run(source: walking("amount"), conditions: conditions, order: "abs(t.amount)", scale: scale)
        }
    }

    private func walking(_ index: String) -> SQL {
        "transactions AS t INDEXED BY transactions_by_\(raw: index)"
    }

    /// After a cursor, the rest of its ties and what lies beyond are sought apart: SQLite would seek a comparison of
    /// pairs on the first column only.
    private func selects(from run: Run) -> [SQL] {
        func select(_ bounds: [SQL], orderedBy terms: [SQL]) -> SQL {
            let value: SQL = run.scale == 1 ? run.order : "\(run.order) * \(run.scale)"
            return """
                SELECT \(run.key) AS key, \(value) AS value FROM \(run.source)
                WHERE \((bounds + run.conditions).all) ORDER BY \(terms.map { "\($0) \(direction)" }.commaSeparated)
                """
        }
        guard let cursor else { return [select([], orderedBy: [run.order, run.key])] }
        let beyond: SQL = request.isAscending ? ">" : "<"
        var value = cursor.sqlValue
        if case .integer(let face) = cursor.value {
            value = "\(face / run.scale)"
            // The cursor lies between two of this currency's amounts, so nothing ties with it.
            if face % run.scale != 0 {
                let bound: SQL = "\(run.order) \(raw: request.isAscending ? ">" : "<=") \(value)"
                return [select([bound], orderedBy: [run.order, run.key])]
            }
        }
        return [
            select(["\(run.order) = \(value)", "\(run.key) \(beyond) \(cursor.key)"], orderedBy: [run.key]),
            select(["\(run.order) \(beyond) \(value)"], orderedBy: [run.order, run.key]),
        ]
    }
}
