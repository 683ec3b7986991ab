import BankFiles
import Basics

extension StatementRow {
    fileprivate var isPlainlyStorable: Bool {
        extras == nil && status == nil && splits.isEmpty
            && max(title.utf8.count, notes?.utf8.count ?? 0) <= TextLimit.title
            && category?.path.reduce(0) { $0 + $1.utf8.count } ?? 0 <= CategoryService.deepestNesting
    }

    /// The row without its categories. It fails on whatever a client could not have written either.
    func transaction(in account: Account, _ catalog: Catalog) throws -> Transaction {
        var transaction = Transaction(
            id: RecordID(stored: ""), title: title, amount: amount, date: date, accountID: account.id)
        (transaction.notes, transaction.postedDate) = (notes, postedDate)
        guard !isPlainlyStorable else { return transaction }
        var problems = Problems()
        _ = try problems.read("title") { try title.limited(to: TextLimit.title) }
        for text in [notes] + splits.map(\.notes) {
            _ = try problems.read("notes") { try text?.limited(to: TextLimit.notes) }
        }
        for path in ([category] + splits.map(\.category)).compactMap({ $0?.path }) {
            _ = try problems.read("category") { try path.map { try $0.limited(to: TextLimit.title) } }
            if path.count > CategoryService.deepestNesting {
                problems.add("category", "is nested too deep", code: .tooMany)
            }
        }
        if splits.count > Split.mostPerTransaction || amount.magnitude >= Amount.limit {
            problems.add("splits", "are too many or too large", code: .tooMany)
        }
        transaction.status =
            try problems.read("status") { try status.map(Transaction.Status.init(parsing:)) } ?? .cleared
        if let extras {
            transaction.tags = try problems.read("tags") { try Tag.names(extras.tags) } ?? []
            transaction.original = try problems.read("originalAmount") {
                guard let text = extras.originalAmount, let currency = try extras.originalCurrency.map(catalog.currency)
                else { return nil }
                return Transaction.Original(
                    amount: try Amount(parsing: text).positiveMinorUnits(in: currency), currency: currency)
            }
        }
        try problems.throwIfAny()
        return transaction
    }
}

extension StatementEntry {
    /// A row that could not be stored is a bad one.
    func checked(against catalog: Catalog) -> StatementEntry {
        guard case .row(let row) = self, !row.isPlainlyStorable else { return self }
        do {
            _ = try row.transaction(in: catalog.defaultAccount, catalog)
            return self
        } catch {
            var problem = (error as? Failure)?.problems.first ?? Problem(reason: "cannot be stored")
            problem.line = row.line
            return .bad(problem)
        }
    }
}
