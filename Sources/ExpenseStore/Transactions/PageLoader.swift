import Expenses
import ObjectGraph
import SQLite

/// Loads one page of a selection, with the totals of all of it.
struct PageLoader {
    /// Fewer matches of a text are listed, so that the page need not search again. More are soon found along an index.
    private static let mostListedMatches = 2000

    private let reader: Reader

    init(_ reader: Reader) {
        self.reader = reader
    }

    func page(of selection: Selection, _ request: PageRequest) throws -> TransactionPage {
        let connection = reader.connection
        var matches = try SelectionSQL(selection, in: reader)
        let tallyQuery = TallyQuery(selection: matches, grouping: Grouping())
        let tallies: [Tally]
        if selection.text == nil {
            tallies = try tallyQuery.run(on: connection)
        } else {
            var keys: [Int64] = []
            tallies = try tallyQuery.sumSearch(in: connection) {
                if keys.count < PageLoader.mostListedMatches { keys.append($0) }
            }
            if keys.count < PageLoader.mostListedMatches { matches.textMatches = .list(keys) }
        }
        let count = tallies.transactionCount
        let query = try PageQuery(
            selection: matches, request: request, matchCount: count,
            tableSize: connection.count("SELECT max(key) FROM transactions"))
        let positions =
            count > request.size.offset
            ? try connection.rows(query.sql) { Cursor.Position($0, sort: request.sort) } : []
        let shown = positions.prefix(request.size.limit)
        let next = positions.count > shown.count ? shown.last.map { Cursor(after: $0, in: request).text } : nil
        return TransactionPage(
            transactions: try TransactionLoader(reader).load(shown.map(\.key)), nextCursor: next, count: count,
            tallies: tallies)
    }
}
