import Basics
import Methods

/// One category's transactions, its descendants' included, newest first.
package struct CategoryDetailService {
    package struct Params: Decodable, NamesCategory {
        var categoryId: Patch<Unchecked<RecordID>>
        var categoryName: Patch<String>
    }

    package struct Subject: Codable, Equatable, Sendable {
        /// Nil for what is uncategorised.
        package let category: CategoryView?
    }

    package typealias Summary = Joined<Subject, ExpenseListService.Summary>

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func detail(_ params: Joined<Params, Paging>) throws -> QueryResult<TransactionView, Summary> {
        let catalog = try reader.catalog()
        let category = try catalog.requiredCategory(in: params.first)
        let list = try ExpenseListService(reader)
            .list(Selection(category: category, in: catalog), params.second.request(), catalog)
        let subject = Subject(category: category.map { CategoryView($0, in: catalog) })
        return QueryResult(rows: list.rows, summary: Joined(subject, list.summary))
    }
}
