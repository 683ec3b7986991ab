import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: TransactionRepository {
    package func insert(_ transaction: Transaction) throws {
        try editor.insert(entity("Transaction"), id: transaction.id, values(of: transaction))
    }

    package func update(_ transaction: Transaction) throws {
        let keys = try keys(of: [transaction.id], in: "Transaction")
        try editor.update(entity("Transaction"), keys: keys, values(of: transaction))
    }

    package func assign(transactions: [RecordID], to category: RecordID?) throws -> Int {
        try editor.update(
            entity("Transaction"), keys: keys(of: transactions, in: "Transaction"),
            [("category", directory().key(ofCategory: category))])
    }

    package func delete(transactions: [RecordID]) throws -> Int {
        try editor.delete(entity("Transaction"), keys: keys(of: transactions, in: "Transaction"))
        try editor.applyDeletes()
        return Set(transactions).count
    }

    private func values(of transaction: Transaction) throws -> Editor.Values {
        let directory = try directory()
        return [
            ("title", transaction.title), ("amount", transaction.amount), ("date", transaction.date),
            ("notes", transaction.notes), ("account", directory.key(ofAccount: transaction.accountID)),
            ("category", directory.key(ofCategory: transaction.categoryID)),
        ]
    }
}
