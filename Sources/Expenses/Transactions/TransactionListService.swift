import Basics
import JSON
import Methods

package struct TransactionListParams: Codable, Documented {
    package var filter: Filter?
    package var sort: Unchecked<TransactionSort>?
    package var ascending: Bool?
    @Inline package var paging = Paging()

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "sort": "By date by default. Equal rows are in order of creation, in the same direction.",
            "ascending": "False by default.",
        ])
    }
}

package struct TransactionListSummary: Codable, Equatable, Sendable, Documented {
    package let count: Int
    package let totals: [Totals]
    package let nextCursor: String?

    package static var documentation: Documentation {
        Documentation(
            "TransactionListSummary", "All the transactions that match, on this page or not.",
            [
                "count": "How many match.", "totals": "Their money, by currency.",
                "nextCursor": "The next page's after; null on the last page.",
            ])
    }
}

package typealias TransactionList = QueryResult<TransactionView, TransactionListSummary>

/// A page of transactions, with the totals of every match.
package struct TransactionListService {
    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func list(_ params: TransactionListParams) throws -> TransactionList {
        let catalog = try reader.catalog()
        var problems = Problems()
        let selection = try catalog.selection(for: params.filter, &problems)
        let sort = try problems.read("sort", params.sort) ?? .date
        guard var request = try params.paging.request(&problems), problems.isEmpty else { throw problems.failure }
        request.sort = sort
        request.isAscending = params.ascending ?? false
        return try list(selection, request, catalog)
    }

    func list(_ selection: Selection, _ request: PageRequest, _ catalog: Catalog) throws -> TransactionList {
        let page = try reader.page(of: selection, request)
        let summary = TransactionListSummary(
            count: page.sums.transactionCount, totals: page.sums.totals, nextCursor: page.nextCursor)
        return QueryResult(rows: page.transactions.map { TransactionView($0, in: catalog) }, summary: summary)
    }
}
