import Basics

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
