import Basics

/// A transaction as it is stored.
package struct Transaction: Equatable, Sendable {
    package var id: RecordID
    package var title: String
    /// In signed minor units of the account's currency: negative is money out.
    package var amount: Int64
    package var date: Day
    package var accountID: RecordID
    package var notes: String?
    package var categoryID: RecordID?
    package var version: Int64 = 1

    package init(id: RecordID = RecordID(), title: String, amount: Int64, date: Day, accountID: RecordID) {
        self.id = id
        self.title = title
        self.amount = amount
        self.date = date
        self.accountID = accountID
    }

    package var direction: Direction { Direction(ofSigned: amount) }
}
