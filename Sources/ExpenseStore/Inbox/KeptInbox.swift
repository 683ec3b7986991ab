import Basics
import Expenses
import ObjectGraph
import SQLite

/// An inbox, from which changed transactions are taken out and put back if they still belong.
final class KeptInbox: KeptResult {
    let inbox = Inbox()
    private let query: SQL

    /// `keys` is a query for uncategorised transactions.
    init(_ keys: SQL, _ directory: Directory, on connection: Connection) throws {
        func uncategorisedPart(isInflow: Bool) -> SQL {
            """
            (SELECT abs(sum(amount)) FROM outlay_split_lines
                WHERE transaction_key = t.key AND +category_key = 0 AND NOT is_reversal AND is_line_inflow = \(isInflow))
            """
        }
        query = """
            SELECT key, date, account_key, coalesce(bank_title, title) AS text,
                iif(\(SQL.isSplit("t")), \(uncategorisedPart(isInflow: false)), max(-amount, 0)) AS money_out,
                iif(\(SQL.isSplit("t")), \(uncategorisedPart(isInflow: true)), max(amount, 0)) AS money_in
            FROM transactions AS t WHERE key IN (\(keys)) AND +transfer_key IS NULL ORDER BY +date, key
            """
        try load(query, directory, on: connection)
    }

    var memoryCost: Int { inbox.count * 150 }

    func apply(_ changes: ObjectChanges) throws -> KeptOutcome {
        let didRemove = inbox.remove(changes.keys)
        let count = inbox.count
        try load(changes.restricting(query, to: .after), changes.reader.directory(), on: changes.reader.connection)
        return didRemove || inbox.count > count ? .changed : .unchanged
    }

    private func load(_ query: SQL, _ directory: Directory, on connection: Connection) throws {
        try connection.forEach(query) { row in
            let item = Inbox.Item(
                place: try TimePlace(row), accountID: directory.accountID(row["account_key"]),
                moneyOut: row["money_out"].int64, moneyIn: row["money_in"].int64)
            inbox.add(item, text: row["text"].text)
        }
    }
}
