extension Pattern {
    /// Some text that every match of a pattern holds, case and accents aside. It may be empty.
    ///
    /// It is the longest run of ASCII letters, digits and spaces outside all groups, such as `Shell ` for
    /// `^(POS )?Shell #\d+`. Reading stops at anything that is hard to find the end of, such as a set in brackets.
    package static func requiredText(of source: String) -> String {
        // A flag can change what a space means.
        guard !source.replacing("(?:", with: "").contains("(?") else { return "" }
        var rest = Substring(source).unicodeScalars
        var runs = [""]
        var depth = 0
        reading: while let next = rest.popFirst() {
            switch next {
            case "a"..."z", "A"..."Z", "0"..."9", " ":
                if depth == 0 { runs[runs.count - 1].unicodeScalars.append(next) }
                continue
            case "(": depth += 1
            case ")": depth -= 1
            case "|": if depth == 0 { return "" }
            case "[": break reading
            case "\\":
                guard let escaped = rest.popFirst(), shortEscapes.contains(escaped) else {
                    // An escape may stand for nothing, as `\Q\E` does, and pass a quantifier on to the last character.
                    _ = runs[runs.count - 1].popLast()
                    break reading
                }
            case "{":
                _ = runs[runs.count - 1].popLast()
                rest = rest.drop { $0 != "}" }
            default:
                // A quantifier may make the last character optional, and an accent combines with it.
                if next == "?" || next == "*" || !next.isASCII { _ = runs[runs.count - 1].popLast() }
            }
            runs.append("")
        }
        // What was not read may hold an alternative to all that was.
        guard !rest.contains("|") else { return "" }
        return runs.max { $0.count < $1.count } ?? ""
    }

    /// What can follow a backslash and take nothing more after it.
    private static let shortEscapes = Set(#"dDsSwWbB\.*+?#^$|()[]{}/- "#.unicodeScalars)
}
