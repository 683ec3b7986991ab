import Testing

@testable import Expenses

/// Every text is invented, in a form that some bank uses. The expected payees are model-labelled.
struct PayeeTests {
    private static let american = [
        ("SQ *BLUE HERON CAFE #171 PORTLAND OR", "BLUE HERON CAFE"),
        ("TST* OLIVE TREE BISTRO 0093", "OLIVE TREE BISTRO"),
        ("PURCHASE AUTHORIZED ON 03/04 KETTLE CORNER DAYTON OH S386063000000001 CARD 1234", "KETTLE CORNER"),
        ("PURCHASE WITH CASH BACK $ 20.00 AUTHORIZED ON 03/05 FRESHWAY146 BEND OR P0058600000001", "FRESHWAY"),
        ("CHECKCARD 0304 NOODLEBOX SANTA ROSA CA 24000000000000000000001", "NOODLEBOX"),
        ("NOODLEBOX 03/04 PURCHASE SANTA ROSA CA", "NOODLEBOX"),
        ("KETTLE CORNER PALM SPRINGS CA", "KETTLE CORNER"),
        ("FRESHWAY STORE 07 DAYTON OH", "FRESHWAY STORE"),
        ("HARBOUR LIGHTS RESTAURANTSALEM        OR", "HARBOUR LIGHTS RESTAURANT"),
        ("HARBOUR LIGHTS RESTAURANTSPRINGFIELD MMO", "HARBOUR LIGHTS RESTAURANT"),
        ("HARBOUR LIGHTS RESTASALEM               OR", "HARBOUR LIGHTS RESTA"),
        ("Shopzone.com*QWERT Shopzone.com/bill WA", "Shopzone"),
        ("STAYAWAY * HMQZTBKXRA", "STAYAWAY"),
        ("RIDECO *EATS", "RIDECO EATS"),
        ("ACME WIDGETS DES:PAYROLL ID:0000123 INDN:ANN ROE CO ID:XXXXX00001 PPD", "ACME WIDGETS"),
        ("ORIG CO NAME:ACME WIDGETS ORIG ID:0000123 IND NAME:ANN ROE", "ACME WIDGETS"),
        ("PAYPAL DES:INST XFER ID:TUNEBOX INDN:ANN ROE CO ID:PAYPALSI77 WEB", "TUNEBOX"),
        ("PAYPAL INST XFER TUNEBOX WEB ID: PAYPALSI77", "TUNEBOX"),
        ("Zelle payment to Ann Roe BACq7hkdlwe", "Ann Roe"),
        ("Zelle payment to Ann Roe for \"rent\"; Conf# kqzxwv", "Ann Roe"),
        ("Zelle Transfer Conf# kqzxwv; ROE, ANN", "ROE ANN"),
        ("ZELLE TO DEB ROE ON 03/04 REF #PP0ABCDEFG", "DEB ROE"),
        ("ONLINE TRANSFER REF #IB0ABCDEFG TO SAVINGS XXXXXX1234 ON 03/04/26", "SAVINGS XXXXXX1234"),
        ("ATM WITHDRAWAL 0312", "ATM WITHDRAWAL"),
        ("ATT*BILL PAYMENT 800-000-0000 TX", "ATT BILL PAYMENT"),
        ("THE 404 KITCHEN", "THE 404 KITCHEN"),
    ]

    private static let british = [
        ("CARD PAYMENT TO Blue Heron Café ON 03-03-2026", "Blue Heron Café"),
        ("1234 03MAR26 C , KETTLE CORNER , LEEDS GB", "KETTLE CORNER"),
        ("KETTLE CORNER LONDON", "KETTLE CORNER"),
        ("KETTLE CORNER (VIA APPLE PAY), ON 03-03-2026", "KETTLE CORNER"),
        ("DIRECT DEBIT PAYMENT TO NORTHERN WATER REF 00123456, MANDATE NO 0015", "NORTHERN WATER"),
        ("FASTER PAYMENTS RECEIPT REF.DINNER FROM A ROE", "A ROE"),
        ("BILL PAYMENT VIA FASTER PAYMENT TO A ROE REFERENCE Rent , MANDATE NO 4", "A ROE"),
        ("SumUp  *Paper and Pine", "Paper and Pine"),
        ("www.paperandpine.co.uk", "paperandpine"),
        ("FRESHWAY LTD 1718", "FRESHWAY"),
        ("J  K 1302", "J K"),
        ("CARD PAYMENT TO CARD CORNER ON 03-03-2026", "CARD CORNER"),
        ("CARD PAYMENT TO AT HOME STORE", "AT HOME STORE"),
    ]

    private static let continental = [
        ("Kartenzahlung Frischmarkt GmbH//Berlin/DE 2026-03-04T10:15:00", "Frischmarkt"),
        ("Auftraggeber: Talwind Energie AG Buchungstext: Abschlag 03/2026", "Talwind Energie"),
        ("PayPal Europe S.a.r.l. 1000000001 PP.1234.PP . Tunebox, Ihr Einkauf bei Tunebox", "Tunebox"),
        ("CARTE X1234 04/03 BOULANGERIE DU PONT", "BOULANGERIE DU PONT"),
        ("CARTE 03/03/26 LA FERME CB*1234", "LA FERME"),
        ("DANKE, IHR FRISCHMARKT//Berlin/DE", "FRISCHMARKT"),
        ("PRLV SEPA ELECTRIC OUEST ECH/040326", "ELECTRIC OUEST"),
        ("VIR SEPA RECU /DE ANNE UNTEL /MOTIF LOYER", "ANNE UNTEL"),
        ("BEA   NR:ABC1DE   04.03.26/10.15 Bakkerij Zon AMSTERDAM,PAS042", "Bakkerij Zon"),
        ("SEPA Overboeking   IBAN: NL00BANK0123456789   BIC: BANKNL2A   Naam: A Voorbeeld   Kenmerk: 1", "A Voorbeeld"),
        ("/TRTP/SEPA OVERBOEKING/IBAN/NL00BANK0123456789/BIC/BANKNL2A/NAME/A Voorbeeld/REMI/Huur", "A Voorbeeld"),
        ("COMPRA TARJ. 5400XXXXXXXX1234 EN FRUTAS SOL, MADRID", "FRUTAS SOL"),
    ]

    @Test(arguments: american + british + continental)
    func aBanksTextGivesItsPayee(text: String, name: String) {
        #expect(Payee(text).name == name)
        #expect(!Payee(text).isUnnamed)
    }

    @Test(arguments: [
        "365 MARKET", "1-800-BLOSSOMS", "7-STARS", "CAFE 21", "CITY OF LONDON", "UNIVERSITY OF MA", "HOTEL PARIS",
        "Clover Food Hall", "Bea Roe", "WIRE TRANSFER FEE", "CHECK MATE GAMES", "Dinner with Al", "ラーメン 太郎",
    ])
    func aNameThatLooksLikeClutterIsKept(name: String) {
        #expect(Payee(name).name == name)
    }

    @Test(arguments: [
        ("SQ *BLUE HERON CAFE #171 PORTLAND OR", "CARD PAYMENT TO Blue Heron Café ON 03-03-2026"),
        ("FRESH-WAY #12", "FRESHWAY3297"),
        ("KETTLE CORNER DAYTON OH", "KETTLE CORNER SAN MATEO CA"),
        ("PAYPAL *TUNEBOX 4020000000", "Tunebox.com"),
        ("CHECKCARD 0304 365 MARKET 8880000000 MI", "365 MARKET"),
        ("Zelle payment to Ann Roe 20000000001", "Zelle Transfer Conf# kqzxwv; Ann Roe"),
        ("Online Transfer to SAV ...1234 transaction#: 111", "Online Transfer to SAV ...1234 transaction#: 222"),
        ("SERVICE FEE FOR SEP-2026", "SERVICE FEE FOR OCT 2026"),
    ])
    func onePayeeHasOneKey(first: String, second: String) {
        #expect(Payee(first).key == Payee(second).key)
    }

    @Test(arguments: [
        ("PAYPAL *TUNEBOX", "PAYPAL *PAPERPINE"),
        ("SQ *A1B2C3", "SQ *D4E5F6"),
        ("VENMO *ANN ROE", "VENMO *BOB ROE"),
        ("VENMO PAYMENT 1000000001 ANN ROE", "VENMO PAYMENT 1000000002 ANN ROE"),
        ("PAYPAL INST XFER ***********1234", "PAYPAL INST XFER ***********5678"),
        ("Zelle Transfer Conf# kqzxwv; ROE, ANN", "Zelle Transfer Conf# pwmvtr; ROE, BOB"),
        ("FASTER PAYMENTS RECEIPT REF.RENT FROM A ROE", "FASTER PAYMENTS RECEIPT REF.RENT FROM B DOE"),
        ("Online Transfer to SAV ...1234", "Online Transfer to SAV ...5678"),
        ("TRANSFER TO 10000001", "TRANSFER TO 10000002"),
        ("CHECK # 1041", "CHECK # 1042"),
        ("CHEQUE 41", "CHEQUE 42"),
        ("365 MARKET", "MARKET"),
        ("ACME COFFEE CO", "ACME PLUMBING CO"),
        ("CITY OF DAYTON OH", "CITY OF SALEM OR"),
        ("RIDECO *EATS", "RIDECO *TRIP"),
        ("100234", "100235"),
        ("AAA*MEMBERSHIP", "BBC*MEMBERSHIP"),
        ("ROE, ANN", "ROE, BOB"),
        ("TO A/C 10000001", "TO A/C 10000002"),
        ("Online Transfer to MMA ...5555", "Online Transfer to MMA ...6666"),
    ])
    func twoPayeesHaveTwoKeys(first: String, second: String) {
        #expect(Payee(first).key != Payee(second).key)
    }

    @Test(arguments: [("CHECK # 1041", "check"), ("VENMO PAYMENT 1000000001 ANN ROE", "venmopayment")])
    func aPaymentToNoOneHasAKind(text: String, key: String) {
        #expect(Payee(text).kindOfPayment?.key == key)
    }

    @Test func anyMixOfClutterHasAPayee() {
        let pieces = [
            "", "*", "#", "/", ",", "REF.", "NR:", "Naam:", "Zelle", "to", "SAV", "CA", "365", "1234", "MAR", "é", "(",
        ]
        for first in pieces {
            for second in pieces {
                for third in pieces {
                    let text = "\(first) \(second) \(third)"
                    let payee = Payee(text)
                    #expect(!payee.key.isEmpty || text.allSatisfy(\.isWhitespace), "\(text)")
                    #expect(Payee.key(ofName: payee.name) == payee.key, "a rule would miss \(text)")
                }
            }
        }
    }
}
