import Basics
import Expenses

/// What an import did, and then what a person would check against the statement.
struct ImportSummary {
    private static let mostSkippedRowsShown = 10

    let result: ImportResult
    let isDryRun: Bool
    let shell: Shell

    func lines() throws -> [String] {
        let sentences = try counts + accounts + balances() + skippedRows
        return (isDryRun ? preview + [""] : []) + sentences.map(\.withoutControlCharacters)
    }

    private var preview: [String] {
        let rows = result.preview.map {
            [
                Cell($0.date.text), Cell($0.title), Cell(movement: $0.signedAmount), Cell($0.categoryPath),
                Cell($0.known ? "known" : nil, .faint),
            ]
        }
        return Table(headings: ["Date", "Title", "Amount", "Category", ""], rows: rows, flexible: [1]).lines
    }

    private var counts: [String] {
        var lines = [
            "\(isDryRun ? "Would add" : "Added") \(result.added); \(result.known) known already, \(result.skipped) skipped."
        ]
        if result.matched > 0 {
            lines.append(
                "\(isDryRun ? "Would match" : "Matched") \(result.matched.counting("row")) to what you typed in.")
        }
        if result.settled > 0 {
            lines.append("\(isDryRun ? "Would settle" : "Settled") \(result.settled.counting("scheduled payment")).")
        }
        if result.corrected > 0 { lines.append("The bank corrected \(result.corrected.counting("earlier row")).") }
        return lines
    }

    private var accounts: [String] {
        if let name = result.accountName, let totals = result.totals {
            return ["\(name): \(totals.out) out, \(totals.in) in."]
        }
        return result.accounts.map { "\($0.accountName): \($0.added) added, \($0.known) known." }
    }

    private func balances() throws -> [String] {
        var lines = result.proof == nil ? [] : ["The rows add up to the file's own balances."]
        guard let closing = result.statementBalance else { return lines }
        lines.append("The file's balance on \(closing.date) is \(closing.balance).")
        guard !isDryRun, let account = result.accountName else { return lines }
        guard try !isReconciled(account, after: closing.date) else {
            return lines + ["A later balance is reconciled already, so this one is not checked."]
        }
        // A balance too large for an account cannot be asked about, and the import has been saved all the same.
        guard let books = try? status(of: account, beside: closing) else { return lines }
        let command = "outlay reconcile \(account.asShellWord) \(closing.balance) --date \(closing.date)"
        guard books.difference.minorUnits == 0 else {
            lines.append("The books have \(books.clearedBalance), so it differs by \(books.difference).")
            guard try shell.account(account).openingBalance.minorUnits == 0 else {
                return lines + ["To find out why:", "  \(command) --dry-run"]
            }
            return lines + [
                "If that was the balance before the account's first transaction:",
                "  outlay account edit \(account.asShellWord) --opening \(books.difference)",
            ]
        }
        return lines + (books.count == 0 ? ["The books agree."] : ["The books agree. To lock them:", "  \(command)"])
    }

    /// All that a later reconciliation holds would count in an earlier balance.
    private func isReconciled(_ account: String, after day: Day) throws -> Bool {
        var listing = ReconcileListParams()
        listing.account = AccountReference(name: account)
        return try (shell.value("reconcile/list", listing) as Reconciliations).rows.contains { $0.date > day }
    }

    private func status(of account: String, beside closing: StatementBalance) throws -> ReconcileSummary {
        let statement = StatementParams(
            accountName: account, date: Unchecked(closing.date), balance: Unchecked(parsing: closing.balance.text))
        var params = ReconcileStatusParams(statement: statement)
        params.paging.limit = 0
        return try (shell.value("reconcile/status", params) as ReconcileStatus).summary
    }

    /// Bad rows are left out here, since they go to standard error.
    private var skippedRows: [String] {
        let badLines = Set(result.problems.compactMap(\.line))
        let rows = result.skippedRows.filter { !badLines.contains($0.line) }
        let lines = rows.prefix(Self.mostSkippedRowsShown).map {
            "Left out: line \($0.line) \(shell.wording.text($0.reason))."
        }
        return rows.count > lines.count
            ? lines + ["Left out: \(rows.count - lines.count) more; --json lists them."] : lines
    }
}
