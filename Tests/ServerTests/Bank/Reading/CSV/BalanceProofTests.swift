import Testing

/// A file's own balances choose how it is read, in words that no list has.
struct BalanceProofTests {
    private static let rows: JSON = ["-12.50 Bakery", "900.00 Wages", "-40.00 Garage", "-7.25 Cinema"]
    private static let pair = [
        "2026-03-01,Bakery,12.50,,87.50", "2026-03-02,Wages,,900.00,987.50", "2026-03-03,Garage,40.00,,947.50",
        "2026-03-04,Cinema,7.25,,940.25",
    ]

    private static func table(_ header: String, _ rows: [String]) -> String {
        ([header] + rows).joined(separator: "\n") + "\n"
    }

    @Test(arguments: [
        table("Ka,Ki,Ku,Ke,Ko", pair),
        "2026-03-01,Bakery,0,12.50,7,87.50\n2026-03-02,Wages,900.00,0,8,987.50\n2026-03-03,Garage,0,40.00,9,947.50\n"
            + "2026-03-04,Cinema,0,7.25,10,940.25\n",
        "Ka,Ki,Ku,Ke,Ko\n2026-03-01,Bakery,mo,12.50,87.50\n2026-03-02,Wages,ri,900.00,987.50\n"
            + "2026-03-03,Garage,mo,40.00,947.50\n2026-03-04,Cinema,mo,7.25,940.25\n",
        "2026-03-01,Bakery,100.00,-12.50,87.50\n2026-03-02,Wages,87.50,900.00,987.50\n"
            + "2026-03-03,Garage,987.50,-40.00,947.50\n2026-03-04,Cinema,947.50,-7.25,940.25\n",
        "2026-03-01,Bakery,100.00,-12.50\n2026-03-02,Wages,87.50,900.00\n2026-03-03,Garage,987.50,-40.00\n"
            + "2026-03-04,Cinema,947.50,-7.25\n",
        "Date,Payee,Total,Movement\n2026-03-01,Bakery,87.50,-12.50\n2026-03-02,Wages,987.50,900.00\n"
            + "2026-03-03,Garage,947.50,-40.00\n2026-03-04,Cinema,940.25,-7.25\n",
        "Date,Payee,Amount,Balance\n2026-02-28,Opening balance,,100.00\n2026-03-01,Bakery,12.50,87.50\n"
            + "2026-03-02,Wages,900.00,987.50\n2026-03-03,Garage,40.00,947.50\n2026-03-04,Cinema,7.25,940.25\n",
    ])
    func aRunningBalanceSettlesTheColumnsAndTheReportedOptionsKeepThem(text: String) throws {
        let server = try Server()
        let result = try server.importFile(text, ["dryRun": true])
        expect(result.rowsRead, is: Self.rows)
        expect(result, has: ["proof": "runningBalance", "warnings": [], "totals": ["out": "59.75", "in": "900.00"]])
        expect(result["statementBalance"], is: ["date": "2026-03-04", "balance": "940.25"])
        expect(try server.rowsRead(from: text, result["options"]), is: Self.rows)
    }

    @Test func rowsMayRunNewestFirst() throws {
        let result = try Server().importFile(Self.table("Ka,Ki,Ku,Ke,Ko", Self.pair.reversed()))
        expect(result["totals"], is: ["out": "59.75", "in": "900.00"])
        expect(result["statementBalance"], is: ["date": "2026-03-04", "balance": "940.25"])
    }

    @Test func whatArithmeticSettledServesAFileTooShortToProveIt() throws {
        let server = try Server()
        try server.importFile(Self.table("Ka,Ki,Ku,Ke,Ko", Self.pair))
        expect(try server.rowsRead(from: "Ka,Ki,Ku,Ke,Ko\n2026-04-01,Gift,,5.00,945.25\n"), is: ["5.00 Gift"])
    }

    @Test(arguments: [
        ["2026-03-02,C,-3.00,94.00", "2026-03-02,B,-2.00,97.00"],
        ["2026-03-02,B,-2.00,94.00", "2026-03-02,C,-3.00,94.00"],
        ["2026-03-02,B,-2.00,94.00", "2026-03-02,C,-3.00,"],
        ["2026-03-02,B,-2.00,", "2026-03-02,C,-3.00,94.00"],
        ["2026-03-02,B,-2.00,97.00", ",Total Fitness,-3.00,94.00"],
    ])
    func aDayMayBeWrittenInSeveralWays(day: [String]) throws {
        let rows = ["2026-03-01,A,-1.00,99.00"] + day + ["2026-03-03,D,-4.00,90.00"]
        let result = try Server().importFile(Self.table("Date,Payee,Amount,Balance", rows))
        expect(result, has: ["proof": "runningBalance", "added": 4, "warnings": []])
        expect(result["preview"].each("date"), is: ["2026-03-01", "2026-03-02", "2026-03-02", "2026-03-03"])
    }

    @Test(arguments: [
        "Opening balance,100.00\nClosing balance,940.25\nKa,Ki,Ku,Ke\nROWS",
        "Sa,100.00\nKa,Ki,Ku,Ke\nROWSSo,940.25\n",
        "Ka,Ki,Debit,Credit\nROWS2026-03-01,Anfangssaldo,,100.00\n2026-03-04,Endsaldo,,940.25\n",
    ])
    func openingAndClosingBalancesSettleThemToo(frame: String) throws {
        let rows = Self.pair.map {
            $0.split(separator: ",", omittingEmptySubsequences: false).dropLast().joined(separator: ",")
        }
        let result = try Server().importFile(frame.replacing("ROWS", with: rows.map { $0 + "\n" }.joined()))
        expect(result.rowsRead, is: Self.rows)
        expect(result, has: ["proof": "totals", "statementBalance": ["date": "2026-03-04", "balance": "940.25"]])
        #expect(result["skippedRows"].elements.count == 2)
    }

    @Test func balancesAndTurnoverWrittenAsRowsAreSkipped() throws {
        let text = """
            Ka,Ki,Ku,Ke
            2026-04-01,Sa,300.00,K
            2026-04-13,Bakery,6.30,D
            2026-04-15,Wages,1400.00,K
            2026-04-20,Power,48.10,D
            2026-04-30,Su,54.40,D
            2026-04-30,Su,1400.00,K
            2026-04-30,So,1645.60,K
            """
        let result = try Server().importFile(text)
        expect(result.rowsRead, is: ["-6.30 Bakery", "1400.00 Wages", "-48.10 Power"])
        expect(result.skippedLines, is: [2, 6, 7, 8])
    }

    @Test func roundAmountsThatHappenToAddUpAreKept() throws {
        let text = BankSample.csv("2026-03-01,A,-10", "2026-03-02,B,-20", "2026-03-03,C,-30", "2026-03-04,D,-60")
        expect(try Server().importFile(text), has: ["added": 4, "proof": .null])
    }

    @Test(arguments: [
        ("Date,Payee,Amount,Balance\n2026-03-01,A,-1.00,9.00\n2026-03-02,B,-2.00,7.00\n2026-03-03,C,-3.00,1.00", 4),
        (
            "Opening balance,10.00\nClosing balance,0.50\n"
                + BankSample.csv("2026-03-01,A,-1", "2026-03-02,B,-2", "2026-03-03,C,-3"), 2
        ),
    ])
    func aBalanceThatDoesNotAddUpIsAWarningWithItsLine(text: String, line: Int) throws {
        let result = try Server().importFile(text)
        expect(result, has: ["added": 3, "proof": .null])
        #expect(result["warnings"][0].string?.contains("line \(line) ") == true)
    }

    @Test func moneyInFarBelowTheFirstRowsIsFound() throws {
        let purchases = (1...400).map { "2026-03-01,Stall \($0),2.00,,\(1000 - 2 * $0).00" }
        let text = Self.table("Ka,Ki,Ku,Ke,Ko", purchases + ["2026-03-02,Wages,,900.00,1100.00"])
        let result = try Server().importFile(text)
        expect(result, has: ["proof": "runningBalance", "totals": ["out": "800.00", "in": "900.00"]])
    }

    // MARK: Cards

    @Test func aBalanceDoesNotSayWhichColumnIsOutOnACard() throws {
        let (server, text) = (try Server.withCard(), Self.table("Ka,Ki,Ku,Ke,Ko", Self.pair))
        expect(try server.asked(about: text), is: ["debit", "credit"])
        expect(try server.rowsRead(from: text, ["columns": ["debit": "Ku"]]), is: Self.rows)
    }

    @Test func aLoneColumnThatIsMostlyPositiveIsAskedAboutAndItsBalanceIsADebt() throws {
        let text =
            "Date,Payee,Amount,Balance\n2026-03-01,A,18.90,118.90\n2026-03-02,B,3.00,121.90\n2026-03-03,C,-100.00,21.90"
        let server = try Server()
        expect(try server.asked(about: text), is: ["outflowSign"])
        let result = try server.importFile(text, ["options": ["outflowSign": "positive"]])
        expect(result.rowsRead, is: ["-18.90 A", "-3.00 B", "100.00 C"])
        expect(
            result, has: ["proof": "runningBalance", "statementBalance": ["date": "2026-03-03", "balance": "-21.90"]])
    }

    @Test(arguments: [("Debit,Credit", 0), ("Credit,Debit", 1)])
    func whereHeadingsAndBalanceDisagreeMostRowsAreMoneyOut(headings: String, warningCount: Int) throws {
        let balances = headings == "Debit,Credit" ? ["101.00", "104.00", "4.00"] : ["99.00", "96.00", "196.00"]
        let rows = zip(["2026-03-01,A,1.00,,", "2026-03-02,B,3.00,,", "2026-03-03,C,,100.00,"], balances).map(+)
        let result = try Server().importFile(Self.table("Date,Payee,\(headings),Balance", rows))
        expect(result.rowsRead, is: ["-1.00 A", "-3.00 B", "100.00 C"])
        #expect(result["warnings"].elements.count == warningCount)
    }

    @Test func aDebtInAnOrdinaryAccountIsNotTakenForMoneyHeld() throws {
        let card = "2026-04-13,A,18.90,,518.90\n2026-04-15,B,,400.00,118.90\n2026-04-20,C,41.07,,159.97\n"
        expect(try Server().asked(about: card), is: ["debit", "credit"])
        let loan = "2026-04-13,Repayment,,500.00,9500.00\n2026-04-20,Repayment,,500.00,9000.00\n"
        expect(try Server().importFile("Date,Payee,Debit,Credit,Balance\n" + loan)["totals"]["in"], is: "1000.00")
    }

    // MARK: What proves nothing

    @Test(arguments: [
        "Date,Payee,Amount,Balance\n2026-04-12,A,-4.50,95.50\n2026-04-13,B,-3.00,92.50\n2026-04-14,C,-2000.00,",
        "Date,Payee,Amount,Balance\n2026-04-11,A,-400.00,\n2026-04-12,B,-4.50,95.50\n2026-04-13,C,-3.00,92.50",
        "Date,Payee,Amount,Ku\n2026-04-13,A,-103.00,3.00\n2026-04-14,B,-3.00,0.00\n2026-04-15,C,-13.00,0.00",
    ])
    func rowsThatNoBalanceCoversAreKeptWithoutProof(text: String) throws {
        expect(try Server().importFile(text), has: ["added": 3, "proof": .null])
    }

    @Test func theFirstDepositOfANewAccountIsNoOpeningBalance() throws {
        let rows = [
            "2026-04-01,A,500.00", "2026-04-13,B,-18.37", "2026-04-14,C,-24.11", "2026-04-30,Closing balance,457.52",
        ]
        expect(try Server().importFile(Self.table("Date,Payee,Amount", rows)), has: ["added": 3, "skipped": 1])
    }

    @Test func anOpeningBalanceAloneIsNoClosingOne() throws {
        let text = BankSample.csv("2026-04-01,Opening balance,100.00", "2026-04-13,Tea,-4.50")
        expect(try Server().importFile(text)["statementBalance"], is: .null)
    }

    @Test(arguments: ["Total", "Zim"])
    func aDatedTotalIsSkippedAlone(title: String) throws {
        let text = BankSample.csv(
            "2026-04-13,A,-18.37", "2026-04-14,B,-24.11", "2026-04-15,C,-29.98", "2026-04-30,\(title),-72.46")
        expect(try Server().importFile(text), has: ["added": 3, "skipped": 1, "proof": .null])
    }

    @Test func aLastRowThatALabelledOpeningLeadsToIsABalance() throws {
        let text = BankSample.csv(
            "2026-04-01,Opening balance,100.00", "2026-04-13,A,-4.50", "2026-04-14,B,-3.00",
            "2026-04-30,New balance,92.50")
        expect(try Server().importFile(text), has: ["added": 2, "proof": "totals"])
    }

    @Test func aSideIsAskedForEvenIfTheBalancesAddUpWithoutIt() throws {
        let rows = [
            "2026-03-01,A,9.00,,91.00", "2026-03-02,B,,7.00,", "2026-03-03,C,1.00,,90.00", "2026-03-04,D,2.00,,88.00",
            "2026-03-05,E,3.00,,85.00",
        ]
        expect(try Server().asked(about: Self.table("Date,Payee,Outflow,Xyz,Balance", rows)), is: ["credit"])
    }
}
