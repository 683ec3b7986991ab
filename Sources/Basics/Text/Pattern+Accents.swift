import Foundation

extension Pattern {
    /// A pattern's source with the accents taken off its letters, to match text that has lost its own: `caf[éè]` becomes
    /// `caf[ee]`. The ends of a range stay as they are, since `[À-ÿ]` and `[A-y]` are different sets.
    static func withoutAccents(_ source: String) -> String {
        let characters = Array(source.precomposedStringWithCanonicalMapping)
        var result = ""
        var setDepth = 0
        var isEscaped = false
        // Between \Q and \E every character stands for itself.
        var isQuoted = false
        for (index, character) in characters.enumerated() {
            let neighbours = characters[max(0, index - 1)...].prefix(index == 0 ? 2 : 3)
            let endsRange = setDepth > 0 && !isQuoted && neighbours.contains("-")
            if character.isASCII || endsRange {
                result.append(character)
            } else {
                // The backslash of \é does nothing, but that of \e would.
                if isEscaped, !isQuoted { result.removeLast() }
                result += Folding.accents.apply(to: String(character))
            }
            if isEscaped {
                isQuoted = character == "Q" || (isQuoted && character != "E")
            } else if !isQuoted, character == "[" {
                setDepth += 1
            } else if !isQuoted, character == "]" {
                setDepth = max(0, setDepth - 1)
            }
            isEscaped = !isEscaped && character == "\\"
        }
        return result
    }
}
