import Basics
import JSON
import Methods

package protocol TransactionRepository: ExpenseReader {
    var settings: any SettingsReader { get }

    func insert(_ transaction: Transaction) throws
    func update(_ transaction: Transaction, from former: Transaction) throws
    /// Returns how many changed. Fails as not found unless all exist.
    func assign(transactions: [RecordID], to category: RecordID?) throws -> Int
    /// Returns how many went. Fails as not found unless all exist.
    func delete(transactions: [RecordID]) throws -> Int
}

/// Creates, reads, changes and deletes transactions.
package struct TransactionService<Repository: ExpenseReader> {
    package struct Creation: Decodable {
        var title: String
        var amount: Unchecked<Amount>
        var id: Unchecked<RecordID>?
        @Inline var fields: TransactionFields
    }

    package struct Update: Decodable {
        var id: Unchecked<RecordID>
        var ifVersion: Int64?
        var title: Patch<String>
        var amount: Patch<Unchecked<Amount>>
        @Inline var fields: TransactionFields
    }

    package struct Assignment: Decodable, NamesCategory {
        var ids: [Unchecked<RecordID>]
        var categoryId: Patch<Unchecked<RecordID>>
        var categoryName: Patch<String>
    }

    package struct Reply: Codable {
        package let transaction: TransactionView
    }

    package struct DeletedCount: Codable {
        package let deleted: Int
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func get(_ params: RecordParams) throws -> Reply {
        try reply(params.id.reference)
    }

    private func reply(_ id: RecordID) throws -> Reply {
        Reply(transaction: TransactionView(try repository.existingTransaction(id), in: try repository.catalog()))
    }
}

extension TransactionService where Repository: TransactionRepository {
    package func create(_ params: Creation) throws -> Reply {
        let catalog = try repository.catalog()
        var problems = Problems()
        let id = try problems.read("id", params.id)
        let existing = try id.flatMap(repository.transaction)
        // A retry after midnight is still the same call.
        var transaction = Transaction(
            id: id ?? RecordID(), title: "", amount: Direction.out.signed(1), date: existing?.date ?? .today,
            accountID: catalog.defaultAccount.id)
        try params.fields.apply(
            title: params.title, amount: params.amount, to: &transaction, catalog, &problems)
        try finish(problems, with: transaction)
        if let existing {
            guard transaction.hasContent(of: existing) else { throw Failure.idTaken("transaction", existing.id) }
        } else {
            try repository.insert(transaction)
        }
        return try reply(transaction.id)
    }

    package func update(_ params: Update) throws -> Reply {
        let former = try repository.existingTransaction(params.id.reference)
        var transaction = former
        try checkVersion(transaction.version, of: "transaction", against: params.ifVersion)
        var problems = Problems()
        let title = problems.required("title", params.title)
        let amount = problems.required("amount", params.amount)
        params.fields.refuseNulls(&problems)
        try params.fields.apply(title: title, amount: amount, to: &transaction, repository.catalog(), &problems)
        try finish(problems, with: transaction)
        try repository.update(transaction, from: former)
        return try reply(transaction.id)
    }

    package func assignCategory(_ params: Assignment) throws -> UpdatedCount {
        let category = try repository.catalog().requiredCategory(in: params)
        return UpdatedCount(updated: try repository.assign(transactions: params.ids.map(\.reference), to: category?.id))
    }

    package func delete(_ params: RecordsParams) throws -> DeletedCount {
        DeletedCount(deleted: try repository.delete(transactions: params.ids.map(\.reference)))
    }

    /// The store enforces `requireCategory` when it saves. A write that fails before then still lists that problem.
    private func finish(_ problems: Problems, with transaction: Transaction) throws {
        guard !problems.isEmpty else { return }
        var problems = problems
        if transaction.lacksCategory, try repository.settings.settings().requireCategory {
            problems.add("categoryId", Settings.missingCategoryReason)
        }
        throw problems.failure
    }
}
