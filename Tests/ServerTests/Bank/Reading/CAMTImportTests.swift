import Foundation
import Testing

struct CAMTImportTests {
    @Test func theTitleIsTheOtherPartyAndPendingEntriesAreSkipped() throws {
        let server = try Server()
        let text = BankSample.camt(
            BankSample.camtEntry("2026-03-03", "-4.5", "Tea &amp; Co"),
            BankSample.camtEntry("2026-03-04", "900.00", "Employer"),
            BankSample.camtEntry("2026-03-05", "-1.00", "Later", status: "PDNG"))
        expect(try server.importCounts(text), is: [2, 0, 1])
        expect(try server.booked(), is: ["2026-03-03 -4.50 Tea & Co", "2026-03-04 900.00 Employer"])
    }

    @Test func aLaterVersionWithPrefixesIsRead() throws {
        let server = try Server()
        let text = """
            <c:Document xmlns:c="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><c:BkToCstmrStmt><c:Stmt>
            <c:Acct><c:Id><c:Othr><c:Id>42</c:Id></c:Othr></c:Id></c:Acct>
            <c:Ntry><c:Amt Ccy="USD">7.25</c:Amt><c:CdtDbtInd>DBIT</c:CdtDbtInd><c:Sts><c:Cd>BOOK</c:Cd></c:Sts>
            <c:BookgDt><c:DtTm>2026-03-03T23:50:00-05:00</c:DtTm></c:BookgDt><c:ValDt><c:Dt>2026-03-05</c:Dt></c:ValDt>
            <c:NtryDtls><c:TxDtls><c:RltdPties><c:Cdtr><c:Pty><c:Nm>Water Board</c:Nm></c:Pty></c:Cdtr></c:RltdPties>
            <c:RmtInf><c:Ustrd>Bill 9</c:Ustrd></c:RmtInf></c:TxDtls></c:NtryDtls></c:Ntry>
            </c:Stmt></c:BkToCstmrStmt></c:Document>
            """
        try server.importFile(text)
        expect(
            try server.booked(["date", "signedAmount", "title", "notes"]), is: ["2026-03-03 -7.25 Water Board Bill 9"])
    }

    @Test(arguments: [("6.00", 0), ("5.00", 1)])
    func theClosingBalanceIsChecked(closing: String, warningCount: Int) throws {
        let balances = [("OPBD", "10.00"), ("CLBD", closing)].map { code, amount in
            "<Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp><Amt Ccy=\"USD\">\(amount)</Amt>"
                + "<CdtDbtInd>CRDT</CdtDbtInd></Bal>"
        }
        let text = BankSample.camt(balances.joined(), BankSample.camtEntry("2026-03-03", "-4.00", "Tea"))
        #expect(try Server().importFile(text)["warnings"].elements.count == warningCount)
    }

    @Test func declaredEntitiesAreNeitherFetchedNorExpanded() throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("other.txt", "FETCHED".utf8)
        let declarations = "<!ENTITY file SYSTEM \"file://\(path)\"><!ENTITY a \"EXPANDED\"><!ENTITY b \"&a;&a;\">"
        let text = BankSample.camt(BankSample.camtEntry("2026-03-03", "-1.00", "&file; &b;"))
            .replacingOccurrences(of: "<Document", with: "<!DOCTYPE Document [\(declarations)]><Document")
        let server = try Server()
        let reply = try server.reply(to: server.send("import/run", .upload(text)))
        #expect(reply.errorCode == nil || reply.errorCode == .validation)
        #expect(!reply.text.contains("FETCHED") && !reply.text.contains("EXPANDED"))
    }

    private func balance(_ code: String, _ amount: String, on day: String = "2026-03-03") -> String {
        """
        <Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp><Amt Ccy="USD">\(amount.drop { $0 == "-" })</Amt>\
        <CdtDbtInd>\(amount.hasPrefix("-") ? "DBIT" : "CRDT")</CdtDbtInd><Dt><Dt>\(day)</Dt></Dt></Bal>

        """
    }

    private func entry(_ direction: String = "DBIT", more: String = "", payments: String...) -> String {
        """
        <Ntry><Amt Ccy="USD">9.00</Amt><CdtDbtInd>\(direction)</CdtDbtInd><BookgDt><Dt>2026-03-03</Dt></BookgDt>\(more)
        <NtryDtls>\(payments.map { "<TxDtls>\($0)</TxDtls>" }.joined())</NtryDtls></Ntry>

        """
    }

    private func parties(_ debtor: String, _ creditor: String) -> String {
        "<RltdPties><Dbtr><Nm>\(debtor)</Nm></Dbtr><Cdtr><Nm>\(creditor)</Nm></Cdtr></RltdPties>"
    }

    @Test(arguments: [("OPBD", "CLBD"), ("PRCD", "ITBD"), ("ITBD", "ITBD")])
    func bookedBalancesProveTheEntries(opening: String, closing: String) throws {
        let balances = balance(opening, "4.00") + balance(closing, "-5.00", on: "2026-03-04") + balance("CLAV", "1")
        let result = try Server().importFile(BankSample.camt(balances, entry()))
        expect(result, has: ["proof": "totals", "warnings": []])
        expect(result["statementBalance"], is: ["date": "2026-03-04", "balance": "-5.00"])
    }

    @Test func aBalanceThatDoesNotAddUpIsAWarningWithItsLine() throws {
        let result = try Server().importFile(BankSample.camt(balance("OPBD", "10"), balance("CLBD", "2"), entry()))
        expect(result, has: ["added": 1, "proof": .null])
        #expect(result["warnings"][0].text.contains("line 5: the closing balance is 2.00 USD"))
    }

    @Test func aSecondCopyOfAStatementAddsNothingButASecondPageDoes() throws {
        let first = BankSample.camtStatement(balance("OPBD", "20") + balance("CLBD", "11") + entry())
        let second = BankSample.camtStatement(balance("OPBD", "11") + balance("CLBD", "2") + entry())
        let result = try Server().importFile(BankSample.camt(statements: first + first + second))
        expect(result, has: ["added": 2, "skipped": 1, "proof": "totals", "warnings": []])
        expect(result["statementBalance"]["balance"], is: "2.00")
    }

    @Test(arguments: [("ON HOLD", 0), ("Booked", 1)])
    func aBanksOwnStatusIsNotTakenForBooked(status: String, added: Int) throws {
        let text = BankSample.camt(entry(more: "<Sts><Prtry>\(status)</Prtry></Sts>"))
        expect(try Server().importFile(text), has: ["added": .integer(added), "skipped": .integer(1 - added)])
    }

    @Test func moneyThatGoesBackIsTitledWithTheOtherPartyWhicheverRoleItHas() throws {
        let server = try Server()
        let returned = "<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>"
        try server.importFile(
            BankSample.camt(
                entry(payments: parties("Holder", "Gym")),
                entry("CRDT", payments: parties("Holder", "Pool") + returned),
                entry("CRDT", payments: parties("Club", "Holder") + returned),
                entry("CRDT", more: "<RvslInd>true</RvslInd>", payments: parties("Holder", "Bus"))))
        expect(try server.booked(["title"]), is: ["Gym", "Pool", "Club", "Bus"])
    }

    @Test func theOwnersNameIsTheLastResort() throws {
        let server = try Server()
        let message = "<RmtInf><Strd><AddtlRmtInf>Rainy day</AddtlRmtInf></Strd></RmtInf>"
        let text = BankSample.camt(
            entry(payments: parties("Holder", "Holder") + message), entry(payments: parties("Holder", "Holder")),
            entry(payments: parties("Gym", "Holder")), entry(payments: "<Refs><ChqNb>0217</ChqNb></Refs>"))
        try server.importFile(text.replacing("</Acct>", with: "<Ownr><Nm>HOLDER</Nm></Ownr></Acct>"))
        expect(try server.booked(["title"]), is: ["Rainy day", "Holder", "Gym", "Check 217"])
    }

    @Test func aBatchIsOneRowWithItsBreakdownInTheNotes() throws {
        let server = try Server()
        let lunch = "<Amt>4.00</Amt>" + parties("Holder", "Ann") + "<RmtInf><Ustrd>Lunch</Ustrd></RmtInf>"
        try server.importFile(BankSample.camt(entry(payments: lunch, "<Amt>5.00</Amt>" + parties("Holder", "Bob"))))
        expect(
            try server.booked(["signedAmount", "title", "notes"]), is: ["-9.00 Ann and 1 more Ann 4.00 Lunch\nBob 5.00"]
        )
    }

    @Test func aBatchIsKnownWhenItComesAgainAsItsParts() throws {
        let server = try Server()
        let reference = "<AcctSvcrRef>B7</AcctSvcrRef>"
        try server.importFile(BankSample.camt(entry(more: reference)))
        let parts = ["4.00", "5.00"].map { entry(more: reference).replacing("9.00", with: $0) }
        expect(try server.importCounts(BankSample.camt(parts.joined())), is: [0, 2, 0])
    }

    @Test func theOrderedAmountAndTheDayOfPurchaseAreKept() throws {
        let server = try Server()
        let details = """
            <AmtDtls><InstdAmt><Amt Ccy="CHF">8.1</Amt></InstdAmt></AmtDtls>
            <RltdDts><TxDtTm>2026-03-01T23:30:00-05:00</TxDtTm></RltdDts>
            """
        try server.importFile(BankSample.camt(entry(payments: details)))
        expect(
            try server.booked(["date", "postedDate", "originalAmount", "originalCurrency"]),
            is: ["2026-03-01 2026-03-03 8.10 CHF"])
    }

    @Test func version1AndAccountsInTwoCurrenciesAreRead() throws {
        let server = try Server()
        let reports = ["USD", "EUR"].map {
            """
            <Rpt><Acct><Id><BBAN>55</BBAN></Id><Tp><Cd>SVGS</Cd></Tp></Acct><Ntry><Amt Ccy="\($0)">2</Amt>
            <CdtDbtInd>CRDT</CdtDbtInd><ValDt><Dt>2026-03-03</Dt></ValDt><TxDtls>\(parties("Ann", "Holder"))</TxDtls></Ntry></Rpt>
            """
        }
        let text = "<Document><BkToCstmrAcctRptV01>\(reports.joined())</BkToCstmrAcctRptV01></Document>"
        try server.importFile(text, ["allAccounts": true])
        expect(try server.accountLines(), is: ["55 EUR savings 2.00", "55 USD savings 2.00"])
        expect(try server.titles(), is: ["Ann", "Ann"])
    }

    @Test func theDeclaredEncodingIsUsed() throws {
        let server = try Server()
        let text = BankSample.camt(entry(payments: parties("Holder", "\u{A3}ad"))).replacing(
            "UTF-8", with: "ISO-8859-2")
        let result = try server.call("import/run", .upload(bytes: BankEncoding.windows1252.bytes(of: text)))
        expect(result["warnings"], is: [])
        expect(try server.titles(), is: ["Ład"])
    }

    @Test func statementsThatFollowOnKeepTwinsWithOneReference() throws {
        let tea = BankSample.camtEntry("2026-03-03", "-10.00", "Tea").replacing(
            "<Sts>", with: "<AcctSvcrRef>R7</AcctSvcrRef><Sts>")
        let statements = [("100.00", "90.00"), ("90.00", "80.00")].map {
            BankSample.camtStatement(balance("OPBD", $0) + balance("CLBD", $1) + tea)
        }
        expect(
            try Server().importFile(BankSample.camt(statements: statements.joined())),
            has: ["added": 2, "proof": "totals"])
    }

    @Test(arguments: [("6.00", 1), ("10.00", 0)])
    func theBalancesSayWhetherAStatusOfTheBanksOwnIsBooked(closing: String, added: Int) throws {
        let entry = BankSample.camtEntry("2026-03-03", "-4.00", "Tea", status: "<Prtry>Z9</Prtry>")
        let result = try Server().importFile(BankSample.camt(balance("OPBD", "10.00"), balance("CLBD", closing), entry))
        expect(result["added"], is: .integer(added))
        #expect(result["proof"] == "totals" && result.warningText.contains("Z9"))
    }
}
