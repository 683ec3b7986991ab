import Expenses
import SQLite

/// Finds the keys and sort values of one page, and of one row more, at a cost that follows the page and not the table.
struct PageQuery {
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

    private let selection: SelectionSQL
    private let request: PageRequest
    private let cursor: Cursor?
    /// Whether so few rows match that sorting them beats walking an index until enough turn up.
    private let isSparse: Bool

    init(selection: SelectionSQL, request: PageRequest, matchCount: Int, tableSize: Int) throws {
        self.selection = selection
        self.request = request
        cursor = try request.after.map { try Cursor(parsing: $0, for: request) }
        let wanted = request.size.offset + request.size.limit
        // A walk reads `wanted / matchCount` of the table, out of order. Gathering reads the matches through an index,
        // or else the whole table in order, which is about five times cheaper by the row.
        isSparse =
            matchCount < tableSize
            && (selection.isIndexed
                ? Int128(matchCount) * Int128(matchCount) < Int128(tableSize) * Int128(wanted)
                : matchCount < 5 * wanted)
    }

    private var direction: SQL { request.isAscending ? "ASC" : "DESC" }
    private var collation: SQL { request.sort == .title ? " COLLATE NOCASE" : "" }

    var sql: SQL {
        let limit = request.size.limit + 1
        let selects = (runs + splitRuns).flatMap(selects)
        if selects.count == 1, let only = selects.first {
            return "\(only) LIMIT \(limit) OFFSET \(request.size.offset)"
        }
        let starts = selects.map { "SELECT * FROM (\($0) LIMIT \(request.size.offset + limit))" as SQL }
        return """
            SELECT * FROM (\(starts.separated(by: " UNION ")))
            ORDER BY 2\(collation) \(direction), 1 \(direction) LIMIT \(limit) OFFSET \(request.size.offset)
            """
    }

    /// The transactions that match a category through a split. They are few, so only their dates have an index.
    private var splitRuns: [Run] {
        guard let conditions = selection.conditionsThroughSplits else { return [] }
        let order: SQL =
            switch request.sort {
            case .date: "line.date"
            case .title: "t.title COLLATE NOCASE"
            case .amount: selection.faceValue
            }
        return [Run(source: SelectionSQL.splitLines, conditions: conditions, order: order, key: "line.transaction_key")]
    }

    private var runs: [Run] {
        let conditions = selection.conditions
        switch request.sort {
        case .date where !(isSparse && selection.needsRows):
            let index =
                selection.selection.categories != nil ? "category" : selection.accountKey != nil ? "account" : "date"
            return [Run(source: walking(index), conditions: conditions, order: "t.date")]
        case .date:
            return [Run(source: "transactions AS t", conditions: conditions, order: "+t.date")]
        case .title:
            let source: SQL = isSparse ? "transactions AS t" : walking("title")
            return [
                Run(source: source, conditions: conditions, order: "\(raw: isSparse ? "+" : "")t.title COLLATE NOCASE")
            ]
        case .amount where isSparse:
            return [Run(source: "transactions AS t", conditions: conditions, order: selection.faceValue)]
        case .amount:
            return selection.directory.accountKeysByFaceScale.compactMap { scale, keys in
                let keys = keys.filter { $0 == selection.accountKey ?? $0 }
                let conditions = ["t.account_key IN \(SQL.list(keys))"] + conditions
                return keys.isEmpty
                    ? nil : Run(source: walking("amount"), conditions: conditions, order: "abs(t.amount)", scale: scale)
            }
        }
    }

    private func walking(_ index: String) -> SQL {
        "transactions AS t INDEXED BY transactions_by_\(raw: index)"
    }

    /// After a cursor, the rest of its ties and what lies beyond are sought apart: SQLite would seek a comparison of
    /// pairs on the first column only.
    private func selects(from run: Run) -> [SQL] {
        func select(_ bounds: [SQL], orderedBy terms: [SQL]) -> SQL {
            """
            SELECT \(run.key) AS key, \(run.scale == 1 ? run.order : "\(run.order) * \(run.scale)") AS value FROM \(run.source)
            WHERE \((bounds + run.conditions).all) ORDER BY \(terms.map { "\($0) \(direction)" }.commaSeparated)
            """
        }
        guard let position = cursor?.position else { return [select([], orderedBy: [run.order, run.key])] }
        let beyond: SQL = request.isAscending ? ">" : "<"
        var value: SQL = "CAST(\(position.value) AS TEXT)"
        if case .integer(let face) = position.value {
            value = "\(face / run.scale)"
            // The cursor lies between two of this currency's amounts, so nothing ties with it.
            if face % run.scale != 0 {
                let bound: SQL = "\(run.order) \(raw: request.isAscending ? ">" : "<=") \(value)"
                return [select([bound], orderedBy: [run.order, run.key])]
            }
        }
        return [
            select(["\(run.order) = \(value)", "\(run.key) \(beyond) \(position.key)"], orderedBy: [run.key]),
            select(["\(run.order) \(beyond) \(value)"], orderedBy: [run.order, run.key]),
        ]
    }
}
