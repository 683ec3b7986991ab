import Basics

/// A category as it is stored.
package struct Category: Hashable, Sendable {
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
