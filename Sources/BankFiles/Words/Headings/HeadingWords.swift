/// The headings that banks give their columns. Each list has the likeliest first, English before other languages.
enum HeadingWords {
    struct Entry {
        let role: ColumnRole
        /// The heading's position in its role's list.
        let rank: Int
    }

    /// Every known heading, by its `WordSet.key`. One that is listed twice keeps its first entry.
    static let entries: [String: Entry] = {
        var entries: [String: Entry] = [:]
        for (role, list) in [dates, money, texts, details].joined() {
            for (rank, key) in WordSet(list).keys.enumerated() where entries[key] == nil {
                entries[key] = Entry(role: role, rank: rank)
            }
        }
        return entries
    }()

    private static let foreignStems = WordSet(
        "foreign, original, local, fremd, origine, ursprung, původní, utländsk, vreemde, orijinal, 外币, 外幣, 海外, 現地, 해외")

    /// Whether a heading is about the amount in another currency.
    static func isForeign(_ heading: String) -> Bool {
        foreignStems.occurs(in: heading)
    }

    /// These may head the holder's name as well as the other party's.
    static let bareNames = WordSet("name, naam, nimi, namn, navn")

    /// In a heading, three capitals may be any word, so only well-known codes and symbols count.
    static func isCurrency(_ word: String) -> Bool {
        word.first?.isCurrencySymbol == true || currencies.contains(word)
    }

    private static let currencies = WordSet(
        """
        EUR, euro, euros, euroa, USD, GBP, CHF, JPY, CNY, CAD, AUD, NZD, SEK, NOK, DKK, ISK, PLN, CZK, HUF, RON, BGN, TRY,
        RUB, UAH, INR, SGD, HKD, KRW, BRL, MXN, ZAR, ILS, AED, SAR, KWD, BHD, THB, MYR, IDR, PHP, TWD, kr, TL, руб, грн,
        元, 円, 원
        """)
}
