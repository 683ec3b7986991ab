import Basics

extension String {
    /// As one word of a command that a person can paste into their shell.
    var asShellWord: String {
        let text = withoutControlCharacters
        let isPlain = !text.isEmpty && text.utf8.allSatisfy { $0.isLetter || $0.isDigit || "-.:_/".utf8.contains($0) }
        return isPlain ? text : "'" + text.unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }
}
