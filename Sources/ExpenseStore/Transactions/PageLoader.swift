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
        let query = try PageQuery(selection: SelectionSQL(selection, in: reader), request: request)
        let (sums, listedMatches) = try sum(query.selection)
        let count = sums.transactionCount
        guard count > request.size.offset else { return TransactionPage(transactions: [], nextCursor: nil, sums: sums) }
        let page = try reader.kept(query.identity, following: "Transaction") {
            try KeptPage(query, reader: reader, listedMatches: listedMatches, matchCount: count)
        }
        let positions = page.pageAndNext
        let shown = positions.prefix(request.size.limit)
        let hasMore = positions.count > shown.count
        return TransactionPage(
            transactions: try TransactionLoader(reader).load(shown.map(\.key)),
            nextCursor: hasMore ? shown.last.map { Cursor(after: $0, in: request).text } : nil, sums: sums)
    }

    /// Also gives the keys of the matches, if it had to search for them and they are few.
    private func sum(_ selection: SelectionSQL) throws -> (Breakdown, listedMatches: [Int64]?) {
        let query = TallyQuery(selection: selection, grouping: Grouping())
        let listsLines = query.listsLines
        var keys: [Int64] = []
        let sums: Breakdown = try reader.accumulate(query) { row in
            if listsLines, keys.count < PageLoader.mostListedMatches { keys.append(row["owner"].int64) }
        }
        return (sums, (1..<PageLoader.mostListedMatches).contains(keys.count) ? keys : nil)
    }
}
