import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: TransactionRepository {
    package func insert(_ transaction: Transaction) throws {
        try addParts(
            of: transaction, to: editor.insert(entity("Transaction"), id: transaction.id, values(of: transaction)))
    }

    func addParts(of transaction: Transaction, to key: Int64) throws {
        try add(transaction.splits, to: key)
        if !transaction.tags.isEmpty { try setTags(transaction.tags, of: key) }
    }

    package func update(_ transaction: Transaction, from former: Transaction) throws {
        let key = try key(of: transaction.id, in: "Transaction")
        try editor.update(entity("Transaction"), keys: .list([key]), values(of: transaction))
        if transaction.splits != former.splits {
            try editor.delete(entity("Split"), keys: "(SELECT key FROM splits WHERE transaction_key = \(key))")
            try editor.applyDeletes()
            try add(transaction.splits, to: key)
        }
        if transaction.tags != former.tags { try setTags(transaction.tags, of: key) }
        if !transaction.hasContent(of: former) { try editor.touch(entity("Transaction").table, keys: .list([key])) }
    }

    package func assign(transactions: [RecordID], to category: RecordID?) throws -> Int {
        let keys = try keys(of: transactions, in: "Transaction")
        if category != nil { try refuseSplitTransactions(among: keys) }
        return try editor.update(
            entity("Transaction"), keys: keys, chosen(category: category))
    }

    package func delete(transactions: [RecordID]) throws -> Int {
        try delete(transactions, in: "Transaction")
        return Set(transactions).count
    }

    func refuseSplitTransactions(among keys: SQL) throws {
        let problems = try connection.rows(
            "SELECT id FROM transactions WHERE key IN (SELECT transaction_key FROM splits WHERE +transaction_key IN \(keys)) LIMIT 100"
        ) { Problem(id: $0[0].text, field: "categoryId", reason: Split.ownCategoryReason) }
        if !problems.isEmpty { throw Failure(problems: problems) }
    }

    private func add(_ splits: [Split], to transaction: Int64) throws {
        for split in splits {
            let category = try cachedKey(of: split.categoryID, in: "Category")
            try editor.insert(
                entity("Split"),
                [
                    ("transaction", transaction), ("amount", split.amount), ("category", category),
                    ("notes", split.notes),
                ])
        }
    }

    private func setTags(_ names: [String], of transaction: Int64) throws {
        try editor.replace(entity("Transaction").relationship("tags"), of: transaction, with: names.map(makeTag))
    }

    static let transactionProperties = [
        "title", "amount", "date", "notes", "account", "category", "automaticCategoryKey", "status", "postedDate",
        "originalAmount",
        "originalCurrency",
    ]

    private func values(of transaction: Transaction) throws -> Editor.Values {
        zip(ExpenseStore.transactionProperties, try storedValues(of: transaction)).map { ($0, $1) }
    }

    /// In the order of `transactionProperties`.
    func storedValues(of transaction: Transaction) throws -> [SQLValue] {
        if let currency = transaction.original?.currency { try record(currency) }
        let category = try cachedKey(of: transaction.categoryID, in: "Category")
        return [
            .text(transaction.title), .integer(transaction.amount), transaction.date.sqlValue,
            transaction.notes.sqlValue,
            try cachedKey(of: transaction.accountID, in: "Account"), category,
            transaction.hasAutomaticCategory ? category : .null,
            .text(transaction.status.text), transaction.postedDate.sqlValue, (transaction.original?.amount).sqlValue,
            (transaction.original?.currency.code).sqlValue,
        ]
    }
}
