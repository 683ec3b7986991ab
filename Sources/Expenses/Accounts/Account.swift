import Basics
import Methods

/// An account as it is stored.
package struct Account: Equatable, Sendable {
    package var id: RecordID
    package var name: String
    package var currency: Currency
    /// In signed minor units.
    package var openingBalance: Int64

    package init(id: RecordID, name: String, currency: Currency, openingBalance: Int64 = 0) {
        self.id = id
        self.name = name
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

/// An account as a front end sees it.
package struct AccountView: QueryRow {
    package let id: RecordID
    package let name: String
    package let currency: String
    package let openingBalance: Money
    package let balance: Money
    /// Without what is pending.
    package let clearedBalance: Money
    package let isDefault: Bool

    init(_ account: Account, _ movement: Movement, in catalog: Catalog) {
        let total = Int128(account.openingBalance) + movement.all
        id = account.id
        name = account.name
        currency = account.currency.code
        openingBalance = Money(account.openingBalance, in: account.currency)
        balance = Money(total, in: account.currency)
        clearedBalance = Money(total - movement.pending, in: account.currency)
        isDefault = account.id == catalog.defaultAccount.id
    }

    package var rowID: String { id.text }
}
