import Basics
import Methods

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

/// A selection as a client writes it.
package struct Filter: Decodable, NamesCategory, NamesAccount {
    var startDate: Unchecked<Day>?
    var endDate: Unchecked<Day>?
    var categoryId: Patch<Unchecked<RecordID>>
    var categoryName: Patch<String>
    var accountId: Unchecked<RecordID>?
    var accountName: String?
    var text: String?
    var direction: Unchecked<Direction>?
    var minAmount: Unchecked<Amount>?
    var maxAmount: Unchecked<Amount>?
    var tag: String?
}

extension Catalog {
    func selection(for filter: Filter?) throws -> Selection {
        guard let filter else { return Selection() }
        let category = try category(in: filter)
        var selection = category.isPresent ? Selection(category: category.value, in: self) : Selection()
        var problems = Problems()
        selection.accountID = try account(in: filter)?.id
        selection.startDate = try problems.read("filter.startDate", filter.startDate)
        selection.endDate = try problems.read("filter.endDate", filter.endDate)
        selection.text = try problems.read("filter.text") { try filter.text?.nilIfEmpty?.limited(to: TextLimit.notes) }
        selection.tag = filter.tag?.trimmed
        selection.direction = try problems.read("filter.direction", filter.direction)
        selection.minAmount = try problems.read("filter.minAmount") { try filter.minAmount?.value().faceValue() }
        selection.maxAmount = try problems.read("filter.maxAmount") { try filter.maxAmount?.value().faceValue() }
        try problems.throwIfAny()
        return selection
    }
}
