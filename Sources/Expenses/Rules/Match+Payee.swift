import Basics

extension ImportRule.Match {
    /// A shorter name, such as "BP", would be found inside other words.
    private static let shortestPlainName = 5

    /// Matches the payee that these texts of a bank share. It is by plain text where that will do, since people can read
    /// and correct that.
    init(payeeOf texts: [String]) {
        self.init()
        onBankTitle = true
        let name = Payee(texts.first ?? "").name
        let search = TextSearch(for: name)
        let parts = name.split { !$0.isLetter && !$0.isNumber }
        // A script without spaces has no word boundaries to look for.
        let isDistinct = name.count >= Self.shortestPlainName || !name.allSatisfy(\.isASCII)
        let pattern = #"(^|[\W_])"# + parts.joined(separator: #"[\W_]*"#) + #"($|[\W\d_])"#
        if (isDistinct && texts.allSatisfy(search.isFound)) || parts.isEmpty
            || pattern.unicodeScalars.count > TextLimit.title
        {
            titleContains = name
        } else {
            titlePattern = pattern
        }
    }
}
