import Basics
import JSON
import Methods

/// The members that creating and updating a category share.
package struct CategoryFields: Codable, Documented {
    package var colorHex = Patch<Unchecked<Color>>.absent
    package var iconName = Patch<String>.absent
    package var kind = Patch<Unchecked<Category.Kind>>.absent
    package var parentId = Patch<Unchecked<RecordID>>.absent

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "name": "Without a colon, and unlike its siblings' names in any case.",
            "colorHex": "Its colour. With null, or none for a new category, Outlay picks one.",
            "iconName": "Text for the front end to interpret.",
            "kind": "Whether its money counts as spent (the default) or as income.",
            "parentId": "The category above it, or null for the top level.",
        ])
    }
}

package struct CategoryCreation: Codable, Documented {
    var name: String?
    var id: Unchecked<RecordID>?
    @Inline package var fields = CategoryFields()
    var path: String?

    package init(path: String) {
        self.path = path
    }

    package static var documentation: Documentation {
        Documentation([
            "name": "Without a colon, and unlike its siblings' names in any case. This or path is required.",
            "id": Documentation.newID,
            "path":
                "Names from the top down, joined by colons, in place of name and parentId. Missing parents are made.",
        ])
    }
}

package struct CategoryUpdate: Codable, Documented {
    package var id: Unchecked<RecordID>
    package var ifVersion: Int64?
    package var name = Patch<String>.absent
    @Inline package var fields = CategoryFields()

    package init(id: Unchecked<RecordID>) {
        self.id = id
    }

    package static var documentation: Documentation { Documentation(["id": "The category to change."]) }
}

/// What becomes of the transactions in a category that is deleted.
package enum CategoryDeleteRule: String, Choice {
    case nullify, cascade, deny, reassign
}

package struct CategoryDeletion: Codable, Documented {
    package var id: Unchecked<RecordID>
    package var rule: Unchecked<CategoryDeleteRule>?
    package var reassignTo: Unchecked<RecordID>?

    package init(id: Unchecked<RecordID>) {
        self.id = id
    }

    package static var documentation: Documentation {
        Documentation([
            "id": "The category to delete. Its children move up a level.",
            "rule":
                "Whether its transactions lose their category (the default), are deleted, stop the delete, or move.",
            "reassignTo": "Where they move to, under the rule reassign.",
        ])
    }
}

package struct CategoryResult: Codable, Documented {
    package let category: CategoryView

    package static var documentation: Documentation { Documentation(["category": "The category as it is now."]) }
}

package struct AffectedCount: Codable, Documented {
    package let affected: Int

    package static var documentation: Documentation {
        Documentation(["affected": "How many transactions were in the category."])
    }
}
