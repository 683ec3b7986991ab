import Basics

/// An account as it is stored.
package struct Account: Hashable, Sendable {
    package var id: RecordID
    package var name: String
    package var kind: AccountKind
    package var currency: Currency
    /// In signed minor units.
    package var openingBalance: Int64
    /// A mark for front ends, which changes no figure.
    package var isClosed = false

    package init(
        id: RecordID, name: String, kind: AccountKind = .checking, currency: Currency, openingBalance: Int64 = 0
    ) {
        self.id = id
        self.name = name
        self.kind = kind
        self.currency = currency
        self.openingBalance = openingBalance
    }
}

/// The signed sums of an account's transactions.
package struct Movement {
    package var all: Int128 = 0
    package var pending: Int128 = 0

    package init() {}
}
