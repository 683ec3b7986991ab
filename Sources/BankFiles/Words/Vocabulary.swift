import Basics

/// The words that statements use, in English and the main European languages. The lists hold each word as its `key`.
enum Vocabulary {
    static func key(_ text: String) -> String { WordSet.key(text) }

    private static let debitWords = """
        d dr db dbit debit debet debito s soll af out outflow outgoing expense withdrawal belastung ausgabe ausgang \
        depense cargo gasto uscita dare addebito saida uit
        """.split(separator: " ")

    private static let creditWords = """
        c k cr crdt credit kredit credito h haben bij in inflow incoming income deposit gutschrift einnahme eingang \
        recette abono ingreso entrata avere accredito entrada
        """.split(separator: " ")

    private static let sidesByWord: [String: Side] = {
        var sides: [String: Side] = [:]
        for word in debitWords { sides[String(word)] = .debit }
        for word in creditWords { sides[String(word)] = .credit }
        return sides
    }()

    /// Longer cells are not looked up, because computing a key is slow.
    private static let maxSideWordBytes = 16

    /// The side that a cell such as "DR", "Haben" or "+" names. Nil if it names neither.
    static func side(namedBy cell: String) -> Side? {
        if cell == "+" { return .credit }
        if cell == "-" { return .debit }
        guard cell.utf8.count <= maxSideWordBytes else { return nil }
        return sidesByWord[key(cell)]
    }

    private static let unsettledWords = """
        pending processing authorised authorized authorisation authorization reserved scheduled declined denied failed reverted cancelled \
        canceled rejected vorgemerkt umsatzvorgemerkt offen ausstehend enattente encours pendiente pendente inattesa inbehandeling \
        gereserveerd reserverat reservert reserveret venter prel blokada noncontabilizzato slettet memo
        """.split(separator: " ")

    private static let balancePhrases = """
        openingbalance closingbalance beginningbalance endingbalance startingbalance previousbalance balancebroughtforward \
        balancecarriedforward broughtforward carriedforward balanceforward anfangssaldo endsaldo schlusssaldo anfangsbestand endbestand \
        alterkontostand neuerkontostand soldeinitial soldefinal anciensolde nouveausolde saldoinicial saldofinal saldoanterior \
        saldoiniziale soldeau beginsaldo eindsaldo
        """.split(separator: " ")

    private static let minBalancePhraseBytes = 7

    /// A quick test that rules out most titles before the slow `key` is computed. It slides a window of four bytes,
    /// packed into an integer, along the text.
    private static func hasBalanceStem(_ text: String) -> Bool {
        var window: UInt32 = 0
        return text.utf8.contains { byte in
            window = window << 8 | UInt32(byte.lowercased)
            return balanceStems.contains(window)
        }
    }

    /// Every balance phrase contains one of these.
    private static let balanceStems: [UInt32] = ["lanc", "aldo", "olde", "tand", "ward"].map {
        $0.utf8.reduce(0) { $0 << 8 | UInt32($1) }
    }

    /// What may stand between a balance phrase and its date, as in "Closing balance as of 31 March".
    private static let linksToDate: Set<Substring> = ["", "asof", "asat", "on", "at", "au", "am", "per", "al", "vom"]

    private static let totalWords =
        "total subtotal grandtotal sum gesamt zwischensumme totaal somme totale razem yhteensa ialt balance saldo solde kontostand"
        .split(separator: " ")

    /// Whether a status, or the word in place of a date, says that the money has not moved.
    static func isUnsettled(_ cell: String) -> Bool {
        !cell.isEmpty && unsettledWords.contains(key(cell)[...])
    }

    /// Whether the text of a dated row says that it is a balance. "Total" is not enough: that is also a petrol station.
    static func isBalance(_ cell: String) -> Bool {
        guard cell.utf8.count >= minBalancePhraseBytes, hasBalanceStem(cell) else { return false }
        let key = key(cell)
        return balancePhrases.contains { phrase in
            guard key.hasPrefix(phrase) else { return false }
            let beforeDate = key.dropFirst(phrase.count).prefix { !$0.isNumber }
            return linksToDate.contains(beforeDate)
        }
    }

    /// Whether a title is that of paying off a card, which on the card's own statement is money in.
    static func isCardPayment(_ cell: String) -> Bool {
        let key = key(cell)
        return key.contains("payment") && (key.contains("thankyou") || key.contains("received"))
    }

    /// Whether a cell of a row without a date marks the row as a total or a balance.
    static func isSummary(_ cell: String) -> Bool {
        !cell.isEmpty && (totalWords + balancePhrases).contains(where: key(cell).hasPrefix)
    }
}
