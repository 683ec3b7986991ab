import Methods

/// Every category, each with its own transactions' count and totals.
package struct CategoryListService {
    package struct Usage: Codable, Equatable, Sendable {
        package let transactionCount: Int
        package let totals: [Total]
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func list(_ params: Empty) throws -> QueryResult<Joined<CategoryView, Usage>, CountSummary> {
        let catalog = try reader.catalog()
        let tallies = Dictionary(
            grouping: try reader.tallies(of: Selection(), by: Grouping(.category)), by: \.categoryID)
        return QueryResult(
            rows: catalog.categories.map { category in
                let own = tallies[category.id] ?? []
                let usage = Usage(transactionCount: own.transactionCount, totals: catalog.totals(of: own))
                return Joined(CategoryView(category, in: catalog), usage)
            })
    }
}
