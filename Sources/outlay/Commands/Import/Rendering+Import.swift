import Basics
import Expenses

extension Rendering {
    private static let maxSkippedRowsShown = 10

    /// The counts, and then what a person would check against the statement.
    static func importSummary(_ result: ImportResult, isDryRun: Bool) -> [String] {
        let counts = "\(result.added); \(result.known) known already, \(result.skipped) skipped."
        var lines = isDryRun ? preview(result.preview) + ["", "Would add " + counts] : ["Added " + counts]
        if result.matched > 0 {
            lines.append(
                "\(isDryRun ? "Would match" : "Matched") \(result.matched.counting("row")) to what you typed in.")
        }
        if result.corrected > 0 { lines.append("The bank corrected \(result.corrected.counting("earlier row")).") }
        if let name = result.accountName, let totals = result.totals {
            lines.append("\(name.withoutControlCharacters): \(totals.out.text) out, \(totals.in.text) in.")
        } else {
            lines += result.accounts.map {
                "\($0.accountName.withoutControlCharacters): \($0.added) added, \($0.known) known."
            }
        }
        if result.proof != nil { lines.append("The rows add up to the file's own balances.") }
        if let closing = result.statementBalance {
            lines.append("The file's balance on \(closing.date.text) is \(closing.balance.text).")
        }
        return lines + skipped(result)
    }

    /// Bad rows are left out here, since they go to standard error.
    private static func skipped(_ result: ImportResult) -> [String] {
        let badLines = Set(result.problems.compactMap(\.line))
        let rows = result.skippedRows.filter { !badLines.contains($0.line) }
        let lines = rows.prefix(maxSkippedRowsShown).map {
            "Left out: line \($0.line) \($0.reason).".withoutControlCharacters
        }
        return rows.count > lines.count
            ? lines + ["Left out: \(rows.count - lines.count) more; --json lists them."] : lines
    }
}
