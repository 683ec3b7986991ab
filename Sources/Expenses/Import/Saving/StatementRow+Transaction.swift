import BankFiles
import Basics

extension StatementRow {
    /// Nil for a row of Outlay's own export that no bank has worded.
    var textOfBank: String? { bankTitle?.cut(to: TextLimit.title) ?? (id == nil ? title : nil) }

    /// A quick test that most rows pass, which spares them the full one.
    fileprivate var isPlainlyStorable: Bool {
        let longestText = max(title.utf8.count, notes?.utf8.count ?? 0)
        let categoryLength = category?.path.reduce(0) { $0 + $1.utf8.count } ?? 0
        return tags.isEmpty && original == nil && status == nil && splits.isEmpty && amount.magnitude < Amount.limit
            && longestText <= TextLimit.title && categoryLength <= CategoryService.deepestNesting
    }

    /// The row without its categories. It fails on whatever a client could not have written either.
    func transaction(id: RecordID, in account: Account, _ catalog: Catalog) throws -> Transaction {
        var transaction = Transaction(id: id, title: title, amount: amount, date: date, accountID: account.id)
        transaction.notes = notes
        transaction.postedDate = postedDate
        transaction.bankTitle = textOfBank
        // Only Outlay's own export has ids, and it does not say how a transaction came.
        transaction.origin = self.id == nil ? .imported : .unknown
        guard !isPlainlyStorable else { return transaction }

        var problems = Problems()
        _ = try problems.read("title") { try title.limited(to: TextLimit.title) }
        for text in [notes] + splits.map(\.notes) {
            _ = try problems.read("notes") { try text?.limited(to: TextLimit.notes) }
        }
        for name in [category] + splits.map(\.category) { _ = try problems.read("category") { try name?.check() } }
        let largest = (splits.map(\.amount.magnitude) + [amount.magnitude]).max() ?? 0
        if splits.count > SplitLimit.perTransaction || largest >= Amount.limit {
            problems.add("splits", "are too many or too large", code: .tooMany)
        }
        transaction.status =
            try problems.read("status") { try status.map(Transaction.Status.init(parsing:)) } ?? .cleared
        transaction.tags = try problems.read("tags") { try Tag.names(tags) } ?? []
        transaction.original = try problems.read("originalAmount") {
            guard let original else { return nil }
            let currency = try catalog.currency(original.currency)
            return Transaction.Original(
                amount: try Amount(parsing: original.amount).positiveMinorUnits(in: currency), currency: currency)
        }
        try problems.throwIfAny()
        return transaction
    }
}

extension StatementRow.CategoryName {
    /// Fails if no category could have this path.
    func check() throws {
        for name in path { _ = try name.limited(to: TextLimit.title) }
        guard path.count <= CategoryService.deepestNesting else {
            throw Malformed("is nested too deep", code: .tooMany)
        }
    }
}

extension StatementEntry {
    /// A row that could not be stored is a bad one.
    func checked(against catalog: Catalog) -> StatementEntry {
        guard case .row(let row) = self, !row.isPlainlyStorable else { return self }
        do {
            _ = try row.transaction(id: RecordID(stored: ""), in: catalog.defaultAccount, catalog)
            return self
        } catch {
            var problem = (error as? Failure)?.problems.first ?? Problem(reason: "cannot be stored")
            problem.line = row.line
            return .bad(problem)
        }
    }
}
