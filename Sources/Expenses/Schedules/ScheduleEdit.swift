import Basics
import Methods

/// Applies what a client sent to a schedule. It sets every value that is good, and notes each that is not.
struct ScheduleEdit {
    private(set) var schedule: Schedule
    var problems: Problems
    private let former: Schedule
    private let catalog: Catalog

    init(_ schedule: Schedule, in catalog: Catalog, problems: Problems) {
        self.schedule = schedule
        self.problems = problems
        self.catalog = catalog
        former = schedule
    }

    /// In an update null clears a member, and these cannot be cleared.
    mutating func refuseNulls(in fields: ScheduleFields) {
        _ = problems.required("direction", fields.direction)
        _ = problems.required("interval", fields.interval)
        _ = problems.required("weekend", fields.weekend)
        if fields.account.accountName.value == nil { _ = problems.required("accountId", fields.account.accountId) }
    }

    mutating func applyDetails(title: String?, _ fields: ScheduleFields) throws {
        schedule.title = try problems.read("title") { try title?.asLabel() } ?? former.title
        try catalog.category(fields.category, &problems).map(\.id).apply(to: &schedule.categoryID)
        if fields.notes.isPresent {
            schedule.notes = try problems.read("notes") { try fields.notes.value?.limited(to: TextLimit.notes) }
        }
        if fields.tags.isPresent {
            schedule.tags = try problems.read("tags") { try Tag.names(fields.tags.value ?? []) } ?? []
        }
        if fields.payee.isPresent { schedule.payee = try problems.read("payee") { try fields.payee.value?.asLabel() } }
    }

    mutating func applyDates(start: Unchecked<Day>?, unit: Unchecked<Cadence.Unit>?, _ fields: ScheduleFields) throws {
        var recurrence = former.recurrence
        recurrence.startDate = try problems.read("startDate", start) ?? recurrence.startDate
        if fields.endDate.isPresent { recurrence.endDate = try problems.read("endDate", fields.endDate.value) }
        if !problems.concern("startDate") {
            problems.checkOrder(of: recurrence.startDate, recurrence.endDate, fields: "startDate", "endDate")
        }
        recurrence.cadence.unit = try problems.read("unit", unit) ?? recurrence.cadence.unit
        recurrence.weekend = try problems.read("weekend", fields.weekend.value) ?? recurrence.weekend
        switch fields.interval.value {
        case nil: break
        case let interval? where interval < 1: problems.add("interval", "must be at least 1", code: .tooSmall)
        case let interval? where interval > Cadence.longestInterval:
            problems.add("interval", "must be at most \(Cadence.longestInterval)", code: .tooLarge)
        case let interval?: recurrence.cadence.interval = interval
        }
        schedule.recurrence = recurrence
    }

    mutating func applyMoney(amount: Unchecked<Amount>?, _ fields: ScheduleFields) throws {
        let formerAccount = catalog.account(former.accountID)
        let given = try catalog.account(fields.account, &problems)
        // Nil if the client named one that does not exist.
        let account = given ?? (fields.account.isGiven ? nil : formerAccount)
        schedule.accountID = account?.id ?? former.accountID
        if let account, account.currency != formerAccount.currency, amount == nil {
            let reason = "must be given in \(account.currency.code) to move to the account \(account.name.quoted)"
            problems.add("amount", reason, code: .required)
        }
        let magnitude = try problems.read("amount") {
            try amount?.value().positiveMinorUnits(in: account?.currency ?? .unknown)
        }
        let direction = try problems.read("direction", fields.direction.value) ?? Direction(ofSigned: former.amount)
        schedule.amount = direction.signed(magnitude ?? abs(former.amount))
        try applyTransfer(from: account, fields)
    }

    private mutating func applyTransfer(from account: Account?, _ fields: ScheduleFields) throws {
        if fields.toAccountId.isPresent || fields.toAccountName.isPresent {
            schedule.toAccountID = try catalog.account(
                id: fields.toAccountId.value, name: fields.toAccountName.value, field: "toAccount", &problems)?.id
        }
        schedule.receivedAmount = nil
        guard let toAccount = schedule.toAccountID.map(catalog.account) else {
            if fields.receivedAmount.value != nil, !problems.concern("toAccount") {
                problems.add("receivedAmount", "must be given only with toAccountId", code: .conflicting)
            }
            return
        }
        if schedule.amount > 0 { problems.add("direction", "must be out for a transfer", code: .conflicting) }

        var received = fields.receivedAmount.value
        let keepsCurrency = former.toAccountID.map(catalog.account)?.currency == toAccount.currency
        // What arrives stays only while what leaves does.
        if !fields.receivedAmount.isPresent, keepsCurrency, schedule.amount == former.amount,
            account?.currency != toAccount.currency
        {
            received = former.receivedAmount.map { Unchecked(parsing: Money($0, in: toAccount.currency).text) }
        }
        let route = TransferRoute(from: account, to: toAccount)
        let sent = problems.concern("amount") ? nil : abs(schedule.amount)
        let amount = try route.receivedAmount(given: received, sent: sent, &problems)
        if account?.currency != toAccount.currency { schedule.receivedAmount = amount }
    }
}
