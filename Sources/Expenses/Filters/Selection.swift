import Basics

/// Which transactions a query is about. Every part that is set must hold, and a list holds if any of it does.
package struct Selection: Equatable, Sendable {
    package struct Categories: Equatable, Sendable {
        package static let uncategorised = Categories(ids: [], includesUncategorised: true)

        package var ids: [RecordID]
        package var includesUncategorised = false

        package static func among(_ ids: [RecordID]) -> Categories {
            Categories(ids: ids)
        }

        /// Each category with its descendants, and for nil what is uncategorised.
        static func families(of categories: [Category?], in catalog: Catalog) -> Categories {
            let ids = categories.compactMap { $0 }.flatMap(catalog.family).map(\.id)
            return Categories(ids: ids.uniqued(), includesUncategorised: categories.contains(nil))
        }

        func intersection(_ other: Categories) -> Categories {
            Categories(
                ids: ids.filter(Set(other.ids).contains),
                includesUncategorised: includesUncategorised && other.includesUncategorised)
        }
    }

    package var ids: [RecordID]?
    package var startDate: Day?
    package var endDate: Day?
    /// In order. It is set only if the months have gaps between them, so that the two dates are not enough.
    package var months: [Month]?
    package var categories: Categories?
    package var accountIDs: [RecordID]?
    package var title: ExactTitle?
    /// A transaction needs a text from each list.
    package var textLists: [[String]] = []
    package var words: [SearchWord] = []
    /// A transaction needs a tag from each list.
    package var tagLists: [[String]] = []
    package var statuses: Set<Transaction.Status>?
    package var isTransfer: Bool?
    package var direction: Direction?
    /// Face values: see `Currency.faceScale`.
    package var minAmount: Int64?
    package var maxAmount: Int64?

    package init(categories: Categories? = nil, accountIDs: [RecordID]? = nil) {
        self.categories = categories
        self.accountIDs = accountIDs
    }

    /// Keeps only what lies in these months.
    mutating func narrow(to wanted: [Month]) {
        let sorted = wanted.uniqued().sorted()
        guard let first = sorted.first, let last = sorted.last else {
            months = []
            return
        }
        startDate = max(startDate ?? .earliest, first.firstDay)
        endDate = min(endDate ?? .latest, last.lastDay)
        let hasGaps = first.adding(months: sorted.count - 1) != last
        if hasGaps { months = sorted }
    }

    /// Whether it asks for nothing but accounts and dates.
    package var isWholeDaysOfAccounts: Bool {
        var rest = self
        (rest.accountIDs, rest.startDate, rest.endDate) = (nil, nil, nil)
        return rest == Selection()
    }
}
