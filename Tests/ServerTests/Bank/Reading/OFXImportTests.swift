import Testing

struct OFXImportTests {
    @Test func version1HasNoClosingTags() throws {
        let server = try Server()
        let text = BankSample.ofx(
            BankSample.ofxEntry("20260303233000.000[-8:PST]", "-4.5", "Tea &amp; Co", id: "1", more: "<MEMO>Loose"),
            BankSample.ofxEntry("20260306", "+12,25", "B&Q", id: "2", more: "<DTUSER>20260304"),
            BankSample.ofxEntry("20260307", "-1.00", "", id: "3", more: "<MEMO>Fee"),
            BankSample.ofxEntry("20260308", "0.00", "Notice", id: "4"))
        let result = try server.importFile(text)
        expect(result, has: ["added": 3, "skipped": 1])
        expect(result["options"], has: ["format": "ofx"])
        expect(try server.booked(), is: ["2026-03-03 -4.50 Tea & Co", "2026-03-04 12.25 B&Q", "2026-03-07 -1.00 Fee"])
        expect(try server.booked(["postedDate", "notes"]), is: ["null Loose", "2026-03-06 null", "null null"])
    }

    @Test func version2IsXML() throws {
        let server = try Server()
        let text = """
            <?xml version="1.0" encoding="UTF-8"?><?OFX OFXHEADER="200" VERSION="220"?>
            <OFX><CREDITCARDMSGSRSV1><CCSTMTTRNRS><CCSTMTRS><CURDEF>USD</CURDEF>
            <CCACCTFROM><ACCTID>42</ACCTID></CCACCTFROM><BANKTRANLIST><!-- <STMTTRN> -->
            <STMTTRN><TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20260303</DTPOSTED><TRNAMT>-8.00</TRNAMT><FITID>a</FITID>
            <PAYEE><NAME>Caf&#233; <![CDATA[<1>]]></NAME></PAYEE><MEMO/></STMTTRN>
            </BANKTRANLIST></CCSTMTRS></CCSTMTTRNRS></CREDITCARDMSGSRSV1></OFX>
            """
        try server.importFile(text)
        expect(try server.booked(), is: ["2026-03-03 -8.00 Café <1>"])
    }

    @Test func theHeaderNamesTheEncoding() throws {
        let server = try Server()
        let statement = BankSample.ofxStatement(BankSample.ofxEntry("20260303", "-1", "Crème", id: "1"))
        let bytes = BankEncoding.windows1252.bytes(of: BankSample.ofx(statements: statement, charset: "1252"))
        try server.call("import/run", .upload(bytes: bytes))
        expect(try server.titles(), is: ["Crème"])
    }

    @Test func aQuietMonthAddsNothing() throws {
        expect(try Server().importCounts(BankSample.ofx("")), is: [0, 0, 0])
    }

    /// Each row is a type and an amount, and is titled with its position.
    private func typed(_ rows: [String]) -> String {
        let entries = rows.map { $0.split(separator: " ") }.enumerated().map { index, row in
            "<STMTTRN><TRNTYPE>\(row[0])<DTPOSTED>2026030\(index + 1)<TRNAMT>\(row[1])<FITID>\(index)<NAME>Tea</STMTTRN>\n"
        }
        return BankSample.ofx(entries.joined())
    }

    @Test(arguments: [
        (["DEBIT 4", "CREDIT -9", "DEBIT 5", "DEBIT -1"], ["-4.00", "9.00", "-5.00", "1.00"]),
        (["DEBIT 4", "CREDIT 9", "POS 5", "DEP 2"], ["-4.00", "9.00", "-5.00", "2.00"]),
        (["DEBIT 4", "DEBIT 6", "OTHER 5"], ["-4.00", "-6.00", "-5.00"]),
        (["DEBIT -4", "DEBIT 1", "DEBIT -5", "CREDIT -2"], ["-4.00", "1.00", "-5.00", "-2.00"]),
        (["DEBIT 1", "POS -4", "POS -5"], ["1.00", "-4.00", "-5.00"]),
        (["CREDIT -4", "CREDIT 9"], ["-4.00", "9.00"]),
    ])
    func typesDecideOnlyWhereTheSignsAsAWholeContradictThem(rows: [String], amounts: [String]) throws {
        let server = try Server()
        let options = try server.importFile(typed(rows))["options"]
        expect(try server.booked(["signedAmount"]), is: .strings(amounts))
        expect(try server.importCounts(typed(rows), ["options": options])[0], is: 0)
    }

    @Test func debitsOfBothSignsAndNothingElseAreAskedAbout() throws {
        let server = try Server()
        let text = typed(["DEBIT 4", "DEBIT 5", "DEBIT -1"])
        let question = try server.questions(about: text)[0]
        expect(question["option"], is: "outflowSign")
        #expect(question["text"].text.contains("Line 10"))
        try server.importFile(text, ["options": ["outflowSign": "negative"]])
        expect(try server.booked(["signedAmount"]), is: ["4.00", "5.00", "-1.00"])
    }

    @Test(arguments: [
        ("-20.00", "CURRENCY", "1.1", "EUR", "-22.00 20.00 EUR"),
        ("-22.00", "ORIGCURRENCY", "1,10", "EUR", "-22.00 20.00 EUR"),
        ("-1500", "CURRENCY", "0.00666666666666666667", "JPY", "-10.00 1500 JPY"),
        ("-22.00", "ORIGCURRENCY", "1.0", "EUR", "-22.00 null null"),
        ("-22.00", "CURRENCY", "1", "USD", "-22.00 null null"),
    ])
    func aForeignRowKeepsItsOriginal(amount: String, tag: String, rate: String, code: String, booked: String) throws {
        let server = try Server()
        let foreign = "<\(tag)><CURRATE>\(rate)<CURSYM>\(code)</\(tag)>"
        try server.importFile(BankSample.ofx(BankSample.ofxEntry("20260303", amount, "Tea", id: "1", more: foreign)))
        expect(try server.booked(["signedAmount", "originalAmount", "originalCurrency"]), is: .strings([booked]))
    }

    @Test(arguments: ["0", "1", "1e30"])
    func aForeignAmountWithoutARateIsBad(rate: String) throws {
        let foreign = "<CURRENCY><CURRATE>\(rate)<CURSYM>EUR</CURRENCY>"
        let text = BankSample.ofx(BankSample.ofxEntry("20260303", "-1", "Tea", id: "1", more: foreign))
        let error = try Server().expectError(.validation, "import/run", .upload(text))
        expect(error.data["problems"].each("field"), is: ["currency"])
    }

    @Test(arguments: [
        (
            "The Old Mill Tea Rooms And Garde", "<EXTDNAME>The Old Mill Tea Rooms And Gardens",
            "The Old Mill Tea Rooms And Gardens"
        ),
        ("Mill", "<EXTDNAME>Card 4 at till 7", "Mill"), ("POS PURCHASE", "<MEMO>Mill", "Mill"),
        ("CHECK", "<CHECKNUM>000217", "CHECK 217"), ("", "<TRNTYPE>CHECK<CHECKNUM>217", "Check 217"),
        ("Mill", "<TRNTYPE>CHECK<CHECKNUM>217", "Mill"),
    ])
    func theTitleIsTheFullestName(name: String, more: String, title: String) throws {
        let server = try Server()
        try server.importFile(BankSample.ofx(BankSample.ofxEntry("20260303", "-1", name, id: "1", more: more)))
        expect(try server.titles(), is: .strings([title]))
    }

    @Test func aPurchaseDateThatOnlyFillsItsFieldIsIgnored() throws {
        let server = try Server()
        try server.importFile(
            BankSample.ofx(BankSample.ofxEntry("20260303", "-1", "Tea", id: "1", more: "<DTUSER>19700101")))
        expect(try server.booked(["date", "postedDate"]), is: ["2026-03-03 null"])
    }

    @Test func theLedgerBalanceIsOfferedButProvesNothing() throws {
        let rows =
            BankSample.ofxEntry("20260301", "9", "Opening balance", id: "")
            + BankSample.ofxEntry("20260303", "-4,00", "Tea", id: "1")
        let balances =
            "<LEDGERBAL><BALAMT>5,00<DTASOF>20260331120000</LEDGERBAL><AVAILBAL><BALAMT>7<DTASOF>20260401</AVAILBAL>"
        let text = BankSample.ofx(rows).replacing("</STMTRS>", with: balances + "</STMTRS>")
        let result = try Server().importFile(text, ["options": ["decimalMark": ","]])
        expect(
            result, has: ["added": 1, "proof": .null, "statementBalance": ["date": "2026-03-31", "balance": "5.00"]])
        expect(result["skippedRows"], is: [["line": 10, "reason": "is a balance"]])
        expect(result["options"], has: ["decimalMark": ","])
    }

    @Test func overlappingStatementsGiveEachRowOnceAndTwinsStayTwo() throws {
        let tea = BankSample.ofxEntry("20260303", "-1", "Tea", id: "1")
        let later = tea + tea + tea + BankSample.ofxEntry("20260303", "-1", "Tea", id: "2")
        let text = BankSample.ofx(statements: BankSample.ofxStatement(tea + tea) + BankSample.ofxStatement(later))
        expect(try Server().importCounts(text), is: [4, 0, 2])
    }

    @Test func accountsThatShareANumberAreToldApartAndKeepTheirKinds() throws {
        let server = try Server()
        let banks = ["CHECKING", "SAVINGS"].map {
            BankSample.ofxStatement(BankSample.ofxEntry("20260303", "-1", "Tea", id: "1"))
                .replacing("</BANKACCTFROM>", with: "<ACCTTYPE>\($0)</BANKACCTFROM>")
        }
        let loan = """
            <LOANSTMTRS><CURDEF>USD<LOANACCTFROM><LOANACCTID>9<LOANACCTTYPE>AUTO</LOANACCTFROM><LOANTRANLIST>
            <LOANSTMTTRN><LOANTRNTYPE>PAYMENT<DTPOSTED>20260304<TRNAMT>30<LOANTRNAMT><PRINAMT>25</LOANTRNAMT><FITID>1
            <NAME>Van</LOANSTMTTRN></LOANTRANLIST><PRINBAL><BALAMT>700<DTASOF>20260331</PRINBAL></LOANSTMTRS>
            """
        let text = BankSample.ofx(statements: banks.joined() + loan)
        expect(try server.questions(about: text)[0]["choices"], is: ["7001 CHECKING", "7001 SAVINGS", "9"])
        let preview = try server.importFile(text, ["options": ["sourceAccount": "9"], "dryRun": true])
        expect(preview["statementBalance"]["balance"], is: "-700.00")
        try server.importFile(text, ["allAccounts": true])
        expect(
            try server.accountLines(),
            is: ["7001 CHECKING checking -1.00", "7001 SAVINGS savings -1.00", "9 loan 30.00"])
    }

    @Test func investmentsAreListedAndTheirCashIsImported() throws {
        let text = BankSample.ofx(
            statements: """
                <INVSTMTRS><CURDEF>USD<INVACCTFROM><ACCTID>5</INVACCTFROM><INVTRANLIST>
                <BUYMF><INVBUY><INVTRAN><FITID>1<DTTRADE>20260302</INVTRAN><TOTAL>-50.00</INVBUY></BUYMF>
                <INVBANKTRAN>\(BankSample.ofxEntry("20260301", "50", "Savings plan", id: "2"))</INVBANKTRAN>
                </INVTRANLIST></INVSTMTRS>
                """)
        let result = try Server().importFile(text)
        expect(result["totals"], is: ["out": "0.00", "in": "50.00"])
        expect(result["skippedRows"], is: [["line": 9, "reason": "is an investment transaction of \"-50.00\""]])
        #expect(result["warnings"].elements.count == 1)
    }

    @Test(arguments: [("DEBIT", "20.00", "OTHER", "2000.00"), ("CREDIT", "-20.00", "OTHER", "2000.00")])
    func oneRowThatContradictsItsTypeTurnsNothingRound(first: String, amount: String, second: String, other: String)
        throws
    {
        let entries = [(first, amount), (second, other)].map { type, amount in
            BankSample.ofxEntry("20260303", amount, "Shop", id: amount).replacing("OTHER", with: type)
        }
        let server = try Server()
        #expect(try server.importFile(BankSample.ofx(entries.joined())).warningText.contains("taken as written"))
        #expect(Set(try server.booked(["signedAmount"]).elements) == [.string(amount), .string(other)])
    }
}
