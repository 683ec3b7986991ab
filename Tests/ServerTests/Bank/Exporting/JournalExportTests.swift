import Foundation
import Testing

struct JournalExportTests {
    private static let ledger = OutsideTool(command: "ledger", debianPackage: "ledger")
    private static let hledger = OutsideTool(command: "hledger", debianPackage: "hledger")

    private struct Posting {
        let date: String
        let account: String
        let amount: Decimal
        let currency: String

        init(_ cells: [String]) throws {
            guard cells.count == 4, let amount = Decimal(string: cells[2]) else {
                throw Failure("No posting: \(cells)")
            }
            (date, account, self.amount, currency) = (cells[0], cells[1], amount, cells[3])
        }
    }

    @Test(.needs(ledger)) func ledgerAgreesWithOutlay() throws {
        let format = "%(format_date(date, \"%Y-%m-%d\"))\t%(account)\t%(quantity(amount))\t%(commodity(amount))\n"
        try expectAgreement(with: Self.ledger, ["--args-only", "register", "--format", format]) { lines in
            lines.map { $0.components(separatedBy: "\t") }
        }
    }

    @Test(.needs(hledger)) func hledgerAgreesWithOutlay() throws {
        try expectAgreement(with: Self.hledger, ["register", "--output-format", "csv"]) { lines in
            lines.dropFirst().map { line in
                let cells = line.components(separatedBy: "\",\"")
                return cells.count == 7 ? [cells[1], cells[4]] + cells[5].components(separatedBy: " ") : cells
            }
        }
    }

    private func expectAgreement(with tool: OutsideTool, _ arguments: [String], cells: ([String]) -> [[String]]) throws
    {
        let server = try AwkwardBooks.server()
        let folder = try TemporaryFolder()
        let path = try folder.write("books.journal", server.exported("journal").utf8)
        let outcome = try tool.run(["--file", path] + arguments, environment: ["LC_ALL": "C.UTF-8"])
        try #require(outcome.status == 0, "\(outcome.errorText)")
        let postings = try cells(outcome.text.split(separator: "\n").map(String.init)).map(Posting.init)

        func sum(_ account: String, _ currency: JSON) -> Decimal {
            let matches = postings.filter {
                "\($0.account):".hasPrefix("\(account):") && $0.currency == currency.string
            }
            return matches.map(\.amount).reduce(0, +)
        }

        let totals = try server.totals().elements
        #expect(totals.count == 3)
        for total in totals {
            #expect(sum("Expenses", total["currency"]) == decimal(total["spent"]))
            #expect(-sum("Income", total["currency"]) == decimal(total["income"]))
        }
        for account in try server.rows("account/list").elements {
            #expect(sum("Assets:\(account.line(["name"]))", account["currency"]) == decimal(account["balance"]))
        }
        #expect(sum("Expenses:Food:Bread", "USD") == 20)
        #expect(sum("Equity:Transfers", "JPY") == -3100)
        #expect(sum("Equity:Opening balances", "JPY") == 300)
        #expect(postings.allSatisfy { $0.date.hasPrefix("2026-03") }, "A note must not move a posting's date.")
    }

    private func decimal(_ money: JSON) -> Decimal? {
        money.string.flatMap { Decimal(string: $0) }
    }
}
