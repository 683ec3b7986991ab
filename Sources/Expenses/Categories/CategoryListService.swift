import JSON
import Methods

/// Every category, each with its own transactions' count and totals.
package struct CategoryListService {
    package struct Row: QueryRow {
        @Inline package var category: CategoryView
        package let transactionCount: Int
        package let totals: [Totals]

        package var rowID: String { category.rowID }
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func list(_ params: Empty) throws -> QueryResult<Row, CountSummary> {
        let catalog = try reader.catalog()
        let sums = try reader.breakdown(of: Selection(), by: Grouping(.category)).byCategory
        return QueryResult(
            rows: catalog.categories.map { category in
                let own = sums[category.id] ?? []
                return Row(
                    category: CategoryView(category, in: catalog), transactionCount: own.transactionCount,
                    totals: own.totals)
            })
    }
}

extension CategoryListService.Row: Documented {
    package static var documentation: Documentation {
        Documentation(
            "CategoryUsage", "A category with its own money, not counting its children's.",
            [
                "transactionCount": "How many transactions are in it.",
                "totals": "Their money, by currency.",
            ])
    }
}
