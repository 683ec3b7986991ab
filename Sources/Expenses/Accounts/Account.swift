import Basics

/// An account as it is stored.
package struct Account: Equatable, Sendable {
    package var id: RecordID
    package var name: String
    package var currency: Currency

    package init(id: RecordID, name: String, currency: Currency) {
        self.id = id
        self.name = name
        self.currency = currency
    }
}
