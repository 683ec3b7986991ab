import Basics

/// The rules in order, ready to try on many transactions.
package final class RuleSet {
    private struct PatternTry: Hashable {
        let rule: Int
        let text: String
    }

    private static let mostTriesKept = 20_000

    package let rules: [ImportRule]
    private let searches: [TextSearch?]
    private let patterns: [Pattern?]
    private let payeeKeys: [String?]
    private let titleIndex: RuleIndex
    private let bankTitleIndex: RuleIndex
    private let budget = Pattern.Budget()
    private var payees = PayeeCache()
    /// Most titles come again and again, and a pattern is slow.
    private var patternOutcomes: [PatternTry: Bool] = [:]

    package init(_ rules: [ImportRule]) throws {
        self.rules = rules
        searches = rules.map { rule in rule.match.titleContains.map { TextSearch(for: $0) } }
        payeeKeys = rules.map { $0.match.payee.map(Payee.key(ofName:)) }
        patterns = try rules.map { rule in
            try Problems.check("titlePattern") { try rule.match.titlePattern.map(RuleSet.pattern) }
        }
        titleIndex = RuleIndex(rules) { !$0.match.onBankTitle }
        bankTitleIndex = RuleIndex(rules) { $0.match.onBankTitle }
    }

    static func pattern(_ source: String) throws -> Pattern {
        try Pattern(source, matchesWhole: false, ignoring: .all)
    }

    /// The index of the first rule that matches.
    package func firstMatch(title: String, bankTitle: String?, amount: Int64, in account: Account) throws -> Int? {
        let bankTitle = bankTitle ?? title
        var candidates: [Int] = []
        titleIndex.addCandidates(for: title, payeeKey: { payees.payee(of: title).key }, to: &candidates)
        bankTitleIndex.addCandidates(for: bankTitle, payeeKey: { payees.payee(of: bankTitle).key }, to: &candidates)
        candidates.sort()
        return try candidates.first { index in
            try matches(
                rule: index, text: rules[index].match.onBankTitle ? bankTitle : title, amount: amount, in: account)
        }
    }

    private func matches(rule index: Int, text: String, amount: Int64, in account: Account) throws -> Bool {
        let match = rules[index].match
        let faceValue = Int128(amount.magnitude) * Int128(account.currency.faceScale)
        if let wanted = match.direction, wanted != Direction(ofSigned: amount) { return false }
        if let wanted = match.accountID, wanted != account.id { return false }
        if let least = match.minAmount, faceValue < least { return false }
        if let most = match.maxAmount, faceValue > most { return false }
        if let search = searches[index], !search.isFound(in: text) { return false }
        if let key = payeeKeys[index], key != payees.payee(of: text).key { return false }
        return try matchesPattern(PatternTry(rule: index, text: text))
    }

    private func matchesPattern(_ attempt: PatternTry) throws -> Bool {
        guard let pattern = patterns[attempt.rule] else { return true }
        if let known = patternOutcomes[attempt] { return known }
        let outcome = try pattern.matches(attempt.text, within: budget)
        if patternOutcomes.count == RuleSet.mostTriesKept { patternOutcomes = [:] }
        patternOutcomes[attempt] = outcome
        return outcome
    }
}
