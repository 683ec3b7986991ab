import Basics

/// The words that banks and card processors put around a payee's name.
enum PayeeWords {
    /// What a bank writes first. None may be how a shop's name begins.
    static let kindsOfPayment = WordSet(
        """
        POS, POS debit, POS purchase, POS withdrawal, POS pur, point of sale, point of sale withdrawal, purchase,
        purchase authorized on, purchase return authorized on, recurring payment authorized on, recurring, recurring payment,
        recurring card purchase, debit card, debit card purchase, debit card payment, debit purchase, debit, DBT CRD,
        checkcard, check card, check card purchase, chkcard, card purchase, card purchase with PIN, PIN purchase,
        mobile purchase, visa purchase, visa debit, visa debit purchase, visa DDA pur, visa, interac purchase, EFTPOS, ACH,
        ACH debit, ACH credit, ACH withdrawal, ACH deposit, electronic withdrawal, external withdrawal, preauthorized debit,
        pre-authorized debit, orig co name, online payment, bill pay, bill payment, pending, refund, inst xfer,
        card payment, card transaction, contactless, contactless payment, direct debit, direct debit payment,
        standing order, faster payment, faster payments, faster payments receipt, bill payment via faster payment,
        bank giro credit, payment to, VIS, DEB, DD, BGC, FPI, FPO, CSH, Int'l,
        Kartenzahlung, Kartenzahlung girocard, girocard, Kartenumsatz, Karteneinsatz, Debitkarte, Lastschrift,
        Basislastschrift, Folgelastschrift, Dauerauftrag, Überweisung, Gutschrift, Einkauf, Kauf/Dienstleistung, SEPA, ELV,
        SEPA-Lastschrift, SEPA-Basislastschrift, SEPA-Überweisung, SEPA-Gutschrift, SEPA-Dauerauftrag,
        CB, carte, achat, achat CB, paiement, paiement par carte, paiement PSC, facture carte, PRLV, prélèvement, VIR,
        virement, VIR INST, BEA, GEA, betaalpas, betaalautomaat, iDEAL, incasso, incasso algemeen doorlopend, overboeking,
        betaling, betaling met debetkaart, bancontact, maestro, compra, compra tarj, compra tarjeta, compra con tarjeta, pago,
        pago con tarjeta, pago movil, recibo, adeudo, pagamento, pagamento carta, addebito, SDD, kortköp, varekjøp, dankort,
        dankort-nota, dankort-køb, visa/dankort, korttiosto, płatność kartą, zakup przy użyciu karty, transakcja kartą,
        platba kartou, Apple Pay, AplPay, Google Pay, GglPay
        """)

    /// Between a kind of payment and the name.
    static let connectives = WordSet("to, at, from, on, card, ref, bei, an, von, vom, du, chez, en, presso, nr, pas")

    /// They take card payments for others, and put their own name first, with or without a star.
    static let processors = WordSet(
        """
        SQ, SQU, TST, SP, PP, PayPal, IZ, iZettle, Zettle, ZTL, SumUp, CRV, CKO, CCV, BCK, NYX, Mollie, Adyen, Stripe, Klarna,
        Vipps, MobilePay, PayU, Paddle, 2CO, FSP, WPY, Clover, Nayax, Dojo, myPOS, Payone
        """)

    /// Payees that are short enough to be taken for a processor where a star follows.
    static let shortNames = WordSet(
        "UPS, DHL, DPD, CVS, KFC, BP, TfL, DB, NS, EE, O2, BT, Sky, Wix, MTA, NYT, HBO, H&M")

    /// What follows is a mandate, a card or the like, even if it has no digits.
    static let startsOfReferences = WordSet(
        """
        ref, reference, mandate, mandate no, EREF, MREF, Mandatsreferenz, PPD, PPD ID, CCD, CCD ID, web ID, orig ID, CO entry,
        conf, confirmation, invoice, inv, card ending, sagt danke, Kd-Nr, Kundennummer, Rechnung, ECH, ID emetteur, BCC, CLP
        """)

    /// Dropped from the end of a name, where a number or a date has come after them.
    static let wordsBeforeNumbers = WordSet(
        "on, no, nr, card, CD, carte, karte, tarj, pas, fil, ID, vom, du, Mon, Tue, Wed, Thu, Fri, Sat, Sun")

    /// These end a name, so that one with and one without are the same.
    static let legalForms = WordSet(
        "Ltd, limited, Inc, LLC, LLP, plc, corp, GmbH, AG, KG, SARL, SAS, BV, NV, SRL, SL, ApS, Oy")

    static let domains = WordSet(
        "com, co, org, net, io, gov, eu, uk, de, fr, es, it, nl, be, at, ch, se, no, dk, fi, pl, ie, ca")

    /// States and countries, as they end the town that follows a name.
    static let regions = WordSet(
        """
        AL, AK, AZ, AR, CA, CO, CT, DC, DE, FL, GA, HI, IA, ID, IL, IN, KS, KY, LA, MA, MD, ME, MI, MN, MO, MS, MT, NC, ND,
        NE, NH, NJ, NM, NV, NY, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VA, VT, WA, WI, WV, WY, US, USA, GB, GBR, UK, IE, IRL,
        DEU, FR, FRA, NL, NLD, ES, ESP, ITA, LU, LUX
        """)

    static let months = WordSet(
        """
        Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, January, February, March, April, June, July,
        August, September, October, November, December, Januar, Februar, März, Mai, Juni, Juli, Okt, Oktober, Dez, Dezember
        """)
}
