import Basics
import JSON
import Methods

package struct BulkEdit: Decodable, Documented {
    var filter: Filter
    var set: BulkFields
    var expectedCount: Int?

    package static var documentation: Documentation {
        Documentation(["filter": "Which transactions; {} for all.", "set": "What to change in each."])
    }
}

struct BulkFields: Decodable, Documented {
    @Inline var category: CategoryReference
    var title: Patch<String>
    var status: Patch<Unchecked<Transaction.Status>>
    var addTags: [String]?
    var removeTags: [String]?

    static var documentation: Documentation {
        Documentation(
            "BulkChange", "What to change in many transactions at once.",
            [
                "categoryId":
                    "The new category, or null for none. Under a category filter it goes to the matching splits.",
                "title": "The new title.",
                "status": "The new status.",
                "addTags": "Tags to add after those that each has.",
                "removeTags": "Tags to take off.",
            ])
    }
}
