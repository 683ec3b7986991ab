import BankFiles
import Basics
import Expenses

extension FuzzTarget {
    package static let csv = FuzzTarget(
        "csv",
        seeds: [
            "Date,Description,Amount,Balance\n2026-03-01,\"Tea, \"\"hot\"\"\",-4.50,95.50\n2026-03-14,Pay,100,195.50\n",
            "sep=;\nKonto;1\n\nBuchungstag;Verwendungszweck;Soll;Haben\r\n13.03.26;Bäcker;1.204,50;\r\n14.03.26;Lohn;;9,00\r\n",
            "03/01/2026\t-4.50\tTea\n03/14/2026\t(7.00)\tBus\n",
            "Account,Date,Payee,Type,Amount,Currency,Status,Category,Memo,Id\nA,1 Mar 2026,Tea,Debit,$4,USD,Pending,a:b,m,1\n",
            """
            Account,Flag,Date,Payee,Category Group,Category,Memo,Outflow,Inflow,Cleared
            A,Red,03/14/2026,Transfer : B,,,Split (1/2) a,$1.50,$0.00,Cleared
            A,,03/14/2026,Shop,Home,Soap,Split (2/2) ,$2.00,$0.00,U

            """,
            """
            Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared
            A,2026-03-01,Shop,(SPLIT INTO 1) #t,,0,-3,Cleared
            A,2026-03-01,Shop,(SPLIT 1 OF 1) ,Food,-3,0,Not cleared

            """,
            """
            txnidx,date,status,code,description,comment,account,amount,commodity
            1,2026-03-01,!,7,Shop | a,"b:c, d:",expenses:food,"10,50",EUR
            1,2026-03-01,!,7,Shop | a,"b:c, d:",assets:bank,-12.005,$
            1,2026-03-01,!,7,Shop | a,"b:c, d:",debts:card,1,$

            """,
            OutlayCSV.header + """
                2026-03-01,'=Shop,-3.00,USD,Cash,Food,expense,n,"a,b",cleared,2026-03-02,2.50,EUR,x1,,1,first
                2026-03-01,'=Shop,-2.00,USD,Cash,Home:Soap,expense,n,"a,b",cleared,2026-03-02,2.50,EUR,x1,,2,

                """,
        ]
    ) { try checkStatement($0) }

    package static let ofx = FuzzTarget(
        "ofx",
        seeds: [
            """
            OFXHEADER:100
            ENCODING:USASCII
            CHARSET:1252

            <OFX><STATUS><SEVERITY>INFO<MESSAGE>Fine</STATUS><STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>1</BANKACCTFROM>
            <BANKTRANLIST><STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20260301120000.000[-5:EST]<DTUSER>20260228<TRNAMT>-4.50
            <FITID>a<NAME>Tea &amp; cake<MEMO>&#233;</STMTTRN><STMTTRNP><TRNAMT>1</STMTTRNP></BANKTRANLIST></STMTRS></OFX>
            """,
            """
            <?xml version="1.0" encoding="UTF-8"?><?OFX OFXHEADER="200"?><OFX><CCSTMTRS><CURDEF>USD</CURDEF>
            <ACCTID>2</ACCTID><BANKTRANLIST><STMTTRN><DTAVAIL>20260301</DTAVAIL><TRNAMT>+1,50</TRNAMT><!-- c -->
            <PAYEE><NAME><![CDATA[A<B]]></NAME></PAYEE><CURRENCY><CURRATE>1.1</CURRATE><CURSYM>EUR</CURSYM></CURRENCY>
            <EXTDNAME/><CCACCTTO><ACCTID>3</ACCTID></CCACCTTO></STMTTRN></BANKTRANLIST></CCSTMTRS></OFX>
            """,
            """
            <OFX><STMTRS><CURDEF>USD<ACCTID>1<ACCTTYPE>SAVINGS<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20260301<TRNAMT>4<FITID>a
            <ORIGCURRENCY><CURRATE>0.0067<CURSYM>JPY</ORIGCURRENCY><STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20260301<TRNAMT>5
            <FITID>b<CORRECTFITID>a<CORRECTACTION>REPLACE<CHECKNUM>7</STMTTRN><LEDGERBAL><BALAMT>1<DTASOF>20260301</LEDGERBAL>
            </STMTRS><INVSTMTRS><ACCTID>1<INVTRANLIST><INCOME><TOTAL>2</INCOME></INVTRANLIST></INVSTMTRS></OFX>
            """,
        ]
    ) { try checkStatement($0, format: .ofx) }

    package static let qif = FuzzTarget(
        "qif",
        seeds: [
            "!Type:Bank\nD3/14'26\nT-1,004.50\nPShop\nMMemo\nLFood:Tea/Work\nCX\nN12\n^\nD3/ 1/2026\nU7\nL[Savings]\n^\n",
            """
            !Option:AutoSwitch\r\n!Account\r\nNCard\r\nTCCard\r\n^\r\n!Type:CCard\r\nD14.03.2026\r\nT-5,00\r\nSFood\r\nEa\r
            $-3,00\r\nSHome\r\n$-2,00\r\n^\r\n!Type:Cat\r\nNFood\r\nE\r\n^\r\n!Type:Invst\r\nD1.1.26\r\n^\r\n
            """,
            "!Type:Cash\nD3/14/26\nT9\nPOpening Balance\nL[A]\n^\nD3/15/26\nT0\nC*\nSPay/x:y\n$5\nS[B]\n$-5\n^\n!Type:X\nT1\n^\n",
        ]
    ) { try checkStatement($0, format: .qif) }

    package static let camt = FuzzTarget(
        "camt",
        seeds: [
            """
            <?xml version="1.0"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt>
            <Acct><Id><IBAN>XX1</IBAN></Id><Ccy>USD</Ccy></Acct>
            <Bal><Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp><Amt Ccy="USD">9</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>
            <Bal><Tp><CdOrPrtry><Cd>CLBD</Cd></CdOrPrtry></Tp><Amt Ccy="USD">4.5</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>
            <Ntry><Amt Ccy="USD">4.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>2026-03-01</Dt></BookgDt>
            <AcctSvcrRef>r</AcctSvcrRef><NtryDtls><TxDtls><RltdPties><Cdtr><Nm>Tea</Nm></Cdtr></RltdPties>
            <RmtInf><Ustrd>a &lt; b</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry></Stmt></BkToCstmrStmt></Document>
            """,
            """
            <c:Document xmlns:c='camt.052'><c:BkToCstmrAcctRpt><c:Rpt><Acct><Id><Othr><Id>7</Id></Othr></Id></Acct><Ntry>
            <Amt>3</Amt><CdtDbtInd>CRDT</CdtDbtInd><RvslInd>true</RvslInd><Sts><Cd>BOOK</Cd></Sts>
            <ValDt><DtTm>2026-03-01T10:00:00+01:00</DtTm></ValDt><NtryDtls><TxDtls><Amt>1</Amt></TxDtls>
            <TxDtls><Amt>2</Amt><AddtlTxInf>x</AddtlTxInf></TxDtls></NtryDtls></Ntry></c:Rpt></c:BkToCstmrAcctRpt></c:Document>
            """,
        ]
    ) { try checkStatement($0, format: .camt) }

    package static let mt940 = FuzzTarget(
        "mt940",
        seeds: [
            """
            {1:F01BANKDEFFXXXX0000000000}{2:I940BANKDEFFXXXXN}{4:\r
            :20:A\r\n:25:/10020030/7USD\r\n:28C:1/1\r\n:60F:C251231USD100,\r\n:61:2512310102DD4,50NMSCNONREF//B2601020001\r
            /OCMT/EUR4,/\r\n:86:106?00KARTE?20EREF+1 SVWZ+Bro\r\nt?32Bäcker?33Korn\r\n:62M:C260102USD95,5\r\n-}{5:}
            :20:B\n:60M:C260102USD95,50\n:61:260230RC1,N044123             Ann\n:NS:01Rent\n15Bob\n:62F:D260301USD0,\n-
            """,
            """
            :20:A\n:25:NL01BANK01\n:34F:USD0,\n:61:260314    C2,00NTRFEREF\n:86:/RTRN/X//CNTP/NL02/BANKNL2A/Ann///REMI/USTD//a/b/
            :61:260314D1,NTRF\n:86:/BENM//NAME/Bob/REMI/c\n:61:260315D1,S073\n:86:073\n:86:073~00X~20Chleb~27Jan
            :61:260316D1,N1\n:86:BEA NR:1 16.03.26/12.54 SHOP,PAS1\n:61:260316ED1,N1\n:86:OD: Jan; TYT.: x
            :61:260317D1,N1\n:86:NL02BANK0123456789 BANKNL2A Ann\nTea
            """,
        ]
    ) { try checkStatement($0, format: .mt940) }

    /// Answers the file's questions as a person would, so that an ambiguous file is still read to its end.
    static func checkStatement(_ bytes: [UInt8], format: StatementFormat? = nil) throws {
        var options = ImportOptions()
        options.format = format.map(Unchecked.init)
        let statement = try unlessRefused {
            do {
                return try Self.statement(bytes, options)
            } catch let failure as Failure where failure.kind == .ambiguous {
                try require(!failure.questions.isEmpty, "an ambiguous file comes with a question")
                for question in failure.questions { options.answer(question) }
                return try Self.statement(bytes, options)
            }
        }
        guard let statement, let entries = try unlessRefused({ try entries(of: statement) }) else { return }
        let again = try Self.entries(of: Self.statement(bytes, statement.options))
        try require(again == entries, "the options used read the file the same way: \(entries), then \(again)")
    }

    private static func statement(_ bytes: [UInt8], _ options: ImportOptions) throws -> Statement {
        let currency = Currency(code: "USD", digits: 2)
        return try BankFile(ByteSource(bytes), options: options, currency: currency, kind: .checking) { _ in nil }
            .statement()
    }

    /// Warnings are left out, since they tell of assumptions that a given option settles.
    private static func entries(of statement: Statement) throws -> [String] {
        var entries: [String] = []
        try statement.read { entry in
            switch entry {
            case .row(let row):
                try require(row.amount != 0 && row.amount.magnitude < Amount.limit, "the amount is in range")
                try require(!row.title.isEmpty && row.line > 0, "a row has a title and a line")
                let texts = [row.title, row.notes, row.bankID, row.status, row.postedDate?.text].map { $0 ?? "" }
                entries.append(
                    "\(row.line) \(row.date) \(row.amount) \(row.splits.count) " + texts.joined(separator: "|"))
            case .bad(let problem):
                try require(problem.line != nil && !problem.reason.isEmpty, "a bad row has a line and a reason")
                entries.append("bad \(problem.line ?? 0)")
            case .skipped: entries.append("skipped")
            case .openingBalance, .category, .retraction: entries.append("\(entry)")
            case .warning: break
            }
        }
        return entries
    }
}

extension ImportOptions {
    fileprivate mutating func answer(_ question: Question) {
        guard let choice = question.choices?.first else { return }
        switch question.option {
        case "encoding": encoding = choice
        case "delimiter": delimiter = choice
        case "decimalMark": decimalMark = Unchecked(parsing: choice)
        case "dateOrder": dateOrder = Unchecked(parsing: choice)
        case "outflowSign": outflowSign = Unchecked(parsing: choice)
        case "sourceAccount": sourceAccount = choice
        default: break
        }
    }
}
