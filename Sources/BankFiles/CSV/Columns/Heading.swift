import Basics

/// What a column is for.
enum ColumnRole {
    case purchaseDate, date, bookingDate, valueDate
    case amount, debit, credit, direction, balance, fee, currency
    case payee, payer, description, memo, kind, category, id, status
    /// A known heading that import has no use for, such as "IBAN".
    case other

    /// In order of preference for a transaction's date.
    static let dates: [ColumnRole] = [.purchaseDate, .date, .bookingDate, .valueDate]
    static let amounts: [ColumnRole] = [.amount, .debit, .credit]
}

/// A header cell, looked up in the vocabulary regardless of case, accents, punctuation and any currency in it.
///
/// "Betrag (EUR)" has the key "betrageur", the role `.amount` and the currency mark "EUR".
struct Heading {
    private static let maxLength = 200
    /// The words that join a heading to its currency, as in "Montant en EUR".
    private static let prepositions = ["in", "en", "i"]

    let key: String
    /// Nil if the heading is not recognized.
    let role: ColumnRole?
    /// Lower is likelier, among headings of one role.
    let rank: Int
    let currencyMark: String?

    init(_ cell: String) {
        let text = cell.cut(to: Heading.maxLength)
        let words = text.split { !$0.isLetter && !$0.isNumber && !$0.isCurrencySymbol }.map(String.init)
        key = Vocabulary.key(text)
        currencyMark = words.count > 1 ? words.last(where: Vocabulary.isCurrency) : nil

        let withoutCurrency = Heading.removing(currencyMark, from: words).joined()
        let entry = Heading.lookUp(text, key: key, withoutCurrency: withoutCurrency)
        role = entry?.role
        rank = entry?.rank ?? .max
    }

    private static func removing(_ currencyMark: String?, from words: [String]) -> [String] {
        guard let currencyMark else { return words }
        return words.filter { $0 != currencyMark && !prepositions.contains($0.lowercased()) }
    }

    /// Tries the whole heading, then without its currency, without a part in brackets, and without a final number.
    private static func lookUp(_ text: String, key: String, withoutCurrency: String) -> Vocabulary.HeadingEntry? {
        if let entry = Vocabulary.headings[key] { return entry }
        if let entry = Vocabulary.headings[Vocabulary.key(withoutCurrency)] { return entry }
        // Checked before brackets are dropped, so that "Amount (foreign)" is not taken for the amount.
        if Vocabulary.isForeign(key) { return Vocabulary.HeadingEntry(role: .other, rank: 0) }

        let beforeBrackets = String(text.prefix { $0 != "(" && $0 != "[" })
        if let entry = Vocabulary.headings[Vocabulary.key(beforeBrackets)] { return entry }

        var withoutNumber = key
        while withoutNumber.last?.isNumber == true { withoutNumber.removeLast() }
        return Vocabulary.headings[withoutNumber]
    }
}
