import Basics
import JSON
import Methods

extension Documentation {
    fileprivate static let ruleMatch: [String: String] = [
        "titleContains": "Text in the title, whatever its case and accents.",
        "titlePattern": "A regular expression, found anywhere in the title, whatever its case and accents.",
        "payee": "The payee that the title names, as inbox/list gives it.",
        "onBankTitle": "Looks at bankTitle where there is one, and replaces no title that a person set.",
        "direction": "Only money out, or only money in.",
        "accountId": "Only in this account.",
        "minAmount": "Of at least this much, in whatever currency.",
        "maxAmount": "Of at most this much, in whatever currency.",
    ]

    fileprivate static let ruleChange: [String: String] = [
        "categoryId": "The category to give, unless a person chose one.",
        "categoryName": "That category's name.",
        "title": "The title to give.",
        "addTags": "The tags to add.",
    ]
}

package struct RuleMatchFields: Codable, Documented {
    package var titleContains: String?
    package var titlePattern: String?
    package var payee: String?
    package var onBankTitle: Bool?
    package var direction: Unchecked<Direction>?
    @Inline package var account = AccountReference()
    package var minAmount: Unchecked<Amount>?
    package var maxAmount: Unchecked<Amount>?

    package init() {}

    package static var documentation: Documentation {
        Documentation("RuleMatchInput", "What a rule matches. All that is given must hold.", Documentation.ruleMatch)
    }
}

package struct RuleChangeFields: Codable, Documented {
    @Inline package var category = CategoryReference()
    package var title: String?
    package var addTags: [String]?

    package init() {}

    package static var documentation: Documentation {
        Documentation("RuleChangeInput", "What a rule does.", Documentation.ruleChange)
    }
}

package struct RuleCreation: Codable, Documented {
    package var match: RuleMatchFields
    package var set: RuleChangeFields
    package var position: Int?
    package var id: Unchecked<RecordID>?

    package init(match: RuleMatchFields, set: RuleChangeFields) {
        self.match = match
        self.set = set
    }

    package static var documentation: Documentation {
        Documentation([
            "match": "What it matches.", "set": "What it does.", "id": Documentation.newID,
            "position": "Its place among the rules, from 0; last by default.",
        ])
    }
}

package struct RuleExample: Codable, Documented {
    var transactionId: Unchecked<RecordID>
    @Inline var category: CategoryReference

    package init(transaction: RecordID, category: CategoryReference) {
        transactionId = Unchecked(transaction)
        self.category = category
    }

    package static var documentation: Documentation {
        Documentation([
            "transactionId": "The transaction whose payee the rule is for.",
            "categoryId": "The transaction's own by default. Otherwise the transaction is put in it too.",
        ])
    }
}

package struct RuleExampleResult: Codable, Documented {
    package let rule: RuleView
    package let updated: Int

    package static var documentation: Documentation {
        Documentation(["rule": "The payee's rule.", "updated": "How many uncategorised transactions it has filed."])
    }
}

package struct RuleUpdate: Decodable, Documented {
    var id: Unchecked<RecordID>
    var match: RuleMatchFields?
    var set: RuleChangeFields?
    var position: Int?

    package static var documentation: Documentation {
        Documentation([
            "id": "The rule to change.", "match": "Replaces what it matches, whole.",
            "set": "Replaces what it does, whole.", "position": "Its new place among the rules, from 0.",
        ])
    }
}

package struct RuleApplication: Codable, WritePlan {
    package var filter: Filter?
    package var dryRun: Bool?

    package init() {}

    package var subject: String? { nil }
}

package struct RulePreviewParams: Codable, Documented {
    package var match: RuleMatchFields
    package var set: RuleChangeFields
    package var limit: Int?

    package init(match: RuleMatchFields, set: RuleChangeFields) {
        self.match = match
        self.set = set
    }

    package static var documentation: Documentation {
        Documentation(["match": "What the rule would match.", "set": "What it would do."])
    }
}

package struct RulePreviewRow: QueryRow, Documented {
    package let id: RecordID
    package let before: TransactionView
    package let after: TransactionView

    package var rowID: String { id.text }

    package static var documentation: Documentation {
        Documentation(
            "RulePreviewRow", "A transaction that a rule would change.",
            ["id": "The transaction's id.", "before": "As it is.", "after": "As it would be, but for its version."])
    }
}

package struct RuleResult: Codable, Documented {
    package let rule: RuleView

    package static var documentation: Documentation { Documentation(["rule": "The rule."]) }
}

/// A rule as a front end sees it. Its `match` and `set` can be sent back as they are.
package struct RuleView: QueryRow, Documented {
    struct Match: Codable, Equatable, Documented {
        let titleContains: String?
        let titlePattern: String?
        let payee: String?
        let onBankTitle: Bool
        let direction: Direction?
        let accountId: RecordID?
        let minAmount: Amount?
        let maxAmount: Amount?

        static var documentation: Documentation {
            Documentation("RuleMatch", "What a rule matches. All that is not null must hold.", Documentation.ruleMatch)
        }
    }

    struct Change: Codable, Equatable, Documented {
        let categoryId: RecordID?
        let categoryName: String?
        let title: String?
        let addTags: [String]

        static var documentation: Documentation {
            Documentation("RuleChange", "What a rule does.", Documentation.ruleChange)
        }
    }

    package let id: RecordID
    package let position: Int
    let match: Match
    let set: Change
    package let description: String

    init(_ rule: ImportRule, position: Int, in catalog: Catalog) {
        id = rule.id
        self.position = position
        description = rule.description(in: catalog)
        match = Match(
            titleContains: rule.match.titleContains, titlePattern: rule.match.titlePattern,
            payee: rule.match.payee, onBankTitle: rule.match.onBankTitle,
            direction: rule.match.direction, accountId: rule.match.accountID,
            minAmount: rule.match.minAmount.map(Amount.init(faceValue:)),
            maxAmount: rule.match.maxAmount.map(Amount.init(faceValue:)))
        set = Change(
            categoryId: rule.change.categoryID, categoryName: rule.change.categoryID.flatMap(catalog.category)?.name,
            title: rule.change.title, addTags: rule.change.addTags)
    }

    package var rowID: String { id.text }

    package static var documentation: Documentation {
        Documentation(
            "Rule", "Categorises, renames and tags the transactions that it is the first rule to match.",
            [
                "id": "The rule's id.", "position": "Its place among the rules, from 0.", "match": "What it matches.",
                "set": "What it does.", "description": "Both of those, in a person's words.",
            ])
    }
}
