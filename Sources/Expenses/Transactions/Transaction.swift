import Basics

/// A transaction as it is stored.
package struct Transaction: Equatable, Sendable {
    package enum Status: String, Choice {
        case pending, cleared, reconciled
    }

    /// What was paid in a foreign currency, before the bank converted it.
    package struct Original: Equatable, Sendable {
        package var amount: Int64
        package var currency: Currency

        package init(amount: Int64, currency: Currency) {
            self.amount = amount
            self.currency = currency
        }
    }

    package var id: RecordID
    package var title: String
    /// In signed minor units of the account's currency: negative is money out.
    package var amount: Int64
    package var date: Day
    package var accountID: RecordID
    package var notes: String?
    package var categoryID: RecordID?
    /// Whether a rule or a bank chose the category, so that a rule may replace it.
    package var hasAutomaticCategory = false
    package var status = Status.cleared
    package var postedDate: Day?
    package var original: Original?
    package var tags: [String] = []
    package var splits: [Split] = []
    /// The other leg, if this is one of a transfer.
    package var transferID: RecordID?
    package var receipts: [Receipt] = []
    package var version: Int64 = 1

    package init(id: RecordID = RecordID(), title: String, amount: Int64, date: Day, accountID: RecordID) {
        self.id = id
        self.title = title
        self.amount = amount
        self.date = date
        self.accountID = accountID
    }

    package var direction: Direction { Direction(ofSigned: amount) }

    /// What the splits leave over. Only plain SQL can make it other than zero.
    package var remainder: Int128 { splits.isEmpty ? 0 : splits.reduce(Int128(amount)) { $0 - Int128($1.amount) } }

    var lacksCategory: Bool {
        transferID == nil && (splits.isEmpty ? categoryID == nil : splits.contains { $0.categoryID == nil })
    }

    /// Whether a client wrote the two alike.
    package func hasContent(of other: Transaction) -> Bool {
        var copy = self
        (copy.version, copy.transferID, copy.receipts, copy.tags) = (
            other.version, other.transferID, other.receipts, other.tags
        )
        return copy == other && tags.map(Folding.letterCase.apply) == other.tags.map(Folding.letterCase.apply)
    }
}

/// A part of a transaction with a category of its own.
package struct Split: Equatable, Sendable {
    /// In signed minor units.
    package var amount: Int64
    package var categoryID: RecordID?
    package var notes: String?

    package init(amount: Int64, categoryID: RecordID?, notes: String?) {
        self.amount = amount
        self.categoryID = categoryID
        self.notes = notes
    }
}
