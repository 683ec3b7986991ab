import Basics
import Methods

/// The members that creating and updating a transaction share.
package struct TransactionFields: Decodable, NamesCategory {
    var direction: Patch<Unchecked<Direction>>
    var date: Patch<Unchecked<Day>>
    var notes: Patch<String>
    var categoryId: Patch<Unchecked<RecordID>>
    var categoryName: Patch<String>
    var accountId: Patch<Unchecked<RecordID>>
    var accountName: Patch<String>
    var status: Patch<Unchecked<Transaction.Status>>
    var postedDate: Patch<Unchecked<Day>>
    var originalAmount: Patch<Unchecked<Amount>>
    var originalCurrency: Patch<String>
    var tags: Patch<[String]>
    var splits: Patch<[SplitFields]>

    /// Sets every given value that is good, and notes each that is not.
    func apply(
        title: String?, amount: Unchecked<Amount>?, to transaction: inout Transaction, _ catalog: Catalog,
        _ problems: inout Problems
    ) throws {
        let former = transaction
        let account =
            try catalog.account(id: accountId.value, name: accountName.value, field: "account")
            ?? catalog.account(former.accountID)
        transaction.accountID = account.id
        transaction.title = try problems.read("title") { try title?.asLabel() } ?? transaction.title
        if account.currency != catalog.account(former.accountID).currency {
            let reason = "must be given in \(account.currency.code) to move to the account \(account.name.quoted)"
            if amount == nil { problems.add("amount", reason) }
            if !splits.isPresent, !former.splits.isEmpty { problems.add("splits", reason) }
        }
        let magnitude = try problems.read("amount") { try amount?.value().positiveMinorUnits(in: account.currency) }
        let direction = try problems.read("direction", direction.value) ?? transaction.direction
        transaction.amount = direction.signed(magnitude ?? Int64(clamping: transaction.amount.magnitude))
        transaction.date = try problems.read("date", date.value) ?? transaction.date
        try notes.map { text in try problems.read("notes") { try text.limited(to: TextLimit.notes) } }.apply(
            to: &transaction.notes)
        transaction.status = try problems.read("status", status.value) ?? transaction.status
        try postedDate.map { try problems.read("postedDate", $0) }.apply(to: &transaction.postedDate)
        if tags.isPresent { transaction.tags = try problems.read("tags") { try Tag.names(tags.value ?? []) } ?? [] }
        try applyOriginal(to: &transaction, catalog, &problems)
        let isAmountKnown = amount == nil || magnitude != nil
        try applyCategories(
            to: &transaction, checksSum: isAmountKnown && (splits.isPresent || transaction.amount != former.amount),
            catalog, &problems)
    }

    /// The amount and its currency come and go together.
    private func applyOriginal(to transaction: inout Transaction, _ catalog: Catalog, _ problems: inout Problems) throws
    {
        guard originalAmount.value != nil || originalCurrency.value != nil else {
            if originalAmount.isPresent || originalCurrency.isPresent { transaction.original = nil }
            return
        }
        guard let code = originalCurrency.isPresent ? originalCurrency.value : transaction.original?.currency.code
        else {
            return problems.add("originalCurrency", "must be given with originalAmount")
        }
        guard let currency = try problems.read("originalCurrency", { try catalog.currency(code) }) else { return }
        guard let amount = originalAmount.value else {
            if originalAmount.isPresent || currency != transaction.original?.currency {
                problems.add("originalAmount", "must be given with originalCurrency")
            }
            return
        }
        transaction.original = try problems.read("originalAmount") {
            Transaction.Original(amount: try amount.value().positiveMinorUnits(in: currency), currency: currency)
        }
    }

    private func applyCategories(
        to transaction: inout Transaction, checksSum: Bool, _ catalog: Catalog, _ problems: inout Problems
    ) throws {
        let given = splits.value ?? []
        guard given.count <= Split.mostPerTransaction else {
            throw Failure.pastLimit("splits", "may hold at most \(Split.mostPerTransaction) splits")
        }
        if splits.isPresent {
            transaction.splits = try given.enumerated().compactMap {
                try $1.split(at: $0, of: transaction, catalog, &problems)
            }
        }
        let category = try catalog.category(in: self)
        category.map(\.id).apply(to: &transaction.categoryID)
        if category.isPresent || !transaction.splits.isEmpty { transaction.hasAutomaticCategory = false }
        guard !transaction.splits.isEmpty else { return }
        transaction.categoryID = nil
        if category.value != nil { problems.add("categoryId", Split.ownCategoryReason) }
        if checksSum, transaction.splits.count >= given.count, transaction.remainder != 0 {
            let currency = catalog.account(transaction.accountID).currency
            let sum = (Int128(transaction.amount) - transaction.remainder) * Int128(transaction.amount.signum())
            problems.add(
                "splits",
                "must add up to \(Money(transaction.amount.magnitude, in: currency)), not \(Money(sum, in: currency))")
        }
    }

    /// In an update null clears a member, and these cannot be cleared.
    func refuseNulls(_ problems: inout Problems) {
        _ = problems.required("direction", direction)
        _ = problems.required("date", date)
        _ = problems.required("status", status)
        if accountName.value == nil { _ = problems.required("accountId", accountId) }
    }
}

extension Split {
    package static let ownCategoryReason =
        "cannot be set on a split transaction, unless the same call sets splits to []"
}
