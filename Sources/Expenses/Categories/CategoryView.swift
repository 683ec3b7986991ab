import Basics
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
