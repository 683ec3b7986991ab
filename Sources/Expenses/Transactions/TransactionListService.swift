import Basics
import JSON
import Methods

/// A page of transactions, with the totals of every match.
package struct TransactionListService {
    package struct Params: Decodable {
        var filter: Filter?
        var sort: Unchecked<TransactionSort>?
        var ascending: Bool?
        @Inline var paging: Paging
    }

    package struct Summary: Codable, Equatable, Sendable {
        package let count: Int
        package let totals: [Totals]
        package let nextCursor: String?
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func list(_ params: Params) throws -> QueryResult<TransactionView, Summary> {
        let catalog = try reader.catalog()
        var problems = Problems()
        let selection = try problems.gather { try catalog.selection(for: params.filter) }
        let sort = try problems.read("sort", params.sort) ?? .date
        guard var request = try problems.gather(params.paging.request), let selection, problems.isEmpty else {
            throw problems.failure
        }
        request.sort = sort
        request.isAscending = params.ascending ?? false
        return try list(selection, request, catalog)
    }

    func list(_ selection: Selection, _ request: PageRequest, _ catalog: Catalog) throws
        -> QueryResult<TransactionView, Summary>
    {
        let page = try reader.page(of: selection, request)
        return QueryResult(
            rows: page.transactions.map { TransactionView($0, in: catalog) },
            summary: Summary(count: page.sums.transactionCount, totals: page.sums.totals, nextCursor: page.nextCursor))
    }
}
