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
