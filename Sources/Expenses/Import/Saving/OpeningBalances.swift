import BankFiles
import Basics

/// Gives an account the opening balance that another app's file states, unless that would count money twice.
struct OpeningBalances {
    let repository: any ImportRepository
    let isMovingIn: Bool

    /// What it does not set, it lists as skipped and warns of.
    func apply(_ destination: Destination, to account: Account, _ remarks: inout ImportRemarks) throws {
        let entries = destination.openingBalances
        guard let first = entries.min(by: { $0.date < $1.date }) else { return }
        let sum = entries.reduce(0) { $0 + Int128($1.amount) }
        guard sum.magnitude < Amount.limit else {
            throw Failure(problems: [
                Problem(line: first.line, reason: "opens with too large a balance", code: .tooLarge)
            ])
        }
        let isSet = sum == Int128(account.openingBalance)
        if isSet, isMovingIn { return }
        guard let obstacle = try obstacle(toOpening: account, on: first.date) else {
            var opened = account
            opened.openingBalance = Int64(sum)
            return try repository.accounts.update(opened)
        }
        for entry in entries where entry.isRow || !isSet {
            let reason = entry.isRow ? "is an opening balance" : "has an opening balance beside its transaction"
            remarks.skip(SkippedRow(line: entry.line, reason: reason, isRow: entry.isRow))
        }
        guard !isSet, sum != 0 else { return }
        let amount = account.currency.text(of: Int64(sum))
        remarks.warn(
            "line \(first.line): the opening balance of \(amount) was not given to \(account.name.quoted), as \(obstacle)"
        )
    }

    private func obstacle(toOpening account: Account, on day: Day) throws -> String? {
        guard isMovingIn else { return "only allAccounts sets one" }
        guard account.openingBalance == 0 else { return "it has another" }
        var before = Selection(accountIDs: [account.id])
        before.endDate = day.adding(days: -1) ?? day
        return try repository.count(of: before) > 0 ? "it has earlier transactions" : nil
    }
}
