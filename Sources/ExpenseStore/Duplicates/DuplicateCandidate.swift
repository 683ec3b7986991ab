import Basics
import Expenses
import SQLite

/// What decides whether a transaction may be suggested as a duplicate of another of its account and amount.
struct DuplicateCandidate {
    /// Of a transaction called `t`.
    static var columns: SQL {
        """
        t.key AS key, date, \(SQL.clearingDate) AS clearing_date, bank_title, transfer_key, \(SQL.isSplit("t")) AS is_split,
        reconciliation_key
        """
    }

    let place: TimePlace
    private let clearingDate: Day
    private let bankTitle: String?
    private let isTransfer: Bool
    private let isSplit: Bool
    private let isHeld: Bool

    init(_ row: Row) throws {
        place = try TimePlace(row)
        clearingDate = try row["clearing_date"].parsed()
        bankTitle = row["bank_title"].optional?.text
        isTransfer = !row["transfer_key"].isNull
        isSplit = row["is_split"].bool
        isHeld = !row["reconciliation_key"].isNull
    }

    /// A leg can take neither another leg's place nor splits, and the bank has vouched for both of two that are reconciled.
    func canMerge(with other: DuplicateCandidate) -> Bool {
        if isTransfer, other.isTransfer || other.isSplit { return false }
        if isSplit, other.isTransfer { return false }
        return !(isHeld && other.isHeld)
    }

    /// Whether an imported row fits what is known of how the bank booked this transaction.
    func mayBeBooked(as imported: DuplicateCandidate) -> Bool {

        // One that came through Outlay's own export has its row's text and day already.
        bankTitle == nil || (bankTitle == imported.bankTitle && clearingDate == imported.clearingDate)
    }
}
