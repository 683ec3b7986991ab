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
}
