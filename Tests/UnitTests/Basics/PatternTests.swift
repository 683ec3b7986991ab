import Basics
import Testing

@Suite struct PatternTests {
    @Test(arguments: [
        (#"^(SQ \*|POS )?Rossi Park #\d+"#, "Rossi Park "), ("Bäckerei", "ckerei"), ("colou?r", "colo"),
        ("tea|coffee", ""),
        ("shop [0-9]+ north side", "shop "), ("a{10,200}bc", "bc"), ("(?x)t e a", ""),
    ])
    func findsTheTextThatEveryMatchHolds(source: String, text: String) {
        #expect(Pattern.requiredText(of: source) == text)
    }

    @Test(arguments: [
        ("café", "CAFE 12", true), ("cafe", "Café", true), ("caf[éè]", "cafe", true), ("caf[^é]", "cafe", false),
        ("[À-ÿ]", "abc", false), ("[À-ÿ]", "thé", true), ("[À-ÿ]", "the\u{301}", true), ("[A\u{300}-ÿ]", "abc", false),
        ("[a-z]{4}", "café", true), ("é-é", "e-e", true), (#"\é"#, "e", true), (#"\[é-é"#, "[e-e", true),
        (#"\Q[é-\Eé"#, "[e-e", true), (#"\u00e9"#, "é", true), (#"\u00e9"#, "e", false),
        ("^[^À-ÿ]+$", "café", false), ("^[^À-ÿ]+$", "abc", true), ("caf(?![é-ë])", "café", false),
        ("caf[^e]", "café", false), ("caf[-é]", "cafe", true), ("caf[é-]", "cafe", true), ("é[а-я]", "eж", true),
    ])
    func accentsAreIgnoredInLettersButNotInRanges(source: String, text: String, matches: Bool) throws {
        let pattern = try Pattern(source, matchesWhole: false, ignoring: .all)
        #expect(try pattern.matches(text, within: Pattern.Budget()) == matches)
    }
}
