import Basics

/// Spells users' text for each place in a journal. Neither ledger nor hledger has escapes, so whatever one of them
/// would act on in that place is replaced.
///
///     JournalText.payee("Bar | Grill; Leeds")   // Bar / Grill, Leeds
///     JournalText.plain("due: [2026-05-01]")    // due- (2026-05-01)
///     JournalText.tagName("trip: New York")     // trip-New-York
enum JournalText {
    /// Ledger reads no line of 4,096 bytes, and a character takes up to four.
    private static let charactersPerComment = 1000

    /// For hledger, a semicolon ends the description, and a bar ends the payee within it.
    static func payee(_ title: String) -> String {
        oneLine(title) { scalar in
            switch scalar {
            case ";": ","
            case "|": "/"
            default: scalar
            }
        }.nilIfEmpty ?? "_"
    }

    /// For a comment or one level of an account's name. A semicolon starts a comment and a colon a sub-account, and in
    /// a comment a colon or a bracket can make a tag, set a date or run an expression.
    static func plain(_ text: String) -> String {
        oneLine(text) { scalar in
            switch scalar {
            case ";": ","
            case ":": "-"
            case "[": "("
            case "]": ")"
            default: scalar
            }
        }
    }

    /// Notes as lines that fit in comments.
    static func commentLines(_ notes: String) -> [String] {
        notes.split(whereSeparator: \.isNewline).flatMap { line in
            let scalars = Array(plain(String(line)).unicodeScalars)
            return stride(from: 0, to: scalars.count, by: charactersPerComment).map { start in
                String(String.UnicodeScalarView(scalars[start...].prefix(charactersPerComment)))
            }
        }
    }

    /// In both programs a tag's name is one word, which a colon ends.
    static func tagName(_ tag: String) -> String {
        let words = oneLine(tag) { $0 == ":" ? " " : $0 }
        let name = String(String.UnicodeScalarView(words.unicodeScalars.map { $0 == " " ? "-" : $0 }))
        switch name.unicodeScalars.first {
        // At the start of a comment, newer versions of ledger skip a semicolon and read a date in a bracket.
        case ";", "[", nil: return "_" + name
        default: return name
        }
    }

    /// Ledger's limits count bytes. The cut falls between Unicode scalars.
    static func cut(_ text: String, toBytes limit: Int) -> String {
        guard text.utf8.count > limit else { return text }
        var bytes = 0
        let kept = text.unicodeScalars.prefix { scalar in
            bytes += UTF8.width(scalar)
            return bytes <= limit
        }
        return String(kept).trimmed
    }

    /// Words with single spaces between them, since two spaces end an account's name.
    private static func oneLine(_ text: String, replacing replace: (Unicode.Scalar) -> Unicode.Scalar) -> String {
        var line = String.UnicodeScalarView()
        for original in text.unicodeScalars {
            let scalar = replace(original)
            if !scalar.isControl, !scalar.properties.isWhitespace {
                line.append(scalar)
            } else if line.last != " " {
                line.append(" ")
            }
        }
        return String(line).trimmed
    }
}
