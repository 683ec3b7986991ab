import Basics
import JSON

/// A split as a front end sees it. It can be sent back as it is.
package struct SplitView: Codable, Equatable, Sendable, Documented {
    package let amount: Money
    package let direction: Direction
    package let categoryId: RecordID?
    package let categoryName: String?
    package let notes: String?

    init(_ split: Split, currency: Currency, in catalog: Catalog) {
        amount = Money(split.amount.magnitude, in: currency)
        direction = Direction(ofSigned: split.amount)
        categoryId = split.categoryID
        categoryName = split.categoryID.flatMap(catalog.category)?.name
        notes = split.notes
    }

    package static var documentation: Documentation {
        Documentation(
            "Split", "A part of a transaction with a category of its own.",
            [
                "amount": "More than zero.", "direction": "Which way this part went.",
                "categoryId": "Null if it is uncategorised.", "categoryName": "The category's name.",
                "notes": "Any text.",
            ])
    }
}
