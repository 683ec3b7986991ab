import Basics
import Testing

@testable import Expenses

@Suite struct RuleSetTests {
    private static let titles = [
        "SHELL #123", "Shel", "Café Lisboa", "CAFE\u{301}", "colour", "color", "ab", "b", "Straße 9", "STRASSE", "ﬁsh",
        "",
        "ＡＢ", "tea  room", "İstanbul", "KELVIN \u{212A}m",
    ]

    /// The index only rules out, so a rule must match wherever its pattern alone does.
    @Test(arguments: [
        #"^Shell #\d+"#, "shell?", "colou?r", "colou*r", "colou{0}r", "cafe", "café", "cafe\u{301}", "tea|ab",
        "(?x)t e a",
        #"\bab\b"#, ".*lisboa$", "strasse", "straße", "fish", "a?b", "tea +room", "istanbul", "km", "ab",
        #"^(SQ \*|POS )?Shell"#, "(colour)?b", "(?:caf|te)(e|a) ", "x{0}ab{1,100}", #"\x61b"#, "[xa]b", "tea[ ]|b",
        #"\Qab\E"#, #"zz\||b"#, #"zz\(|b"#, #"abc\Q\E?"#,
    ])
    func aPatternMatchesTheSameTitlesInARule(source: String) throws {
        let pattern = try Pattern(source, matchesWhole: false, ignoring: .all)
        var rule = ImportRule(id: RecordID())
        rule.match.titlePattern = source
        let rules = try RuleSet([rule])
        for title in Self.titles {
            let expected = try pattern.matches(title, within: Pattern.Budget())
            #expect(try (firstMatch(of: rules, title) != nil) == expected, "\(title)")
        }
    }

    @Test func theIndexOffersOnlyTheRulesWhoseTextIsInTheTitle() {
        let rules = (100..<300).map { number in
            var rule = ImportRule(id: RecordID())
            if number % 2 == 0 { rule.match.titleContains = "shop \(number)" }
            if number % 2 == 1 { rule.match.titlePattern = "^shop \(number)" }
            return rule
        }
        var candidates: [Int] = []
        RuleIndex(rules) { _ in true }.addCandidates(for: "SHOP 150, Shop 151", payeeKey: { "" }, to: &candidates)
        #expect(candidates.sorted() == [50, 51])
    }

    @Test func theEarliestRuleWinsWhereverItsTextIs() throws {
        let rules = ["lisboa", "l", "cafe"].map { text in
            var rule = ImportRule(id: RecordID())
            rule.match.titleContains = text
            return rule
        }
        let found = try ["Café Lisboa", "Café Lyon", "Café", "Tea"].map { try firstMatch(of: RuleSet(rules), $0) }
        #expect(found == [0, 1, 2, nil])
    }

    private func firstMatch(of rules: RuleSet, _ title: String) throws -> Int? {
        let account = try Account(id: RecordID(), name: "Main", currency: .standard("USD"))
        return try rules.firstMatch(title: title, bankTitle: nil, amount: -1, in: account)
    }
}
