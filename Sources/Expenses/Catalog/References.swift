import Basics
import JSON
import Methods

/// The members by which params name a category.
package struct CategoryReference: Codable, Documented {
    package var categoryId = Patch<Unchecked<RecordID>>.absent
    package var categoryName = Patch<String>.absent

    /// With no name, it names nothing.
    package init(name: String? = nil) {
        if let name { categoryName = .set(name) }
    }

    package init(id: RecordID) {
        categoryId = .set(Unchecked(id))
    }

    var isPresent: Bool { categoryId.isPresent || categoryName.isPresent }

    package static var documentation: Documentation {
        Documentation([
            "categoryId": "The category, or null for none.",
            "categoryName": "The category's name or path in any case, in place of categoryId or agreeing with it.",
        ])
    }
}

/// The members by which params name an account.
package struct AccountReference: Codable, Documented {
    var accountId = Patch<Unchecked<RecordID>>.absent
    var accountName = Patch<String>.absent

    /// With no name, it names nothing.
    package init(name: String? = nil) {
        if let name { accountName = .set(name) }
    }

    var isGiven: Bool { accountId.value != nil || accountName.value != nil }

    package static var documentation: Documentation {
        Documentation([
            "accountId": "The account.",
            "accountName": "The account's name in any case, in place of accountId or agreeing with it.",
        ])
    }
}

/// The members by which params name several accounts.
package struct AccountReferences: Codable, Documented {
    var accountIds: [Unchecked<RecordID>]?
    package var accountNames: [String]?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "accountIds": "The accounts.",
            "accountNames": "Their names in any case, in place of accountIds or agreeing with it.",
        ])
    }
}

/// The members by which params name several categories.
package struct CategoryReferences: Codable, Documented {
    var categoryIds: [Unchecked<RecordID>?]?
    package var categoryNames: [String?]?

    package static var documentation: Documentation {
        Documentation([
            "categoryIds": "In one of these categories or below it. A null in the list stands for uncategorised.",
            "categoryNames": "Their names or paths in any case, in place of categoryIds or agreeing with it.",
        ])
    }
}
