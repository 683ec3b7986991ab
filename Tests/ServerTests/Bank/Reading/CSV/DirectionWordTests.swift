import Testing

struct DirectionWordTests {
    private static let text =
        "Ka,Ki,Ku,Ke\n2026-03-01,Bakery,mo,12.50\n2026-03-02,Wages,ri,900.00\n2026-03-03,Garage,mo,40.00\n"

    @Test func unknownWordsAreAskedAboutOnceAndANewOneAgain() throws {
        let server = try Server()
        let question = try server.questions(about: Self.text)[0]
        expect(question, has: ["option": "outflowWords", "choices": ["mo", "ri"]])
        #expect(question["text"].string?.contains("12.50 for \"Bakery\"") == true)

        let rows = try server.rowsRead(from: Self.text, ["outflowWords": ["mo"]])
        expect(rows, is: ["-12.50 Bakery", "900.00 Wages", "-40.00 Garage"])
        expect(try server.rowsRead(from: "Ka,Ki,Ku,Ke\n2026-04-02,Wages,ri,900.00\n"), is: ["900.00 Wages"])
        expect(try server.asked(about: "Ka,Ki,Ku,Ke\n2026-04-03,Charges,lu,2.00\n"), is: ["outflowWords"])
    }

    @Test func optionsCanBeSentBackWhenARememberedWordSettlesTheRowThatTheBalanceCannot() throws {
        let header = "Date,Description,Xyz,Amount,Balance\n"
        let server = try Server()
        let answers: JSON = ["columns": ["direction": "Xyz"], "outflowWords": ["ut"], "inflowWords": ["inn"]]
        try server.importFile(
            header + "2026-02-01,A,ut,10.00,90.00\n2026-02-02,B,inn,10.00,100.00\n", ["options": answers])

        let rows = """
            2026-03-01,A,ut,10.00,90.00
            2026-03-02,B,xf,20.00,110.00
            2026-03-03,C,xf,5.00,105.00
            2026-03-04,D,ut,7.00,98.00
            """
        let first = try server.importFile(header + rows, ["dryRun": true])
        let second = try server.importFile(header + rows, ["dryRun": true, "options": first["options"]])
        for result in [first, second] {
            expect(result["preview"].each("signedAmount"), is: ["-10.00", "20.00", "-5.00", "-7.00"])
        }
    }

    @Test func aMistypedWordIsWarnedOf() throws {
        let options: JSON = ["outflowWords": ["ma"], "columns": ["direction": "Ku"]]
        let result = try Server().importFile(Self.text, ["options": options])
        #expect(result["warnings"][0].string?.contains("outflowWords") == true)
    }

    @Test func twoMoneyColumnsAreAskedForAsTwo() throws {
        let text = "2026-03-01,Bakery,12.50,\n2026-03-02,Wages,,900.00\n"
        let server = try Server()
        expect(try server.asked(about: text), is: ["debit", "credit"])
        expect(
            try server.rowsRead(from: text, ["columns": ["debit": 2, "credit": 3]]),
            is: ["-12.50 Bakery", "900.00 Wages"])
    }

    @Test func aDirectionThatAgreesWithTheSignsSettlesAFileOfMostlyMoneyIn() throws {
        let rows = "2026-03-01,A,Credit,5.00\n2026-03-02,B,Credit,6.00\n2026-03-03,C,Debit,-1.00\n"
        expect(try Server().rowsRead(from: "Date,Payee,Type,Amount\n" + rows), is: ["5.00 A", "6.00 B", "-1.00 C"])
    }

    @Test func asManyRefundsAsPurchasesAreAskedAbout() throws {
        let text = BankSample.csv("2026-03-01,Coat,90.00", "2026-03-02,Refund of coat,-90.00")
        expect(try Server().asked(about: text), is: ["outflowSign"])
    }

    @Test func whereOnlyTheBalanceShowsDirectionsTheOldestRowIsAskedAboutEachTime() throws {
        let text =
            "Date,Payee,Amount,Balance\n2026-03-01,A,12.50,87.50\n2026-03-02,B,900.00,987.50\n2026-03-03,C,40.00,947.50\n"
        let server = try Server()
        expect(try server.rowsRead(from: text, ["outflowSign": "positive"]), is: ["-12.50 A", "900.00 B", "-40.00 C"])
        #expect(try server.questions(about: text)[0]["text"].string?.contains("line 2") == true)
    }

    @Test(arguments: [
        "交易时间,交易对方,收/支,金额（元）\n2026-03-01 08:10:00,A,支出,¥26\n2026-03-02 09:00:00,B,收入,¥150",
        "日付,摘要,お引出し,お預入れ\nR8.3.1,A,26,\n令和8年3月2日,B,,150",
        "日付,摘要,金額\n2026/03/01,A,▲26\n2026/03/02,B,150",
        "交易日期,摘要,支出金額,存入金額\n115/03/01,A,26,\n115/03/02,B,,150",
        "거래일시,기재내용,찾으신금액,맡기신금액\n2026.03.01 10:00,A,26,0\n2026.03.02 11:00,B,0,150",
        "Дата операции;Описание;Расход;Приход\n1 марта 2026 г.;A;26,00;\n2 марта 2026 г.;B;;150,00",
        "İŞLEM TARİHİ;AÇIKLAMA;TUTAR;B/A\n01.03.2026;A;26,00;Borç\n02.03.2026;B;150,00;Alacak",
        "Dato;Forklaring;Ut fra konto;Inn på konto\n01.03.2026;A;26,00;\n02.03.2026;B;;150,00",
        "Kuupäev;Saaja/Maksja;Summa;Deebet/Kreedit\n01.03.2026;A;26,00;D\n02.03.2026;B;150,00;K",
    ])
    func headingsWordsAndDatesOfManyLanguagesAreKnown(text: String) throws {
        let server = try Server(nil, ["--currency", "CNY"])
        try server.importFile(text)
        expect(try server.booked(), is: ["2026-03-01 -26.00 A", "2026-03-02 150.00 B"])
    }

    @Test func datesThatSpanYearsUnlessTheYearIsFirstAreAskedAbout() throws {
        let text = BankSample.csv("26/04/13,A,-1.00", "26/04/15,B,-2.00", "26/04/20,C,-3.00")
        expect(try Server().questions(about: text)[0], has: ["text": "Is 26/04/13 in 2026 or in 2013?"])
    }

    @Test func aSideWhoseHeadingIsUnknownIsAskedForEvenIfTheOtherIsAllZeros() throws {
        let text = "Date,Payee,Credit,Ku\n2026-03-01,A,0.00,1.96\n2026-03-02,B,0.00,2.50\n"
        expect(try Server().asked(about: text), is: ["debit"])
    }

    @Test func numbersUnderDebitOrCreditAreTheAmounts() throws {
        expect(try Server().rowsRead(from: "Datum;Text;Soll/Haben\n01.03.2026;A;-1,96\n"), is: ["-1.96 A"])
    }

    @Test(arguments: ["", "0"])
    func aSignThatWasGivenForOneColumnMakesTheOtherMoneyIn(blank: String) throws {
        let server = try Server()
        let march = "2026-03-13,A,18.90,\(blank),481.10\n2026-03-20,B,41.07,\(blank),440.03\n"
        try server.importFile(march, ["options": ["outflowSign": "positive"]])
        let april = "2026-04-13,C,\(blank),1000.00,1440.03\n2026-04-20,D,\(blank),50.00,1490.03\n"
        expect(try server.rowsRead(from: april), is: ["1000.00 C", "50.00 D"])
    }

    @Test func aRememberedSignDoesNotAnswerForANewWord() throws {
        let server = try Server()
        let header = "Date,Payee,Amount,Ku\n"
        try server.importFile(header + "2026-03-01,A,1.00,mo\n", ["options": ["outflowSign": "positive"]])
        expect(try server.rowsRead(from: header + "2026-04-01,B,2.00,mo\n"), is: ["-2.00 B"])
        expect(try server.asked(about: header + "2026-05-01,C,900.00,ri\n"), is: ["outflowWords"])
    }

    @Test func theOldestRowMayBeTheOnlyMoneyIn() throws {
        let rows = "2026-04-13,A,900.00,1000.00\n2026-04-14,B,41.07,958.93\n2026-04-16,C,4.00,954.93\n"
        let read = try Server().rowsRead(from: "Date,Payee,Amount,Balance\n" + rows, ["outflowSign": "negative"])
        expect(read, is: ["900.00 A", "-41.07 B", "-4.00 C"])
    }
}
