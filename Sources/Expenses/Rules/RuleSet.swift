import Basics

/// The rules in order, ready to try on many transactions.
package final class RuleSet {
    /// The parts of a rule's match that take work to prepare.
    private struct TextTests {
        let search: TextSearch?
        let pattern: Pattern?
        let payeeKey: String?

        init(_ match: ImportRule.Match) throws {
            search = match.titleContains.map { TextSearch(for: $0) }
            pattern = try Problems.check("titlePattern") { try match.titlePattern.map(RuleSet.pattern) }
            payeeKey = match.payee.map(Payee.key(ofName:))
        }
    }

    private struct PatternAttempt: Hashable {
        let rule: Int
        let text: String
    }

    private static let mostAttemptsKept = 20_000

    package let rules: [ImportRule]
    /// One for each rule.
    private let textTests: [TextTests]
    private let titleIndex: RuleIndex
    private let bankTitleIndex: RuleIndex
    private let budget = Pattern.Budget()
    private var payees = PayeeCache()
    /// Most titles come again and again, and a pattern is slow.
    private var patternOutcomes: [PatternAttempt: Bool] = [:]

    package init(_ rules: [ImportRule]) throws {
        self.rules = rules
        textTests = try rules.map { try TextTests($0.match) }
        titleIndex = RuleIndex(rules) { !$0.match.onBankTitle }
        bankTitleIndex = RuleIndex(rules) { $0.match.onBankTitle }
    }

    static func pattern(_ source: String) throws -> Pattern {
        try Pattern(source, matchesWhole: false, ignoring: .all)
    }

    func firstRule(title: String, bankTitle: String?, amount: Int64, in account: Account) throws -> ImportRule? {
        try firstMatch(title: title, bankTitle: bankTitle, amount: amount, in: account).map { rules[$0] }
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
        let faceValue = account.currency.faceValue(of: amount).magnitude
        if let wanted = match.direction, wanted != Direction(ofSigned: amount) { return false }
        if let wanted = match.accountID, wanted != account.id { return false }
        if let least = match.minAmount, faceValue < least { return false }
        if let most = match.maxAmount, faceValue > most { return false }
        if let search = textTests[index].search, !search.isFound(in: text) { return false }
        if let key = textTests[index].payeeKey, key != payees.payee(of: text).key { return false }
        return try matchesPattern(PatternAttempt(rule: index, text: text))
    }

    private func matchesPattern(_ attempt: PatternAttempt) throws -> Bool {
        guard let pattern = textTests[attempt.rule].pattern else { return true }
        if let known = patternOutcomes[attempt] { return known }
        let outcome = try pattern.matches(attempt.text, within: budget)
        if patternOutcomes.count == RuleSet.mostAttemptsKept { patternOutcomes = [:] }
        patternOutcomes[attempt] = outcome
        return outcome
    }
}
