import Basics
import JSON
import Methods

/// A category as a front end sees it.
package struct CategoryView: Codable, Equatable, Sendable {
    package let id: RecordID
    package let name: String
    package let path: String
    package let colorHex: Color
    package let iconName: String?
    package let kind: Category.Kind
    package let parentId: RecordID?
    package let version: Int64

    init(_ category: Category, in catalog: Catalog) {
        id = category.id
        name = category.name
        path = catalog.path(of: category)
        colorHex = category.shownColor
        iconName = category.iconName
        kind = category.kind
        parentId = category.parentID
        version = category.version
    }
}

extension CategoryView: QueryRow {
    package var rowID: String { id.text }
}

extension CategoryView: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Category", "What money was for. Categories form a tree.",
            [
                "id": "The category's id.",
                "name": "No sibling has it, in any case.",
                "path": "The names from the top down, joined by colons.",
                "colorHex": "Its colour.",
                "iconName": "Text for the front end to interpret.",
                "kind": "Whether its money counts as spent or as income.",
                "parentId": "Null at the top level.",
            ])
    }
}
