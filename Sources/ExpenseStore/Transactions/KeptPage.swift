import Expenses
import ObjectGraph
import SQLite

/// The keys and sort values of a page's rows, and of some around it.
///
/// After a save the changed transactions are taken out, and those that now match are sorted in among the rest. The
/// spare rows past the page's end fill the gaps, so the search seldom has to run again.
final class KeptPage: KeptResult {
    private static let spareRows = 25
    /// A page further down does not keep the rows above it. It is lost whenever a changed transaction matches.
    private static let mostRowsKeptAbove = 1000

    private let query: PageQuery
    /// How many rows come before `positions`.
    private let start: Int
    private let capacity: Int
    private var positions: [Cursor.Position]
    /// Whether no match comes after `positions`.
    private var reachesEnd: Bool

    init(_ query: PageQuery, reader: Reader, matches: Matches?, matchCount: Int) throws {
        self.query = query
        // The tables that it depends on are the same whichever way its rows are found.
        if matches != nil { try reader.connection.noteReads(of: query.selection.keys) }
        let size = query.request.size
        let keepsMore = reader.isObserved && size.offset <= KeptPage.mostRowsKeptAbove
        start = keepsMore ? 0 : size.offset
        // One row past the page tells whether there is a next one.
        capacity = size.offset - start + size.limit + 1 + (keepsMore ? KeptPage.spareRows : 0)
        positions = try query.positions(
            from: start, count: capacity, matches: matches, matchCount: matchCount, on: reader.connection)
        reachesEnd = positions.count < capacity
    }

    var memoryCost: Int { positions.reduce(0) { $0 + $1.memoryCost } }

    /// The page, and the row after it if there is one.
    var pageAndNext: [Cursor.Position] {
        Array(positions.dropFirst(query.request.size.offset - start).prefix(query.request.size.limit + 1))
    }

    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        let connection = changes.reader.connection
        let arrivals = try connection.keys(changes.restricting(query.selection.keys, to: .after))
        guard start == 0 else {
            let departures = try connection.keys(changes.restricting(query.selection.keys, to: .before))
            return arrivals.isEmpty && departures.isEmpty ? .unchanged : .lost
        }
        let staying = positions.map(\.key).filter { !changes.keys.contains($0) }
        guard !arrivals.isEmpty || staying.count < positions.count else { return .unchanged }

        var sorted = try query.positions(of: staying + arrivals, on: connection)
        if !reachesEnd {
            // Past the last row that stayed, there may be rows that were never loaded.
            guard let last = sorted.lastIndex(where: { $0.key == staying.last }) else { return .lost }
            sorted = Array(sorted[...last])
            guard sorted.count > query.request.size.offset + query.request.size.limit else { return .lost }
        }
        let former = pageAndNext
        reachesEnd = reachesEnd && sorted.count <= capacity
        positions = Array(sorted.prefix(capacity))
        return pageAndNext == former ? .unchanged : .changed
    }
}
