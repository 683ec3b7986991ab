import Basics

extension ImportRule.Match {
    /// Matches the payee that these texts of a bank share.
    ///
    /// It is by plain text where that will do, since people can read and correct that. But one word needs a pattern, or
    /// "Shell" would take "Seashell" and "Shell Beach Inn".
    init(payeeOf texts: [String]) throws {
        self.init()
        onBankTitle = true
        let name = Payee(texts.first ?? "").name
        let words = name.split { !$0.isLetter && !$0.isNumber }
        let wholeWords = #"(^|[\W_])"# + words.joined(separator: #"[\W_]*"#)
        let beforeNumber = wholeWords + #"[\W_]*($|\d)"#
        // A script without capitals may have no spaces either, and so no word boundaries to look for.
        let canUsePattern = name.contains(where: \.isCased) && beforeNumber.unicodeScalars.count <= TextLimit.title
        let isDistinct = words.count > 1 && texts.allSatisfy(TextSearch(for: name).isFound)
        guard canUsePattern, !isDistinct else {
            titleContains = name
            return
        }
        titlePattern = beforeNumber
        if try !texts.allSatisfy(isMet) { titlePattern = wholeWords + #"($|[\W\d_])"# }
    }

    /// Whether it matches every row that has this text, whatever its account, direction and amount.
    func isMet(by text: String) throws -> Bool {
        guard accountID == nil, direction == nil, minAmount == nil, maxAmount == nil else { return false }
        if let titleContains, !TextSearch(for: titleContains).isFound(in: text) { return false }
        return try titlePattern.map { try RuleSet.pattern($0).matches(text, within: Pattern.Budget()) } ?? true
    }
}
