import Basics

/// The members that creating and updating a transaction share.
package struct TransactionFields: Decodable, NamesCategory {
    var direction: Patch<Unchecked<Direction>>
    var date: Patch<Unchecked<Day>>
    var notes: Patch<String>
    var categoryId: Patch<Unchecked<RecordID>>
    var categoryName: Patch<String>
    var accountId: Patch<Unchecked<RecordID>>
    var accountName: Patch<String>

    /// Sets every given value that is good, and notes each that is not.
    func apply(
        title: String?, amount: Unchecked<Amount>?, to transaction: inout Transaction, _ catalog: Catalog,
        _ problems: inout Problems
    ) throws {
        let former = catalog.account(transaction.accountID)
        let account = try catalog.account(id: accountId.value, name: accountName.value, field: "account") ?? former
        transaction.accountID = account.id
        transaction.title = try problems.read("title") { try title?.asLabel() } ?? transaction.title
        if amount == nil, account.currency != former.currency {
            problems.add(
                "amount", "must be given in \(account.currency.code) to move to the account \(account.name.quoted)")
        }
        let magnitude = try problems.read("amount") { try amount?.value().positiveMinorUnits(in: account.currency) }
        let direction = try problems.read("direction", direction.value) ?? transaction.direction
        transaction.amount = direction.signed(magnitude ?? Int64(clamping: transaction.amount.magnitude))
        transaction.date = try problems.read("date", date.value) ?? transaction.date
        try notes.map { text in try problems.read("notes") { try text.limited(to: TextLimit.notes) } }
            .apply(to: &transaction.notes)

        try catalog.category(in: self).map(\.id).apply(to: &transaction.categoryID)
    }

    /// In an update null clears a member, and these cannot be cleared.
    func refuseNulls(_ problems: inout Problems) {
        _ = problems.required("direction", direction)
        _ = problems.required("date", date)
        if accountName.value == nil { _ = problems.required("accountId", accountId) }
    }
}
