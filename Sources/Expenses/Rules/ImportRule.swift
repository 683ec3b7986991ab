import Basics

/// Says what to do with the transactions that it matches.
package struct ImportRule: Equatable, Sendable {
    /// Every part that is set must hold.
    package struct Match: Equatable, Sendable {
        package var titleContains: String?
        package var titlePattern: String?
        package var direction: Direction?
        package var accountID: RecordID?
        /// Face values: see `Currency.faceScale`.
        package var minAmount: Int64?
        package var maxAmount: Int64?
    }

    package struct Change: Equatable, Sendable {
        package var categoryID: RecordID?
        package var title: String?
        package var addTags: [String] = []
    }

    package var id: RecordID
    package var match = Match()
    package var change = Change()

    package init(id: RecordID) {
        self.id = id
    }
}

/// The rules in order, ready to try on many transactions.
package struct RuleSet {
    package let rules: [ImportRule]
    private let searches: [TextSearch?]
    private let patterns: [Pattern?]
    private let budget = Pattern.Budget()

    init(_ rules: [ImportRule]) throws {
        self.rules = rules
        searches = rules.map { $0.match.titleContains.map(TextSearch.init) }
        patterns = try rules.map { rule in
            try Problems.check("titlePattern") { try rule.match.titlePattern.map(RuleSet.pattern) }
        }
    }

    static func pattern(_ source: String) throws -> Pattern {
        try Pattern(Folding.accents.apply(to: source), matchesWhole: false, ignoresCase: true)
    }

    /// The index of the first rule that matches.
    package func firstMatch(title: String, amount: Int64, in account: Account) throws -> Int? {
        let face = Int128(amount.magnitude) * Int128(account.currency.faceScale)
        return try rules.indices.first { index in
            let match = rules[index].match
            return try match.direction ?? Direction(ofSigned: amount) == Direction(ofSigned: amount)
                && match.accountID ?? account.id == account.id
                && face >= match.minAmount ?? 0 && face <= match.maxAmount ?? .max
                && searches[index]?.isFound(in: title) != false
                && patterns[index]?.matches(Folding.accents.apply(to: title), within: budget) != false
        }
    }
}
