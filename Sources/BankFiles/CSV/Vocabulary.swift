import Basics

/// The words of statements in English and the main European languages, each as its `key`.
enum Vocabulary {
    static func key(_ text: String) -> String {
        String(
            String.UnicodeScalarView(
                Folding.all.apply(to: text).unicodeScalars.filter {
                    $0.properties.isAlphabetic || ("0"..."9").contains($0)
                }))
    }

    private static let words: [(ColumnRole, String)] = [
        (
            .purchaseDate,
            """
            transactiondate transaktionsdag dateop datumdesbeginns createdon umsatztag \
            transdate txndate trandate purchasedate dateoftransaction starteddate operationdate created createdat \
            transaktionsdatum belegdatum kaufdatum umsatzvom umsatzdatum abschlussdatum dateoperation datedoperation datedeloperation \
            dateope datedetransaction datetransaction datedachat fechaoperacion fechadeoperacion fechadelaoperacion foperacion \
            fechadetransaccion dataoperazione dataoperacao datadaoperacao datadatransacao transactiedatum datumverrichting \
            transaksjonsdato transaktionsdato kopdatum ostopaiva dataoperacji datatransakcji datumprovedeni datumtransakce tranzakciodatuma
            """
        ),
        (.date, "date datum fecha data dato paivamaara paiva pvm day tag datetime dateandtime timestamp дата"),
        (
            .bookingDate,
            """
            bookingdate datumdesabschlusses finishedon \
            posteddate postdate postingdate dateposted bookdate entrydate completeddate clearingdate settlementdate \
            processdate processeddate buchungstag buchungsdatum buchung gebucht datecomptable datedecomptabilisation datecomptabilisation \
            fechacontable fcontable datacontabile dataregistrazione datalancamento datamov datamovimento boekdatum boekingsdatum \
            datumverrekening uitvoeringsdatum bokforingsdag bokforingsdatum bokfort bogfort bogforingsdato bokforingsdato kirjauspaiva \
            dataksiegowania datumzauctovani konyvelesdatuma
            """
        ),
        (
            .valueDate,
            """
            valuedate dateval \
            effectivedate wertstellung wertstellungstag wertstellungsdatum valuta valutadatum valutadag datevaleur datedevaleur \
            fechavalor fvalor datavaluta datavalor rentedatum rentedato arvopaiva datawaluty erteknap
            """
        ),
        (
            .amount,
            """
            amount amounttotal sourceamountafterfees netto \
            transactionamount billingamount netamount net amt signedamount value sum total cost price betrag umsatz buchungsbetrag \
            summe montant montantdeloperation somme importe monto cantidad importo ammontare valor montante bedrag transactiebedrag belopp \
            belob belop maara summa kwota kwotaoperacji kwotatransakcji castka zauctovanacastka objem osszeg tranzakcioosszege suma сумма
            """
        ),
        (
            .debit,
            """
            debit amountdebit montantdebit utfrakonto \
            debits debitamount withdrawal withdrawals withdrawalamount withdrawalamt paidout moneyout out outflow outgoing spent \
            expense expenses charge charges dr soll belastung ausgang ausgabe ausgaben lastschrift abbuchung auszahlung debiteuros depense \
            depenses sortie retrait cargo cargos debe debito gasto gastos addebiti addebito uscite dare saida af debet uit uttag ut \
            utavkonto haevet obciazenia obciazenie wydatki
            """
        ),
        (
            .credit,
            """
            credit amountcredit montantcredit \
            credits creditamount deposit deposits depositamount depositamt paidin moneyin in inflow incoming received income cr \
            haben gutschrift eingang einnahme einnahmen einzahlung crediteuros recette recettes entree depot abono abonos haber credito \
            ingreso ingresos accrediti accredito entrate avere entrada bij kredit insattning inn innpakonto indsat uznania uznanie wplywy
            """
        ),
        (
            .direction,
            """
            direction debitcredit creditdebit debitorcredit creditordebit creditdebitindicator debitcreditindicator indicator drcr crdr dc \
            cd inout sign sollhaben sollhabenkennzeichen sh richtung sens afbij debetcredit signo segno incomeexpense bevetelkiadas
            """
        ),
        (
            .balance,
            """
            balance runningbalance runningbal closingbalance availablebalance accountbalance saldo kontostand saldonachbuchung solde \
            saldonamutatie saldonatrn bokfortsaldo saldopooperacji zustatek egyenleg guthaben disponible
            """
        ),
        (.fee, "fee fees amountfee gebuhr gebuhren frais comision commissione"),
        (
            .currency,
            "currency ccy curr currencycode wahrung waehrung devise monnaie moneda divisa moeda munt valuutta waluta mena menauctu devizanem"
        ),
        (
            .payee,
            """
            title payee payeename merchant merchantname vendor counterparty counterpartyname partnername beneficiary recipient name \
            empfanger empfaenger zahlungsempfanger zahlungsempfangerin auftraggeberempfanger empfangerauftraggeber auftraggeberbegunstigter \
            begunstigterzahlungspflichtiger beguenstigterzahlungspflichtiger begunstigterauftraggeber namezahlungsbeteiligter begunstigter \
            handler titel beneficiaire tiers commercant beneficiario comercio esercente naamomschrijving naam naamtegenpartij tegenpartij \
            begunstigde handelaar mottagare modtager mottaker saaja saajamaksaja maksunsaaja kontrahent odbiorca nadawcaodbiorca \
            nazevprotiuctu partnerneve targetname operazione store shop
            """
        ),
        (.payer, "payer payername sender zahlungspflichtiger auftraggeber maksaja"),
        (
            .description,
            """
            description transactiondescription transactiondetails narrative narration particulars desc item transaction text details \
            beschreibung verwendungszweck buchungstext libelle libelleoperation libellesimplifie intitule designation concepto descripcion \
            movimiento descrizione descrizioneoperazione causale descricao descritivo historico omschrijving beskrivning beskrivelse tekst \
            rubrik forklaring selitys opis opisoperacji opistransakcji tytul popis label описание
            """
        ),
        (
            .memo,
            """
            notes note memo comment comments remarks message reference paymentreference additionaldescription vwz notiz notizen bemerkung \
            kommentar commentaire remarque communication notas nota observaciones observacoes mededelingen mededeling opmerking toelichting \
            meddelande melding viesti poznamka zprava kozlemeny
            """
        ),
        (
            .kind,
            "type transactiontype transtype typ art umsatzart umsatztyp transaktionstyp buchungsart tipo typeoperation mutatiesoort soort"
        ),
        (.category, "category categoryname kategorie categorie categoria kategori kategoria kategorietransakce luokka"),
        (
            .id,
            "transactionid fitid bankid txnid id uniqueid transaktionsid idtransakce transactieid idtransaction idtransaccion transaktionscode"
        ),
        (.status, "balanceimpact status state transactionstatus info statut etat estado stato contabilizzazione"),
        (
            .other,
            """
            time uhrzeit heure hora account accountname accountnumber iban bic konto kontonummer blz card cardno cardnumber checknumber \
            checkorslip paymentmethod method quantity qty rate exchangerate wechselkurs koers gross amounttip no nr number
            """
        ),
    ]

    static let headings: [String: (role: ColumnRole, rank: Int)] = Dictionary(
        words.flatMap { role, list in list.split(separator: " ").enumerated().map { (String($1), (role, $0)) } }
    ) { first, _ in first }

    /// Whether a heading is about the amount in another currency.
    static func isForeign(_ key: String) -> Bool {
        ["foreign", "original", "local", "fremd", "origine", "ursprung", "puvodni"].contains(where: key.contains)
    }

    /// In a heading, three capitals may be any word, so only well-known codes and signs count.
    static func isCurrency(_ word: String) -> Bool {
        word.first?.isCurrencySymbol == true || commonCodes.contains(word.uppercased()[...])
    }

    private static let commonCodes = Set(
        """
        EUR EURO EUROS USD GBP CHF JPY CNY CAD AUD NZD SEK NOK DKK ISK PLN CZK HUF RON BGN TRY RUB UAH INR SGD HKD KRW BRL MXN ZAR ILS \
        AED SAR KWD BHD THB MYR IDR PHP KR
        """.split(separator: " "))

    private static let directions: [String: Bool] = Dictionary(
        [
            (
                false,
                "d dr db dbit debit debet debito s soll af out outflow outgoing expense withdrawal belastung ausgabe ausgang depense cargo gasto uscita dare addebito saida uit"
            ),
            (
                true,
                "c k cr crdt credit kredit credito h haben bij in inflow incoming income deposit gutschrift einnahme eingang recette abono ingreso entrata avere accredito entrada"
            ),
        ].flatMap { isInflow, list in list.split(separator: " ").map { (String($0), isInflow) } }
    ) { first, _ in first }

    /// Whether a cell says that money came in or went out. Nil if it says neither.
    static func isInflow(_ cell: String) -> Bool? {
        cell == "+" ? true : cell == "-" ? false : cell.utf8.count > 16 ? nil : directions[key(cell)]
    }

    private static let unsettled = """
        pending processing authorised authorized authorisation authorization reserved scheduled declined denied failed reverted cancelled \
        canceled rejected vorgemerkt umsatzvorgemerkt offen ausstehend enattente encours pendiente pendente inattesa inbehandeling \
        gereserveerd reserverat reservert reserveret venter prel blokada noncontabilizzato slettet memo
        """.split(separator: " ")

    private static let balances = """
        openingbalance closingbalance beginningbalance endingbalance startingbalance previousbalance balancebroughtforward \
        balancecarriedforward broughtforward carriedforward balanceforward anfangssaldo endsaldo schlusssaldo anfangsbestand endbestand \
        alterkontostand neuerkontostand soldeinitial soldefinal anciensolde nouveausolde saldoinicial saldofinal saldoanterior \
        saldoiniziale soldeau beginsaldo eindsaldo
        """.split(separator: " ")

    /// A quick test that spares most titles the cost of a key: four letters that every phrase for a balance has.
    private static func hasBalanceStem(_ text: String) -> Bool {
        var window: UInt32 = 0
        return text.utf8.contains { byte in
            window = window << 8 | UInt32(byte.lowercased)
            return balanceStems.contains(window)
        }
    }

    private static let balanceStems: [UInt32] = ["lanc", "aldo", "olde", "tand", "ward"].map {
        $0.utf8.reduce(0) { $0 << 8 | UInt32($1) }
    }
    private static let linksToDate: Set<Substring> = ["", "asof", "asat", "on", "at", "au", "am", "per", "al", "vom"]

    private static let sums =
        "total subtotal grandtotal sum gesamt zwischensumme totaal somme totale razem yhteensa ialt balance saldo solde kontostand"
        .split(separator: " ")

    /// Whether a status, or the word in place of a date, says that the money has not moved.
    static func isUnsettled(_ cell: String) -> Bool {
        !cell.isEmpty && unsettled.contains(key(cell)[...])
    }

    /// Whether the text of a dated row says that it is a balance. "Total" is not enough: that is also a petrol station.
    static func isBalance(_ cell: String) -> Bool {
        guard cell.utf8.count >= 7, hasBalanceStem(cell) else { return false }
        // It may go on to say on which day.
        let key = key(cell)
        return balances.contains {
            key.hasPrefix($0) && linksToDate.contains(key.dropFirst($0.count).prefix { !$0.isNumber })
        }
    }

    /// Whether a title is that of paying off a card, which on the card's own statement is money in.
    static func isCardPayment(_ cell: String) -> Bool {
        let key = key(cell)
        return key.contains("payment") && (key.contains("thankyou") || key.contains("received"))
    }

    /// Whether a cell of a row without a date says that the row sums others up.
    static func isSummary(_ cell: String) -> Bool {
        !cell.isEmpty && (sums + balances).contains(where: key(cell).hasPrefix)
    }
}
