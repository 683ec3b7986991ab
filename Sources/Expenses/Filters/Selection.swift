import Basics

/// Which transactions a query is about. Every part that is set must hold.
package struct Selection: Equatable, Sendable {
    package enum Categories: Equatable, Sendable {
        case uncategorised
        case among([RecordID])
    }

    package var startDate: Day?
    package var endDate: Day?
    package var categories: Categories?
    package var accountID: RecordID?
    package var text: String?
    package var tag: String?
    package var direction: Direction?
    /// Face values: see `Currency.faceScale`.
    package var minAmount: Int64?
    package var maxAmount: Int64?

    package init(categories: Categories? = nil) {
        self.categories = categories
    }

    /// A category with its descendants, or for nil what is uncategorised.
    init(category: Category?, in catalog: Catalog) {
        categories = category.map { .among(catalog.family(of: $0).map(\.id)) } ?? .uncategorised
    }
}
