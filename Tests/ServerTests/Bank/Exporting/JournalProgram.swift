import Foundation
import Testing

/// The real ledger or hledger, asked the same questions about a store's journal.
enum JournalProgram: String, CaseIterable {
    case ledger, hledger

    struct Posting {
        let date: String
        let payee: String
        let account: String
        let amount: Decimal
        let currency: String
    }

    var tool: OutsideTool { OutsideTool(command: rawValue, debianPackage: rawValue) }

    /// The option that puts each entry on its second date.
    var byPostedDate: String { self == .ledger ? "--aux-date" : "--date2" }

    /// The query for exactly this tag. Ledger drops a backslash from a query, so brackets do the quoting.
    func tagged(_ name: String) -> String {
        let pattern = name.map { "+()[]".contains($0) ? "[\($0)]" : "\($0)" }.joined()
        return self == .ledger ? "%/^\(pattern)$/" : "tag:^\(pattern)$"
    }

    /// What it prints. It must succeed, and warn of nothing.
    func lines(_ arguments: [String], of journal: String) throws -> [String] {
        let folder = try TemporaryFolder()
        let options =
            ["--file", try folder.write("books.journal", journal.utf8)] + (self == .ledger ? ["--args-only"] : [])
        let outcome = try tool.run(options + arguments, environment: ["LC_ALL": "C.UTF-8"])
        try #require(outcome.status == 0 && outcome.errorText.isEmpty, "\(self) \(arguments): \(outcome.errorText)")
        return outcome.text.split(separator: "\n").map(String.init)
    }

    func postings(_ query: String..., of journal: String) throws -> [Posting] {
        try register(query, of: journal).map { cells in
            guard cells.count == 5, let amount = Decimal(string: cells[3]) else {
                throw Failure("No posting: \(cells)")
            }
            return Posting(date: cells[0], payee: cells[1], account: cells[2], amount: amount, currency: cells[4])
        }
    }

    private func register(_ query: [String], of journal: String) throws -> [[String]] {
        switch self {
        case .ledger:
            let format =
                "%(format_date(date, \"%Y-%m-%d\"))\t%(payee)\t%(account)\t%(quantity(amount))\t%(commodity(amount))\n"
            return try lines(["register", "--format", format] + query, of: journal).map {
                $0.components(separatedBy: "\t")
            }
        case .hledger:
            return try lines(["register", "--output-format", "csv"] + query, of: journal).dropFirst().map { line in
                let cells = line.components(separatedBy: "\",\"").map { $0.replacing("\"\"", with: "\"") }
                return cells.count == 7
                    ? [cells[1], cells[3], cells[4]] + cells[5].components(separatedBy: " ") : cells
            }
        }
    }
}

extension [JournalProgram.Posting] {
    /// Of an account and all below it.
    func sum(_ account: String, _ currency: JSON = "USD") -> Decimal {
        filter { "\($0.account):".hasPrefix("\(account):") && $0.currency == currency.string }.map(\.amount).reduce(
            0, +)
    }
}
