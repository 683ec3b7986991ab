import Basics
import JSON
import Methods

/// One category's transactions, its descendants' included, newest first.
package struct CategoryDetailService {
    package struct Params: Decodable, NamesCategory {
        var categoryId: Patch<Unchecked<RecordID>>
        var categoryName: Patch<String>
        @Inline var paging: Paging
    }

    package struct Summary: Codable, Equatable, Sendable {
        /// Nil for what is uncategorised.
        package let category: CategoryView?
        @Inline package var list: TransactionListService.Summary
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func detail(_ params: Params) throws -> QueryResult<TransactionView, Summary> {
        let catalog = try reader.catalog()
        let category = try catalog.requiredCategory(in: params)
        let list = try TransactionListService(reader)
            .list(Selection(category: category, in: catalog), params.paging.request(), catalog)
        let summary = Summary(category: category.map { CategoryView($0, in: catalog) }, list: list.summary)
        return QueryResult(rows: list.rows, summary: summary)
    }
}
