import Basics
import Expenses
import ObjectGraph
import SQLite

/// A transaction on its way into its own row of `transactions`.
struct TransactionRow {
    struct Column: Sendable {
        let property: String
        let value: @Sendable (TransactionRow) -> SQLValue
    }

    /// All that a write sets. The other leg of a transfer is set by linking, and a reconciliation by finishing it.
    static let columns: [Column] = [
        Column(property: "title") { .text($0.transaction.title) },
        Column(property: "amount") { .integer($0.transaction.amount) },
        Column(property: "date") { $0.transaction.date.sqlValue },
        Column(property: "notes") { $0.transaction.notes.sqlValue },
        Column(property: "account") { .integer($0.accountKey) },
        Column(property: "category") { $0.categoryKey.sqlValue },
        Column(property: "automaticCategoryKey") {
            $0.transaction.hasAutomaticCategory ? $0.categoryKey.sqlValue : .null
        },
        Column(property: "status") { .text($0.transaction.status.text) },
        Column(property: "postedDate") { $0.transaction.postedDate.sqlValue },
        Column(property: "originalAmount") { ($0.transaction.original?.amount).sqlValue },
        Column(property: "originalCurrency") { ($0.transaction.original?.currency.code).sqlValue },
        Column(property: "origin") { .text($0.transaction.origin.text) },
        Column(property: "bankTitle") { $0.transaction.bankTitle.sqlValue },
        Column(property: "automaticTitle") { $0.transaction.automaticTitle.sqlValue },
    ]

    private let transaction: Transaction
    private let accountKey: Int64
    private let categoryKey: Int64?

    /// `key` gives the row key of an id in an entity.
    init(_ transaction: Transaction, on connection: Connection, key: (RecordID, String) throws -> Int64) throws {
        self.transaction = transaction
        accountKey = try key(transaction.accountID, "Account")
        categoryKey = try transaction.categoryID.map { try key($0, "Category") }
        if let currency = transaction.original?.currency { try connection.record(currency) }
    }

    var values: Editor.Values { TransactionRow.columns.map { ($0.property, $0.value(self)) } }
}
