import Basics

/// A transaction as a front end sees it: flat, with all that a row needs to be drawn.
package struct TransactionView: QueryRow, Equatable, Sendable {
    package let id: RecordID
    package let title: String
    package let amount: Money
    package let direction: Direction
    package let signedAmount: Money
    package let currency: String
    package let date: Day
    package let notes: String?
    package let accountId: RecordID
    package let accountName: String
    package let categoryId: RecordID?
    package let categoryName: String?
    package let categoryColorHex: Color?
    package let categoryIconName: String?
    package let version: Int64

    init(_ transaction: Transaction, in catalog: Catalog) {
        let account = catalog.account(transaction.accountID)
        let category = transaction.categoryID.flatMap(catalog.category)
        id = transaction.id
        title = transaction.title
        amount = Money(transaction.amount.magnitude, in: account.currency)
        direction = transaction.direction
        signedAmount = Money(transaction.amount, in: account.currency)
        currency = account.currency.code
        date = transaction.date
        notes = transaction.notes
        accountId = account.id
        accountName = account.name
        categoryId = category?.id
        categoryName = category?.name
        categoryColorHex = category?.shownColor
        categoryIconName = category?.iconName
        version = transaction.version
    }

    package var rowID: String { id.text }
}
