import Foundation

/// The frames of bank files, so that a test shows only the rows that it is about.
enum BankSample {
    static func csv(_ rows: String...) -> String {
        "Date,Description,Amount\n" + rows.map { $0 + "\n" }.joined()
    }

    static func longCSV(rows: Int) -> String {
        "Date,Description,Amount\n" + (1...rows).map { "2026-03-02,Stall \($0),-1.25\n" }.joined()
    }

    // MARK: OFX

    static func ofx(_ entries: String..., currency: String = "USD") -> String {
        ofx(statements: ofxStatement(entries.joined(), currency: currency))
    }

    static func ofx(statements: String, charset: String = "NONE") -> String {
        """
        OFXHEADER:100
        DATA:OFXSGML
        VERSION:102
        ENCODING:\(charset == "NONE" ? "UTF-8" : "USASCII")
        CHARSET:\(charset)

        <OFX><SIGNONMSGSRSV1><SONRS><STATUS><CODE>0<SEVERITY>INFO</STATUS></SONRS></SIGNONMSGSRSV1>
        <BANKMSGSRSV1>\(statements)</BANKMSGSRSV1></OFX>

        """
    }

    static func ofxStatement(_ entries: String, account: String = "7001", currency: String = "USD") -> String {
        """
        <STMTTRNRS><STMTRS><CURDEF>\(currency)<BANKACCTFROM><BANKID>12<ACCTID>\(account)</BANKACCTFROM>
        <BANKTRANLIST>
        \(entries)</BANKTRANLIST></STMTRS></STMTTRNRS>
        """
    }

    static func ofxEntry(_ date: String, _ amount: String, _ name: String, id: String, more: String = "") -> String {
        "<STMTTRN><TRNTYPE>OTHER<DTPOSTED>\(date)<TRNAMT>\(amount)<FITID>\(id)<NAME>\(name)\(more)</STMTTRN>\n"
    }

    // MARK: CAMT.053

    static func camt(_ entries: String...) -> String {
        camt(statements: camtStatement(entries.joined()))
    }

    static func camt(statements: String) -> String {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>
        \(statements)</BkToCstmrStmt></Document>

        """
    }

    static func camtStatement(_ entries: String, account: String = "XX01") -> String {
        "<Stmt><Id>1</Id><Acct><Id><IBAN>\(account)</IBAN></Id></Acct>\n\(entries)</Stmt>\n"
    }

    /// `amount` is signed. The account's holder is named too, on the other side.
    static func camtEntry(
        _ date: String, _ amount: String, _ name: String, status: String = "BOOK", currency: String = "USD"
    ) -> String {
        let isOut = amount.hasPrefix("-")
        let (debtor, creditor) = isOut ? ("Holder", name) : (name, "Holder")
        return """
            <Ntry><Amt Ccy="\(currency)">\(amount.dropFirst(isOut ? 1 : 0))</Amt>
            <CdtDbtInd>\(isOut ? "DBIT" : "CRDT")</CdtDbtInd><Sts>\(status)</Sts><BookgDt><Dt>\(date)</Dt></BookgDt>
            <NtryDtls><TxDtls><RltdPties><Dbtr><Nm>\(debtor)</Nm></Dbtr><Cdtr><Nm>\(creditor)</Nm></Cdtr></RltdPties>
            </TxDtls></NtryDtls></Ntry>

            """
    }
}
