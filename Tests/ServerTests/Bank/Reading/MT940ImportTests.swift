import Testing

struct MT940ImportTests {
    private func statement(_ body: String, from opening: String = "C260301USD10,", to closing: String = "C260331USD6,")
        -> String
    {
        ":20:REF\n:25:10020030/7\n:28C:1\n:60F:\(opening)\n\(body)\n:62F:\(closing)\n-\n"
    }

    private let tea = ":61:2603140314D4,00NMSCNONREF\n:86:Tea"

    @Test func theBalancesProveTheRows() throws {
        let server = try Server()
        let result = try server.importFile(statement(tea))
        expect(
            result,
            has: ["proof": "totals", "warnings": [], "statementBalance": ["date": "2026-03-31", "balance": "6.00"]])
        expect(result["options"], has: ["format": "mt940", "sourceAccount": "10020030/7"])
        expect(try server.booked(), is: ["2026-03-14 -4.00 Tea"])
    }

    @Test func pagesInEnvelopesAreOneAccountAndTheirTwinsStayTwo() throws {
        let envelope = "{1:F01BANKUS33XXXX0000000000}{2:I940BANKUS33XXXXN}{4:"
        let text = """
            \u{1}\(envelope)\n:20:A\n:25:/7USD\n:28C:4/1\n:60F:C260301USD5,\n\(tea)\n:62M:C260314USD1,
            -}{5:}\(envelope):20:B\n:25:7\n:28C:4/2\n:60M:C260314USD1,\n\(tea)\n:62F:D260314USD3,\n:64:C260314USD0,
            :86:Thank you for banking with us\n-}\u{3}
            """
        let server = try Server()
        let result = try server.importFile(text.replacing("\n", with: "\r\n"))
        expect(
            result,
            has: ["proof": "totals", "warnings": [], "statementBalance": ["date": "2026-03-14", "balance": "-3.00"]])
        expect(try server.titles(), is: ["Tea", "Tea"])
    }

    @Test(arguments: [
        ("260314C4,NTRF", "2026-03-14 4.00"), ("2603140316DD4,5NTRFX", "2026-03-16 -4.50"),
        ("260314RC4,00NRTINONREF", "2026-03-14 -4.00"), ("260314RDD4,00NRTINONREF", "2026-03-14 4.00"),
        ("260314CR0004,00S051", "2026-03-14 4.00"), ("260314    D4,00 NTRF", "2026-03-14 -4.00"),
        ("2512310102D4,00NTRF", "2026-01-02 -4.00"), ("2601021231D4,00NTRF", "2025-12-31 -4.00"),
        ("260230D4,00NCHG", "2026-02-28 -4.00"), ("2603140314DR\n4,00NTRF", "2026-03-14 -4.00"),
    ])
    func aStatementLineGivesTheBookingDayAndTheDirection(line: String, booked: String) throws {
        let server = try Server()
        try server.importFile(statement(":61:" + line))
        expect(try server.booked(["date", "signedAmount"]), is: .strings([booked]))
    }

    @Test(arguments: [
        (
            "105?00LASTSCHRIFT?20EREF+77?21SVWZ+Abschlag fuer den Mona?22t Mai?30BANKDEFF?3\n2Wasserwerke der Stadt Muste?33rhausen",
            "Wasserwerke der Stadt Musterhausen|Abschlag fuer den Monat Mai"
        ),
        ("106?00KARTE?20SVWZ+Einkauf?21ABWA+Hofladen", "Hofladen|Einkauf"),
        ("805?00ABSCHLUSS?106666", "ABSCHLUSS|null"),
        ("079?00SAMMLER?200314001", "SAMMLER|0314001"),
        (
            "/TRTP/SEPA OVERBOEKING/IBAN/NL02BANK0123456789/NAME/De Mo\nlen/REMI/Nota 3/4/EREF/NOTPROVIDED",
            "De Molen|Nota 3/4"
        ),
        ("/EREF/7//CNTP/NL02BANK0123456789/BANKNL2A/De Molen/DELFT//REMI/USTD//Brood/", "De Molen|Brood"),
        ("/ORDP//NAME/Holder/BENM//NAME/De Molen/REMI/Brood", "De Molen|Brood"),
        ("020\n:86:020~00VE02~20Chleb~21~29123456~32PIEKARNIA~33KRAKOW~62ul. Polna", "PIEKARNIA KRAKOW|Chleb"),
        ("020<00Przelew<20Czynsz<27Jan Lis<3810901014", "Jan Lis|Czynsz"),
        ("944 Przelew; na rach.: 1234; dla: Jan Lis; tyt.: Czynsz; TNR: 7", "Jan Lis|Czynsz"),
        ("NL02BANK0123456789 BANKNL2A De Molen\n\nBrood", "De Molen|Brood"),
        ("BEA   NR:A1   14.03.26/12.54 DE MOLEN,PAS123", "DE MOLEN|BEA NR:A1 14.03.26/12.54 DE MOLEN,PAS123"),
        ("Fee for the period: March\n-see tariff", "Fee for the period: March -see tariff|null"),
        (
            "Card payment at the station kiosk on platform 4444, 2026-03-14T16\n:20:37 ok",
            "Card payment at the station kiosk on platform 4444, 2026-03-14T16:20:37 ok|null"
        ),
    ])
    func eachFormOfTextGivesThePartyAndTheMessage(text: String, expected: String) throws {
        let server = try Server()
        expect(try server.importFile(statement(":61:260314D4,NMSC\n:86:" + text))["proof"], is: "totals")
        let row = try server.rows("transaction/list")[0]
        #expect(row.line(["title"]) + "|" + row.line(["notes"]) == expected)
    }

    @Test func theOrderedAmountIsKept() throws {
        let server = try Server()
        try server.importFile(statement(":61:260314D4,NMSCNONREF\n/OCMT/EUR3,6//CHGS/USD0,10/\n:86:Tea"))
        expect(try server.booked(["title", "originalAmount", "originalCurrency"]), is: ["Tea 3.60 EUR"])
    }

    @Test(arguments: [("NONREF//B260314001", 1), ("NONREF//NONREF", 0), ("NONREF//0000000001", 0), ("MANDATE7", 0)])
    func onlyTheBanksOwnReferenceIsAnID(references: String, known: Int) throws {
        let server = try Server()
        try server.importFile(statement(":61:260314D4,NMSC\(references)\n:86:Tea"))
        expect(
            try server.importFile(statement(":61:260321D4,NMSC\(references)\n:86:Jam"))["known"], is: .integer(known))
    }

    @Test func aStatementThatComesTwiceCountsOnce() throws {
        let result = try Server().importFile(statement(tea) + statement(tea))
        expect(result, has: ["added": 1, "skipped": 1, "proof": "totals", "warnings": []])
    }

    @Test func statementsMayRunNewestFirst() throws {
        let later = statement(":61:260414D4,NMSC", from: "C260331USD6,", to: "C260430USD2,")
        let result = try Server().importFile(later + statement(tea))
        expect(result, has: ["warnings": [], "statementBalance": ["date": "2026-04-30", "balance": "2.00"]])
    }

    @Test func whatDoesNotAddUpIsAWarningWithItsLine() throws {
        let later = statement(":61:260414D4,NMSC", from: "C260401USD9,", to: "C260430USD5,")
        let doubts = [
            (statement(tea, to: "C260331USD7,"), "line 7: the closing balance is 7.00 USD"),
            (statement(tea) + later, "line 12: the opening balance is 9.00 USD"),
            (statement(tea, to: "lots"), "line 7"), (String(statement(tea).dropLast(20)), "cut short"),
        ]
        for (text, words) in doubts {
            let warnings = try Server().importFile(text)["warnings"]
            #expect(warnings.elements.count == 1 && warnings.text.contains(words), "\(warnings)")
        }
    }

    @Test func everyBadLineIsNamed() throws {
        let lines = ["261340D4,NMSC", "260314X4,NMSC", "260314D4,001NMSC", "260314D4"].map { ":61:" + $0 }
        let error = try Server().expectError(
            .validation, "import/run", .upload(statement(lines.joined(separator: "\n"))))
        expect(error.data["problems"].each("line"), is: [5, 6, 7, 8])
        expect(error.data["problems"].each("field"), is: ["date", "direction", "amount", "amount"])
    }

    @Test func eachCurrencyOfANumberIsAnAccount() throws {
        let server = try Server()
        let euros = statement(tea).replacing("USD", with: "EUR")
        try server.expectError(.validation, "import/run", .upload(euros))
        let choices = try server.questions(about: statement(tea) + euros)[0]["choices"]
        expect(choices, is: ["10020030/7 USD", "10020030/7 EUR"])
    }

    @Test func overlappingStatementsGiveEachRowOnce() throws {
        let bus = ":61:2603150315D1,00NMSCNONREF\n:86:Bus"
        let server = try Server()
        let result = try server.importFile(statement(tea) + statement("\(tea)\n\(bus)", to: "C260331USD5,"))
        expect(result, has: ["added": 2, "skipped": 1, "proof": "totals"])
    }
}
