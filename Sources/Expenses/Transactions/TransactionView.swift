import Basics
import JSON
import Methods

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
    package let categoryPath: String?
    package let categoryColorHex: Color?
    package let categoryIconName: String?
    package let version: Int64
    package let status: Transaction.Status
    package let postedDate: Day?
    package let originalAmount: Money?
    package let originalCurrency: String?
    package let tags: [String]
    package let splits: [SplitView]
    package let transferId: RecordID?
    package let receipts: [Receipt]
    package let bankTitle: String?
    package let reconciliationId: RecordID?
    package internal(set) var balance: Money?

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
        categoryPath = category.map(catalog.path)
        categoryColorHex = category?.shownColor
        categoryIconName = category?.iconName
        version = transaction.version
        status = transaction.status
        postedDate = transaction.postedDate
        originalAmount = transaction.original.map { Money($0.amount, in: $0.currency) }
        originalCurrency = transaction.original?.currency.code
        tags = transaction.tags
        splits = transaction.splits.map { SplitView($0, currency: account.currency, in: catalog) }
        transferId = transaction.transferID
        receipts = transaction.receipts
        bankTitle = transaction.bankTitle
        reconciliationId = transaction.reconciliationID
    }

    package var rowID: String { id.text }
}

extension TransactionView: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Transaction", "Money going out or coming in, with all that a row needs to be drawn.",
            [
                "id": "The transaction's id.",
                "title": "Who was paid, or what for.",
                "amount": "More than zero.",
                "direction": "Which way the money went.",
                "signedAmount": "The amount, negative for money out.",
                "currency": "The account's ISO 4217 code.",
                "date": "The day of the purchase, which filters and reports go by.",
                "notes": "Any text.",
                "accountId": "Its account.",
                "accountName": "The account's name.",
                "categoryId": "Null if it is uncategorised or split.",
                "categoryName": "The category's name.",
                "categoryPath": "The category's names from the top down, joined by colons.",
                "categoryColorHex": "The category's colour.",
                "categoryIconName": "The category's icon.",
                "status": "Whether the bank has it yet.",
                "postedDate": "The day the bank booked it.",
                "originalAmount": "The price in a foreign currency. It counts in no total.",
                "originalCurrency": "The ISO 4217 code of originalAmount.",
                "tags": "Their names, in order.",
                "splits": "Its parts, if it is divided between categories.",
                "transferId": "The other leg, if it is one of a transfer.",
                "receipts": "The files that are kept with it.",
                "bankTitle": "The title as the bank wrote it; null if it was typed in, or imported by format 1.",
                "reconciliationId": "The reconciliation that holds it, and locks its amount, account and status.",
                "balance": "Its account's balance after it; null unless a list was asked for runningBalance.",
            ])
    }
}
