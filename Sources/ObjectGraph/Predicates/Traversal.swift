import JSON
import SQLite

/// A row that SQL can name.
struct RowName {
    let sql: SQL
    let entity: Entity

    var key: SQL { "\(sql).key" }
}

/// The joins that lead from an outer row along a key path. It stays flat, because SQLite's parser cannot nest far.
struct Traversal {
    var sources: [SQL] = []
    var conditions: [SQL] = []
    var order: [SQL] = []
    /// Where it has got to.
    var row: RowName
    /// Whether two routes may reach the same object.
    var mayRepeat = false
    /// Whether it reads a context's view of some table.
    var isOverlaid = false

    init(from row: RowName) {
        self.row = row
    }

    /// CROSS JOIN keeps the order of the path, along which every step has an index.
    func select(_ columns: SQL, where more: [SQL] = []) -> SQL {
        "SELECT \(columns) FROM \(sources.separated(by: " CROSS JOIN ")) WHERE \((conditions + more).all)"
    }

    /// One value of the row reached, or NULL if there is none.
    func scalar(_ value: SQL) -> SQL {
        sources.isEmpty ? value : "(\(select(value)))"
    }

    /// Applies an aggregate function to a value of each distinct object reached.
    ///
    /// Under an aggregate or DISTINCT, SQLite builds a whole UNION ALL view before it filters. The LIMIT keeps the inner
    /// query apart, where the conditions do reach the view's arms and their indexes.
    func aggregate(_ function: (SQL) -> SQL, of value: SQL) -> SQL {
        guard mayRepeat || isOverlaid else { return "(\(select(function(value))))" }
        let rows: SQL = "(\(select("\(row.key) AS reached, \(value) AS value")) LIMIT -1)"
        return "(SELECT \(function("value")) FROM \(mayRepeat ? "(SELECT DISTINCT * FROM \(rows))" : rows))"
    }
}
