import Basics
import Expenses
import SQLite

/// Finds the keys and sort values of a run of rows in a sorted selection.
struct PageQuery {
    /// An index is walked to a smaller offset.
    private static let leastOffsetSoughtByDay = 10_000

    /// Equal for two queries that find the same rows.
    struct Identity: Hashable {
        let matches: SQL
        let sortValue: SQL
        let request: PageRequest
        let cursor: Cursor.Position?
    }

    let selection: SelectionSQL
    let request: PageRequest
    let cursor: Cursor.Position?

    var identity: Identity { Identity(matches: selection.keys, sortValue: sortValue, request: request, cursor: cursor) }

    private var sortValue: SQL { selection.sortValue(request.sort) }

    /// At a cost that follows the rows wanted, and not the table. `listedMatches` are the keys of the rows that hold the
    /// selection's text, if they are known.
    func positions(from offset: Int, count: Int, listedMatches: [Int64]?, matchCount: Int, on connection: Connection)
        throws -> [Cursor.Position]
    {
        var selection = selection
        selection.textMatches = listedMatches.map { .list($0) }
        var (cursor, offset) = (cursor, offset)
        if offset >= PageQuery.leastOffsetSoughtByDay, let days = DayCounts(selection, request) {
            let (day, rowsBefore) = try days.day(at: offset, on: connection)
            (cursor, offset) = (Cursor.Position(startOf: day, in: request), offset - rowsBefore)
        }
        let plan = PagePlan(selection: selection, request: request, cursor: cursor)
        let sql = plan.rows(
            from: offset, count: count, matchCount: matchCount,
            tableSize: try connection.count("SELECT max(key) FROM transactions"))
        return try connection.rows(sql) { Cursor.Position($0, sort: request.sort) }
    }

    /// A query for the `Sum` that counts the matches ahead of the cursor's own row.
    var countBeforeCursor: SQL {
        var backwards = request
        backwards.isAscending.toggle()
        return PagePlan(selection: selection, request: backwards, cursor: cursor).countBeyondCursor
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
