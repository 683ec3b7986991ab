import Basics
import Expenses
import SQLite

/// Finds the keys and sort values of a run of rows in a sorted selection.
struct PageQuery {
    /// Equal for two queries that find the same rows.
    struct Identity: Hashable {
        let matches: SQL
        let sortValue: SQL
        let request: PageRequest
    }

    let selection: SelectionSQL
    let request: PageRequest
    private let cursor: Cursor.Position?

    init(selection: SelectionSQL, request: PageRequest) throws {
        self.selection = selection
        self.request = request
        cursor = try request.after.map { try Cursor(parsing: $0, for: request).position }
    }

    var identity: Identity { Identity(matches: selection.keys, sortValue: sortValue, request: request) }

    private var sortValue: SQL { selection.sortValue(request.sort) }

    /// At a cost that follows the rows wanted, and not the table. `listedMatches` are the keys of the rows that hold the
    /// selection's text, if they are known.
    func positions(from offset: Int, count: Int, listedMatches: [Int64]?, matchCount: Int, on connection: Connection)
        throws -> [Cursor.Position]
    {
        var selection = selection
        selection.textMatches = listedMatches.map { .list($0) }
        let plan = PagePlan(
            selection: selection, request: request, cursor: cursor, offset: offset, count: count,
            matchCount: matchCount,
            tableSize: try connection.count("SELECT max(key) FROM transactions"))
        return try connection.rows(plan.sql) { Cursor.Position($0, sort: request.sort) }
    }

    /// Sorts transactions that are known to match, and leaves out those before the cursor.
    func positions(of keys: [Int64], on connection: Connection) throws -> [Cursor.Position] {
        let (direction, beyond): (SQL, SQL) = request.isAscending ? ("ASC", ">") : ("DESC", "<")
        let isPastCursor: SQL = cursor.map { "(\(sortValue), t.key) \(beyond) (\($0.sqlValue), \($0.key))" } ?? "1"
        return try connection.rows(
            """
            SELECT t.key AS key, \(sortValue) AS value
            FROM \(SQL.table(of: keys.uniqued())) AS wanted CROSS JOIN transactions AS t ON t.key = wanted.value
            WHERE \(isPastCursor) ORDER BY \(sortValue) \(direction), t.key \(direction)
            """
        ) { Cursor.Position($0, sort: request.sort) }
    }
}
