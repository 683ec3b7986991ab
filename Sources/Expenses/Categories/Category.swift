import Basics

/// A category as it is stored.
package struct Category: Equatable, Sendable {
    package enum Kind: String, Choice {
        case expense, income
    }

    package var id: RecordID
    package var name: String
    /// Nil only for a row that plain SQL made.
    package var color: Color?
    package var iconName: String?
    package var kind: Kind
    package var parentID: RecordID?
    package var version: Int64

    package init(
        id: RecordID = RecordID(), name: String, color: Color? = nil, iconName: String? = nil, kind: Kind = .expense,
        parentID: RecordID? = nil, version: Int64 = 1
    ) {
        self.id = id
        self.name = name
        self.color = color
        self.iconName = iconName
        self.kind = kind
        self.parentID = parentID
        self.version = version
    }

    var shownColor: Color { color ?? Color.palette[Int(id.text.utf8.last ?? 0) % Color.palette.count] }
}

/// `#RRGGBB`, in upper case.
package struct Color: ParsedText {
    package static let format = TextFormat(example: "#D9822B", pattern: "^#[0-9A-Fa-f]{6}$")

    /// Mid tones, which read on light and dark backgrounds.
    static let palette: [Color] = [
        "#D9822B", "#3D8BD4", "#4CA664", "#D4504C", "#9068C8", "#2BA6A0", "#D466A4", "#B39B24", "#6478D8", "#A8704C",
        "#7FA636", "#7C8A99",
    ].map(Color.init(text:))

    package let text: String

    private init(text: String) {
        self.text = text
    }

    package init(parsing text: String) throws {
        guard text.utf8.count == 7, text.hasPrefix("#"), text.utf8.dropFirst().allSatisfy(\.isHexDigit) else {
            throw Malformed("must be a colour written #RRGGBB, not \(text.quoted)")
        }
        self.text = text.uppercased()
    }

    /// The palette's first colour among those least used.
    static func leastUsed(by categories: [Category]) -> Color? {
        let uses = Dictionary(categories.map { ($0.shownColor, 1) }, uniquingKeysWith: +)
        return palette.min { uses[$0, default: 0] < uses[$1, default: 0] }
    }
}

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
