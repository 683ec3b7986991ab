import Testing

struct CSVDetectionTests {
    private static let booked: JSON = ["2026-03-14 -4.50 Café", "2026-03-15 1200.00 Wages"]

    @Test(arguments: [
        "Date,Description,Amount\n2026-03-14,Café,-4.50\n2026-03-15,Wages,1200",
        "DATE\tPAYEE\tAMOUNT\r14/03/2026\tCafé\t-4.5\r15/03/2026\tWages\t1,200.00\r",
        "sep=|\r\namount|date|name\r\n-4.50|3/14/26|Café\r\n1200.00|3/15/26|Wages\r\n",
        "Konto;7001\nZeitraum;01.03.2026 - 31.03.2026\n\nBuchungstag;Empfänger;Betrag (USD)\n"
            + "14.03.2026;Café;-4,50\n15.03.2026;Wages;1.200,00\n",
        "Date;Libellé;Débit;Crédit\n14/03/2026;Café;4,50;\n15/03/2026;Wages;;1 200,00\n",
        "Fecha;Concepto;Importe;Saldo\n14/03/2026;Café;-4,50;5,50\n15/03/2026;Wages;1200,00;1205,50\n",
        "Datum,Naam,Af Bij,Bedrag\n20260314,Café,Af,\"4,50\"\n20260315,Wages,Bij,\"1200,00\"\n",
        "Date,Details,Paid out,Paid in\n14 Mar 2026,Café,-4.50,0.00\n15 Mar 2026,Wages,0.00,1200.00\n",
        "Account,7001\n-4.50,14.03.2026,Café\n1200.00,15.03.2026,Wages\n",
        "2026-03-14,Café,5.50,-4.50\n2026-03-15,Wages,1205.50,1200.00\n",
        "2026-03-14,-4.50,*,,Café\n2026-03-15,1200.00,*,,Wages\n",
        "Date,Payee,Amount,Memo\n\n,,,\n2026-03-14,Café,-4.50\n2026-03-15,Wages,1200.00,,\n\n",
        "Date, Payee, Amount\n 2026-03-14 , \"Café\", -4.50\n 2026-03-15 , \"Wages\", 1200.00\n",
        "Date,Payee,Amount\n2026-03-14,Café,-4.50\nDate,Payee,Amount\n2026-03-15,Wages,1200.00\nThank you\n",
        "Date,Payee,Amount\n2026-03-15,Wages,1200.00\n2026-03-14,Café,-4.50\n",
        "Date,Payee,Memo,Amount\n2026-03-14,Café,,-4.50\n2026-03-15,,Wages,1200.00\n",
    ])
    func aLayoutNeedsNoOptionAndItsReportedOptionsReadItAgain(text: String) throws {
        let server = try Server()
        let result = try server.importFile(text)
        expect(try server.booked(), is: Self.booked)

        let other: JSON = ["accountId": try server.addAccount("Other")]
        try server.importFile(text, other.merging(["options": result["options"]]))
        expect(try server.booked(filter: other), is: Self.booked)
    }

    @Test(arguments: BankEncoding.allCases)
    func anEncodingIsDetected(_ encoding: BankEncoding) throws {
        let server = try Server()
        try server.call("import/run", .upload(bytes: encoding.bytes(of: BankSample.csv("2026-03-14,Zoë’s €,-1.00"))))
        expect(try server.titles(), is: ["Zoë’s €"])
    }

    @Test func anotherEncodingIsGiven() throws {
        let server = try Server()
        let bytes: [UInt8] = Array("Date,Amount,Payee\n2026-03-14,-1.00,".utf8) + [0xD7, 0xE0, 0xE9]
        try server.call("import/run", .upload(bytes: bytes, ["options": ["encoding": "windows-1251"]]))
        expect(try server.titles(), is: ["Чай"])
    }

    @Test func everySpellingOfADateGivesTheDayAsWritten() throws {
        let spellings = [
            "2026-03-04", "2026/3/4", "2026.03.04", "20260304", "04.03.2026", "4.3.26", "4 Mar 2026", "04-MAR-26",
            "March 4, 2026", "Wed, 4 March 2026", "4th March 2026", "4. März 2026", "4 mars 2026", "04Mar2026",
            "2026-03-04 23:59:59", "2026-03-04T23:30:00-08:00", "2026-03-04T00:30:00+13:00",
        ]
        let server = try Server()
        for spelling in spellings {
            let result = try server.importFile(BankSample.csv("\"\(spelling)\",Tea,-1.00"), ["dryRun": true])
            #expect(result["preview"][0]["date"].string == "2026-03-04", "\(spelling)")
        }
    }

    @Test func everySpellingOfAnAmountGivesTheSameMoney() throws {
        let spellings = [
            "-123456.70", "-123,456.70", "-123.456,70", "-123 456,7", "-123\u{202F}456,70", "-123'456.70",
            "-1,23,456.70", "−123456.70", "–123456.70", "123456.70-", "(123,456.70)", "($123,456.70)", "-$123456.70",
            "$-123456.70", "- 123456.70", "USD -123456.70", "-123456,70 USD", "123456.70 DR", "-123456.7000",
        ]
        let server = try Server()
        for spelling in spellings {
            let result = try server.importFile(BankSample.csv("2026-03-04,Roof,\"\(spelling)\""), ["dryRun": true])
            #expect(result["preview"][0]["signedAmount"].string == "-123456.70", "\(spelling)")
        }
    }

    @Test func theLastRowCanSettleTheWholeFile() throws {
        let server = try Server()
        let rows = String(repeating: "03/04/2026;Rent;-2.000\n", count: 1500)
        let result = try server.importFile("Date;Payee;Amount\n\(rows)13/04/2026;Tea;-2,50\n", ["dryRun": true])
        expect(result["preview"][0], has: ["date": "2026-04-03", "signedAmount": "-2000.00"])
    }

    @Test func aPurchaseDateBeatsABookingDateWhichBeatsAValueDate() throws {
        let server = try Server()
        try server.importFile("Posted Date,Transaction Date,Payee,Amount\n2026-03-05,2026-03-03,Tea,-1.00\n")
        try server.importFile("Value Date,Booking Date,Payee,Amount\n2026-03-09,2026-03-08,Jam,-2.00\n")
        expect(try server.booked(["date", "postedDate"]), is: ["2026-03-03 2026-03-05", "2026-03-08 null"])
    }

    @Test func aQuotedCellKeepsItsLineBreaksAndQuotes() throws {
        let server = try Server()
        try server.importFile("Date,Payee,Memo,Amount\n2026-03-04,\"A \"\"B\"\", C\",\"one\ntwo\",-1.00\n")
        expect(try server.rows("transaction/list")[0], has: ["title": "A \"B\", C", "notes": "one\ntwo"])
    }

    @Test func aLeadingAngleBracketDoesNotMakeItXML() throws {
        expect(try Server().importCounts("<Gallery>;-8.25;2026-03-04\n"), is: [1, 0, 0])
    }

    @Test func zeroPendingAndSummaryRowsAreSkipped() throws {
        let server = try Server()
        let text = """
            Date,Payee,Amount,Status
            2026-03-01,Opening balance,50.00,
            2026-03-02,Card check,0.00,Posted
            2026-03-03,Tea,-1.00,Posted
            2026-03-04,Jam,-2.00,Pending
            ,Total,-3.00,
            """
        expect(try server.importCounts(text), is: [1, 0, 4])
        expect(try server.titles(), is: ["Tea"])
    }

    @Test func aCategoryColumnMakesCategoriesOfTheRightKind() throws {
        let server = try Server()
        try server.addCategory("Food")
        let text = """
            Date,Payee,Category,Amount
            2026-03-01,Tea,FOOD,-1.00
            2026-03-02,Coat,Clothes,-90.00
            2026-03-03,Coat back,Clothes,40.00
            2026-03-04,Wages,Pay,500.00
            """
        try server.importFile(text)
        let categories = try server.lines("category/list", [:], "path", "kind", "transactionCount")
        expect(categories, is: ["Clothes expense 2", "Food expense 1", "Pay income 1"])
    }

}
