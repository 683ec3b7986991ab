import Testing

struct FeeAndStatusTests {
    @Test(arguments: ["Date,Payee,Amount,Fee,Balance", "Ka,Ki,Ku,Ke,Ko"])
    func aFeeThatTheBalanceShowsIsATransactionOfItsOwn(header: String) throws {
        let text = """
            \(header)
            2026-03-01,Bakery,-12.50,0.00,87.50
            2026-03-02,Cash machine,-20.00,1.50,66.00
            2026-03-03,Monthly plan,0.00,4.00,62.00
            """
        let server = try Server()
        let result = try server.importFile(text)
        expect(
            result.rowsRead,
            is: ["-12.50 Bakery", "-20.00 Cash machine", "-1.50 Fee: Cash machine", "-4.00 Monthly plan"])
        expect(result, has: ["proof": "runningBalance", "warnings": []])
        expect(try server.importCounts(text), is: [0, 4, 0])
    }

    @Test func aFeeThatTheAmountIncludesIsNotAddedNowOrLater() throws {
        let server = try Server()
        let header = "Date,Payee,Amount,Fee,Balance\n"
        let first = header + "2026-03-01,A,-1.00,0.00,99.00\n2026-03-02,B,-21.00,1.00,78.00\n"
        expect(try server.rowsRead(from: first), is: ["-1.00 A", "-21.00 B"])
        expect(try server.rowsRead(from: header + "2026-04-02,C,-11.00,1.00,67.00\n"), is: ["-11.00 C"])
        let net =
            "Date,Payee,Gross,Fee,Amount\n2026-03-01,Sale,100.00,-3.20,96.80\n2026-03-02,Stock,-20.00,0.00,-20.00\n"
        expect(try server.rowsRead(from: net), is: ["96.80 Sale", "-20.00 Stock"])
    }

    @Test func aFeeThatNothingProvesIsAddedWithAWarningOrAskedAbout() throws {
        let server = try Server()
        let result = try server.importFile("Date,Payee,Amount,Fee,ID\n2026-03-01,Rent,-200.00,1.10,T7\n")
        expect(result.rowsRead, is: ["-200.00 Rent", "-1.10 Fee: Rent"])
        #expect(result["warnings"][0].string?.contains("ignoreColumns") == true)

        let unknown = "Ka,Ki,Ku,Ke,Ko\n2026-03-01,A,-12.50,0.50,87.50\n2026-03-02,B,-20.00,0.00,67.50\n"
        expect(try server.asked(about: unknown), is: ["fee"])
        expect(try server.rowsRead(from: unknown, ["columns": ["fee": ""]]), is: ["-12.50 A", "-20.00 B"])
    }

    @Test func aRowThatNeverTookEffectIsSkippedInAnyLanguage() throws {
        let text = """
            Ka,Ki,Ku,Ke,Ko
            2026-03-01,Bakery,-12.50,87.50,ya
            2026-03-02,Car hire,-150.00,,ne
            2026-03-03,Garage,-40.00,47.50,ya
            2026-03-04,Cinema,-7.25,40.25,ya
            2026-03-05,Hotel,-30.00,,nu
            """
        let result = try Server().importFile(text)
        expect(result.rowsRead, is: ["-12.50 Bakery", "-40.00 Garage", "-7.25 Cinema"])
        expect(result.skippedLines, is: [3, 6])
        expect(result["proof"], is: "runningBalance")
    }

    @Test func aRowThatLeavesTheBalanceAsItWasIsSkippedWithAWarning() throws {
        let rows = "2026-03-01,A,-1.00,99.00\n2026-03-02,B,-50.00,99.00\n2026-03-03,C,-3.00,96.00\n"
        let result = try Server().importFile("Date,Payee,Amount,Balance\n" + rows)
        expect(result.rowsRead, is: ["-1.00 A", "-3.00 C"])
        #expect(result["warnings"][0].string?.contains("line 3") == true)
    }

    @Test func theBalanceOutranksAStatusExceptForTheNewestPendingRows() throws {
        let text = """
            Date,Payee,Amount,Status,Balance
            2026-03-01,A,-1.00,Completed,99.00
            2026-03-02,B,-2.00,Refunded,97.00
            2026-03-03,C,-3.00,Declined,0.00
            2026-03-04,D,4.00,Pending,101.00
            2026-03-05,E,-5.00,Completed,96.00
            2026-03-06,F,-6.00,Pending,90.00
            """
        let result = try Server().importFile(text)
        expect(result.rowsRead, is: ["-1.00 A", "-2.00 B", "4.00 D", "-5.00 E"])
        expect(result["statementBalance"], is: ["date": "2026-03-05", "balance": "96.00"])
    }

    @Test func aRefundedRowCountsOnlyIfItsRefundIsARowToo() throws {
        let text = """
            Date,Payee,Amount,Status
            2026-03-01,A,-1.00,Refunded
            2026-03-02,B,-2.00,Refunded
            2026-03-03,B,2.00,Completed
            2026-03-04,C,-3.00,Отклонена
            """
        expect(try Server().rowsRead(from: text), is: ["-2.00 B", "2.00 B"])
    }

    @Test func everyLineWithMoneyIsARowOrIsListed() throws {
        let text = """
            Credit limit,"2,000.00"
            Date,Payee,Debit,Credit
            2026-03-01,A,1.00,
            2026-03-02,B,,5.00
            2026-03-03,C,2.00,
            Statement summary,,,
            100.00,,3.00,5.00
            """
        let result = try Server().importFile(text)
        expect(result, has: ["added": 3, "skipped": 1])
        expect(result.skippedLines, is: [1, 7])
    }

    @Test func aShopWhoseNameStartsLikeATotalIsNotSkipped() throws {
        let text = BankSample.csv("2026-03-01,A,-1.00", ",Summit Gym,-30.00")
        expect(
            try Server().expectError(.validation, "import/run", .upload(text)).data["problems"].each("line"), is: [3])
    }

    @Test func moneyBesideAnAmountOfZeroIsWarnedOf() throws {
        let result = try Server().importFile("Date,Payee,Amount,Ku\n2026-03-01,A,-1.00,\n2026-03-02,B,0.00,7.99\n")
        #expect(result["warnings"][0].string?.contains("7.99") == true)
    }

    @Test func aStatusUnderAnUnknownHeadingHoldsForTheNextFile() throws {
        let server = try Server()
        let text = "Date,Description,Amount,Result\n2026-03-13,Tea,-4.50,Completed\n2026-03-14,Jam,-3.00,Declined\n"
        expect(try server.importCounts(text), is: [1, 0, 1])
        expect(try server.importCounts(text), is: [0, 1, 1])
    }

    @Test func aRefundedRowBeforeTheFirstBalanceIsKeptWithItsRefund() throws {
        let rows =
            "2026-04-14,A,-80.00,Refunded,20.00\n2026-04-15,A,80.00,Posted,100.00\n2026-04-16,B,-3.00,Posted,97.00\n"
        expect(
            try Server().rowsRead(from: "Date,Payee,Amount,Status,Balance\n" + rows),
            is: ["-80.00 A", "80.00 A", "-3.00 B"])
    }

    @Test func aGrossAmountIsNotTakenForTheFeeOfTheNetOne() throws {
        let text = "Date,Payee,Amount,Fee,Net Amount\n2026-04-13,A,-4.50,0,-4.50\n2026-04-14,B,-100.00,-1.75,-101.75\n"
        expect(try Server().rowsRead(from: text, ["columns": ["amount": "Net Amount"]]), is: ["-4.50 A", "-101.75 B"])
    }

    @Test func theTotalsOfALongFileShowThatItsFeesAreIncluded() throws {
        let rows = String(repeating: "2026-04-13,A,-2.00,0.50\n", count: 5100)
        let text = "Opening balance,20000.00\nClosing balance,9800.00\nDate,Payee,Amount,Fee\n" + rows
        expect(try Server().importFile(text, ["dryRun": true]), has: ["added": 5100, "proof": "totals"])
    }

    @Test func oneColumnCannotBeBothTheAmountAndTheFee() throws {
        let options: JSON = ["columns": ["amount": 2, "fee": 2]]
        try Server().expectInvalid("columns", "import/run", .upload("2026-04-13,Tea,-4.50\n", ["options": options]))
    }
}
