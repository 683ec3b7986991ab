extension Vocabulary {
    struct HeadingEntry {
        let role: ColumnRole
        /// The heading's position in its role's list.
        let rank: Int
    }

    /// The headings for each role, the likeliest first.
    private static let headingsByRole: [(ColumnRole, String)] = [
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

    /// Every known heading, by its key. One that is listed twice keeps its first entry.
    static let headings: [String: HeadingEntry] = {
        var entries: [String: HeadingEntry] = [:]
        for (role, list) in headingsByRole {
            for (rank, key) in list.split(separator: " ").map(String.init).enumerated() where entries[key] == nil {
                entries[key] = HeadingEntry(role: role, rank: rank)
            }
        }
        return entries
    }()

    /// Whether a heading is about the amount in another currency.
    static func isForeign(_ key: String) -> Bool {
        ["foreign", "original", "local", "fremd", "origine", "ursprung", "puvodni"].contains(where: key.contains)
    }

    /// In a heading, three capitals may be any word, so only well-known codes and symbols count.
    static func isCurrency(_ word: String) -> Bool {
        word.first?.isCurrencySymbol == true || commonCodes.contains(word.uppercased()[...])
    }

    private static let commonCodes = Set(
        """
        EUR EURO EUROS USD GBP CHF JPY CNY CAD AUD NZD SEK NOK DKK ISK PLN CZK HUF RON BGN TRY RUB UAH INR SGD HKD KRW BRL MXN ZAR ILS \
        AED SAR KWD BHD THB MYR IDR PHP KR
        """.split(separator: " "))
}
