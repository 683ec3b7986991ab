import Testing

/// A matcher that accepted too much would let the page go stale unnoticed.
@Suite struct ExampleMatcherTests {
    @Test(arguments: [
        (#"{"a": 1}"#, #"{"a": 1, "b": 2}"#, true),
        (#"{"a": "…"}"#, #"{"a": [null]}"#, true),
        (#"["<x>", "<x>"]"#, "[7, 7]", true),
        (#"["<x>", "<x>"]"#, "[7, 8]", false),
        (#"{"a": "…"}"#, "{}", false),
        (#"{"a": null}"#, "{}", false),
        (#"{"a": [{"b": "1"}]}"#, #"{"a": [{"b": 1}]}"#, false),
        ("[1]", "[1, 2]", false),
        ("{}", "null", false),
    ])
    func acceptsOnlyWhatIsShown(shown: String, actual: String, matches: Bool) throws {
        var matcher = ExampleMatcher()

        let differences = try matcher.differences(shown: JSON(parsing: shown), actual: JSON(parsing: actual))

        #expect(differences.isEmpty == matches)
    }
}
