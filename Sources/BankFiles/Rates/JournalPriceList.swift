import Basics

/// The `P` lines of a ledger or hledger journal. All else in it is passed over, but for what says how to read them.
///
///     decimal-mark ,
///     P 2026-03-02 EUR 1,0872 USD
///     P 2026/03/03 16:00:00 € $1,09
struct JournalPriceList {
    /// Their commodities are as the journal writes them.
    private var found = Quotes()
    private var hasPrices = false
    private var declaredMark: DecimalMark?
    /// What each commodity's prices and declarations show of its decimal mark.
    private var marks: [String: DecimalMarkDetector] = [:]
    private var defaultYear: Substring?
    private var defaultCommodity: String?

    /// Nil if the file has no prices.
    init?(_ text: TextSource) throws {
        var stream = text.stream()
        var isInComment = false
        while let (line, number) = try stream.nextLine() {
            var words = JournalWords(line)
            guard let directive = words.directive() else { continue }
            if isInComment {
                isInComment = directive != "end"
            } else if directive == "comment" || directive == "test" {
                isInComment = true
            } else {
                try read(directive, words, line: number)
            }
        }
        guard hasPrices else { return nil }
    }

    private mutating func read(_ directive: Substring, _ words: JournalWords, line: Int) throws {
        var words = words
        switch directive {
        case "P": try readPrice(words, line: line)
        case "decimal-mark": declaredMark = words.next().flatMap { DecimalMark(rawValue: String($0)) }
        case "Y", "year": defaultYear = words.next()
        case "apply": if words.next() == "year" { defaultYear = words.next() }
        case "commodity", "format", "D":
            guard let sample = words.amount() else { return }
            // In a declaration, the last mark is the decimal one.
            if let last = sample.number.last(where: ".,".contains), let shown = AmountText("0\(last)0") {
                marks[sample.commodity, default: DecimalMarkDetector()].add(shown)
            }
            if directive == "D" { defaultCommodity = sample.commodity }
        case "include", "!include":
            if found.warnings.isEmpty {
                found.warnings.append("The files that it includes were not read. Import each by itself.")
            }
        default: break
        }
    }

    private mutating func readPrice(_ words: JournalWords, line: Int) throws {
        var words = words
        guard var date = words.next().map(String.init), date.first?.isNumber == true else { return }
        hasPrices = true
        if let defaultYear, let separator = date.first(where: { !$0.isNumber }),
            date.count(where: { !$0.isNumber }) == 1
        {
            date = "\(defaultYear)\(separator)\(date)"
        }
        words.skipTime()
        guard let base = words.commodity() else { return found.refuse(line: line, "is a price of nothing") }
        // Shares and funds have prices too.
        guard CurrencyMarks.isMark(base) || CurrencyMarks.isMark(base.uppercased()) else { return }
        guard let price = words.amount(), let number = AmountText(price.number),
            let quote = price.commodity.nilIfEmpty ?? defaultCommodity
        else {
            return found.refuse(line: line, "must be written P DATE CURRENCY PRICE, as in P 2026-03-02 EUR 1.09 USD")
        }
        marks[quote, default: DecimalMarkDetector()].add(number)
        try found.add(Quote(line: line, date: date, base: base, quote: quote, number: number, mark: declaredMark))
    }

    // MARK: Choosing

    /// The prices between the wanted currencies. One that has none with the home currency also brings those that link
    /// it to that through another.
    func quotes(of wanted: Set<String>, home: String) throws -> Quotes {
        let codes = try codes(among: wanted)
        let prices = found.all.compactMap { price -> Quote? in
            guard let base = codes[price.base], let quote = codes[price.quote] else { return nil }
            var price = price
            price.mark = price.mark ?? mark(of: price)
            (price.base, price.quote) = (base, quote)
            return price
        }
        let pairs = Set(prices.map { Set([$0.base, $0.quote]) })
        var taken = pairs.filter { $0.isSubset(of: wanted) }
        for code in wanted where code != home && !pairs.contains([code, home]) {
            for between in Set(codes.values) where pairs.contains([code, between]) && pairs.contains([between, home]) {
                taken.formUnion([[code, between], [between, home]])
            }
        }
        var quotes = found
        quotes.all = prices.filter { taken.contains([$0.base, $0.quote]) }
        for price in quotes.all { quotes.dateOrders.add(price.date) }
        return quotes
    }

    /// Both programs read `1.234` as a fraction, but they disagree on `1,234`.
    private func mark(of price: Quote) -> DecimalMark? {
        price.number.certainMark ?? marks[price.quote]?.winner ?? (price.number.original.contains(".") ? .point : nil)
    }

    /// The ISO code of each commodity that is a currency. A symbol such as `$` is the one wanted currency that it can
    /// mean, among those that the journal does not name by their codes.
    private func codes(among wanted: Set<String>) throws -> [String: String] {
        let commodities = Set(found.all.map(\.base)).union(found.all.map(\.quote))
        var codes: [String: String] = [:]
        for commodity in commodities {
            codes[commodity] = wanted.contains(commodity) ? commodity : (try? Currency.standard(commodity))?.code
        }
        let spelledOut = Set(codes.values)
        for symbol in commodities.subtracting(codes.keys).sorted() {
            let meanings = CurrencyMarks.codes(for: symbol)
            let candidates =
                meanings.count == 1 ? meanings : meanings.filter { wanted.contains($0) && !spelledOut.contains($0) }
            guard candidates.count <= 1 else {
                let line = found.all.first { $0.base == symbol || $0.quote == symbol }?.line
                let reason =
                    "has \(symbol.quoted), which could be \(candidates.joined(separator: " or ")); write its code"
                throw Failure(problems: [Problem(line: line, reason: reason, code: .ambiguous)])
            }
            codes[symbol] = candidates.first
        }
        return codes
    }
}
