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
}
