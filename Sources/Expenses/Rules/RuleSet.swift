import Basics

/// The rules in order, ready to try on many transactions.
package struct RuleSet {
    package let rules: [ImportRule]
    private let searches: [TextSearch?]
    private let patterns: [Pattern?]
    private let payeeKeys: [String?]
    private let budget = Pattern.Budget()

    package init(_ rules: [ImportRule]) throws {
        self.rules = rules
        searches = rules.map { rule in rule.match.titleContains.map { TextSearch(for: $0) } }
        payeeKeys = rules.map { $0.match.payee.map(Payee.key(ofName:)) }
        patterns = try rules.map { rule in
            try Problems.check("titlePattern") { try rule.match.titlePattern.map(RuleSet.pattern) }
        }
    }

    static func pattern(_ source: String) throws -> Pattern {
        try Pattern(source, matchesWhole: false, ignoring: .all)
    }

    /// The index of the first rule that matches.
    package func firstMatch(title: String, bankTitle: String?, amount: Int64, in account: Account) throws -> Int? {
        let direction = Direction(ofSigned: amount)
        let faceValue = Int128(amount.magnitude) * Int128(account.currency.faceScale)
        // Finding a payee is slow, so it is done once, and only if a rule asks.
        lazy var payeeOfTitle = Payee(title).key
        lazy var payeeOfBankTitle = Payee(bankTitle ?? title).key
        return try rules.indices.first { index in
            let match = rules[index].match
            if let wanted = match.direction, wanted != direction { return false }
            if let wanted = match.accountID, wanted != account.id { return false }
            if let least = match.minAmount, faceValue < least { return false }
            if let most = match.maxAmount, faceValue > most { return false }
            let text = match.onBankTitle ? bankTitle ?? title : title
            if let search = searches[index], !search.isFound(in: text) { return false }
            if let key = payeeKeys[index], key != (match.onBankTitle ? payeeOfBankTitle : payeeOfTitle) { return false }
            return try patterns[index]?.matches(text, within: budget) ?? true
        }
    }
}
