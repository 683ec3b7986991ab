import Basics
import JSON

/// A selection as a client writes it.
package struct Filter: Codable, Documented {
    package var startDate: Unchecked<Day>?
    package var endDate: Unchecked<Day>?
    @Inline package var category = CategoryReference()
    @Inline package var account = AccountReference()
    package var text: String?
    package var direction: Unchecked<Direction>?
    package var minAmount: Unchecked<Amount>?
    package var maxAmount: Unchecked<Amount>?
    package var tag: String?

    package init() {}

    package static var documentation: Documentation {
        Documentation(
            "Filter", "Which transactions. Every member that is given must hold.",
            [
                "startDate": "On or after this day.",
                "endDate": "On or before this day.",
                "categoryId": "In this category or below it; with null, uncategorised.",
                "accountId": "In this account.",
                "text": "With this in the title or notes, whatever its case and accents.",
                "direction": "Only money out, or only money in.",
                "minAmount": "Of at least this much, in whatever currency.",
                "maxAmount": "Of at most this much, in whatever currency.",
                "tag": "With this tag, in any case.",
            ])
    }
}

extension Catalog {
    /// The selection is of no use once a problem is noted.
    func selection(for filter: Filter?, _ problems: inout Problems) throws -> Selection {
        guard let filter else { return Selection() }
        let category = try category(filter.category, at: "filter", &problems)
        var selection = category.isPresent ? Selection(category: category.value, in: self) : Selection()
        selection.accountID = try account(filter.account, at: "filter", &problems)?.id
        selection.startDate = try problems.read("filter.startDate", filter.startDate)
        selection.endDate = try problems.read("filter.endDate", filter.endDate)
        selection.text = try problems.read("filter.text") { try filter.text?.nilIfEmpty?.limited(to: TextLimit.notes) }
        selection.tag = filter.tag?.trimmed
        selection.direction = try problems.read("filter.direction", filter.direction)
        selection.minAmount = try problems.read("filter.minAmount") { try filter.minAmount?.value().faceValue() }
        selection.maxAmount = try problems.read("filter.maxAmount") { try filter.maxAmount?.value().faceValue() }
        return selection
    }
}
