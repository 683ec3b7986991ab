import Basics

extension ImportRule {
    /// Such as `title has "market", money out → Food:Groceries, #weekly`.
    func description(in catalog: Catalog) -> String {
        let text = match.onBankTitle ? "bank's text" : "title"
        let conditions: [String?] = [
            match.payee.map { "payee is \($0.quoted)" },
            match.titleContains.map { "\(text) has \($0.quoted)" },
            match.titlePattern.map { "\(text) matches \($0.quoted)" },
            match.direction.map { "money \($0.text)" },
            match.accountID.map { "in \(catalog.account($0).name)" },
            match.minAmount.map { "at least \(Amount(faceValue: $0))" },
            match.maxAmount.map { "at most \(Amount(faceValue: $0))" },
        ]
        let effects: [String?] = [
            change.categoryID.flatMap(catalog.category).map(catalog.path), change.title.map { "titled \($0.quoted)" },
        ]
        let subject = conditions.compactMap { $0 }.joined(separator: ", ")
        let outcome = (effects.compactMap { $0 } + change.addTags.map { "#" + $0 }).joined(separator: ", ")
        return "\(subject.nilIfEmpty ?? "anything") → \(outcome.nilIfEmpty ?? "no change")"
    }
}
