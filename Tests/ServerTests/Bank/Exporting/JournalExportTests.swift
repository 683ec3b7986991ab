import Foundation
import Testing

/// Both programs find Outlay's money in its journal, in the right accounts and on the right days.
@Suite(.needs(JournalProgram.ledger.tool), .needs(JournalProgram.hledger.tool))
struct JournalExportTests {
    @Test(arguments: JournalProgram.allCases)
    func totalsAndBalancesAgreeWithOutlay(program: JournalProgram) throws {
        let server = try AwkwardBooks.server()
        let journal = try server.exported("journal")
        let postings = try program.postings(of: journal)
        let cleared = try program.postings("--cleared", of: journal)

        let totals = try server.totals().elements
        #expect(totals.count == 3)
        for total in totals {
            #expect(postings.sum("Expenses", total["currency"]) == decimal(total["spent"]))
            #expect(-postings.sum("Income", total["currency"]) == decimal(total["income"]))
        }
        for account in try server.rows("account/list").elements {
            let name = "Assets:\(account.line(["name"]))"
            #expect(postings.sum(name, account["currency"]) == decimal(account["balance"]))
            #expect(cleared.sum(name, account["currency"]) == decimal(account["clearedBalance"]))
        }
        #expect(postings.sum("Expenses:Food:Bread") == 20)
        #expect(postings.sum("Expenses:Food", "KWD") == decimal("1.25"))
        #expect(postings.sum("Income:Uncategorised") == decimal("-0.05"))
        #expect(postings.sum("Equity:Transfers", "JPY") == -3100)
        #expect(postings.sum("Equity:Opening balances", "JPY") == 300)
        #expect(postings.allSatisfy { $0.date.hasPrefix("2026-03") }, "A note must not move a posting's date.")
    }

    @Test(arguments: JournalProgram.allCases)
    func creditAndLoanAccountsAreLiabilities(program: JournalProgram) throws {
        let server = try Server()
        for kind: JSON in ["savings", "cash", "credit", "loan", "asset"] {
            try server.call("account/create", ["name": kind, "kind": kind, "openingBalance": "-100"])
        }
        try server.addTransaction("Tea", ["accountName": "credit", "amount": "3"])
        let postings = try program.postings(of: server.exported("journal"))
        #expect(postings.sum("Liabilities:credit") == -103)
        #expect(postings.sum("Liabilities:loan") == -100)
        #expect(postings.sum("Assets") == -300)
    }

    @Test(arguments: JournalProgram.allCases)
    func thePostedDateIsTheSecondDate(program: JournalProgram) throws {
        let server = try Server()
        try server.addTransaction("Booked", ["date": "2025-12-30", "postedDate": "2026-01-02"])
        try server.addTransaction("Typed", ["date": "2026-01-05"])
        let journal = try server.exported("journal")
        #expect(try program.postings("Assets", of: journal).map(\.date) == ["2025-12-30", "2026-01-05"])
        let posted = try program.postings("Assets", program.byPostedDate, "--begin", "2026-01-02", of: journal)
        #expect(posted.map(\.payee) == ["Booked", "Typed"])
    }

    @Test(arguments: JournalProgram.allCases)
    func everyDayThatCanBeStoredIsRead(program: JournalProgram) throws {
        let server = try Server()
        try server.addAccount("Old", ["openingBalance": "100"])
        for day: JSON in ["0001-01-01", "1399-12-31", "1400-01-01", "9999-12-31"] {
            try server.addTransaction("Tea", ["amount": "1", "date": day, "postedDate": "0226-03-01"])
        }
        let journal = try server.exported("journal")
        let postings = try program.postings("Assets", of: journal)
        #expect(postings.sum("Assets") == 96)
        #expect(postings.map(\.date) == Array(repeating: "1400-01-01", count: 4) + ["9999-12-31"])

        let printed = try program.lines(["print"], of: journal).joined(separator: "\n")
        for words in ["real date is 0001-01-01", "real date is 1399-12-31", "real posted date is 0226-03-01"] {
            #expect(printed.contains(words))
        }
        #expect(!printed.contains("real date is 1400"))
    }

    @Test(arguments: JournalProgram.allCases)
    func anOpeningBalanceIsNotDatedAfterTheEndDate(program: JournalProgram) throws {
        let server = try Server()
        try server.addAccount("Old", ["openingBalance": "100"])
        let journal = try server.exported("journal", filter: ["endDate": "2001-12-31"])
        #expect(try program.postings("--end", "2002-01-01", of: journal).sum("Assets:Old") == 100)
    }

    private func decimal(_ money: JSON) -> Decimal? {
        money.string.flatMap { Decimal(string: $0) }
    }
}
