import Basics

/// What a column is for.
enum ColumnRole {
    case purchaseDate, date, bookingDate, valueDate
    case amount, debit, credit, direction, balance, fee, currency
    case payee, payer, description, memo, kind, category, id, status
    /// Known to be none of the others.
    case other
}

/// A header cell, reduced so that case, accents, punctuation and a currency in it do not matter.
struct Heading {
    let key: String
    let role: ColumnRole?
    /// Lower is likelier, among headings of one role.
    let rank: Int
    /// As in "Amount (EUR)".
    let currencyMark: String?

    init(_ text: String) {
        let words = text.cut(to: 200).split { !$0.isLetter && !$0.isNumber && !$0.isCurrencySymbol }.map(String.init)
        key = Vocabulary.key(text.cut(to: 200))
        currencyMark =
            words.count > 1
            ? words.last { $0.count > 1 || $0.first?.isLetter == false ? Vocabulary.isCurrency($0) : false } : nil
        let bare = Vocabulary.key(
            words.filter { [currencyMark] in
                $0 != currencyMark && (currencyMark == nil || !["in", "en", "i"].contains($0.lowercased()))
            }.joined())
        let outside = Vocabulary.key(String(text.cut(to: 200).prefix { $0 != "(" && $0 != "[" }))
        let entry =
            Vocabulary.headings[key] ?? Vocabulary.headings[bare]
            ?? (Vocabulary.isForeign(key) ? (.other, 0) : Vocabulary.headings[outside])
            ?? Vocabulary.headings[String(key.reversed().drop(while: \.isNumber).reversed())]
        role = entry?.role
        rank = entry?.rank ?? .max
    }
}
