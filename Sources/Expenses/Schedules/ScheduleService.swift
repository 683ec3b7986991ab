import Basics
import Methods

/// Lists, creates, changes and deletes schedules.
package struct ScheduleService<Repository: ScheduleReader> {
    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    /// Those that have run out come last.
    package func list(_ params: Empty) throws -> QueryResult<ScheduleView, CountSummary> {
        let catalog = try repository.catalog()
        let rows = try repository.agenda().entries.map { ScheduleView($0, in: catalog) }
        let (running, finished) = (rows.filter { $0.nextDate != nil }, rows.filter { $0.nextDate == nil })
        return QueryResult(rows: running.sorted { ($0.nextDate ?? .latest) < ($1.nextDate ?? .latest) } + finished)
    }
}

extension ScheduleService where Repository: ScheduleRepository {
    package func create(_ params: ScheduleCreation) throws -> Written<ScheduleResult> {
        let catalog = try repository.catalog()
        var problems = Problems()
        let id = try problems.read("id", params.id) ?? RecordID()
        let blank = Schedule(
            id: id, title: "", amount: Direction.out.signed(1), accountID: catalog.defaultAccount.id,
            recurrence: Recurrence(startDate: .earliest, cadence: Cadence(.month)))
        var edit = ScheduleEdit(blank, in: catalog, problems: problems)
        try edit.applyDetails(title: params.title, params.fields)
        try edit.applyMoney(amount: params.amount, params.fields)
        try edit.applyDates(start: params.startDate, unit: params.unit, params.fields)
        try edit.problems.throwIfAny()

        if let existing = try repository.agenda().entry(of: id)?.schedule {
            guard edit.schedule.hasContent(of: existing) else { throw Failure.idTaken("schedule", id) }
        } else {
            try repository.save(edit.schedule)
        }
        return Written(try result(Unchecked(id)), summary: "Added the schedule \(edit.schedule.title)")
    }

    package func create(from params: ScheduleExample) throws -> Written<ScheduleResult> {
        let catalog = try repository.catalog()
        let given = try repository.existingTransaction(params.transactionId.reference)
        // A scheduled transfer is told from the side that the money leaves.
        let legs = try ([given] + (given.transferID.map { [try repository.existingTransaction($0)] } ?? []))
            .sorted { $0.amount < $1.amount }
        var edit = ScheduleEdit(
            Schedule(repeating: legs[0], into: legs.dropFirst().first, in: catalog), in: catalog, problems: Problems())
        var fields = ScheduleFields()
        fields.interval = .set(params.interval ?? 1)
        try edit.applyDates(start: nil, unit: params.unit, fields)
        try edit.problems.throwIfAny()

        let schedule = edit.schedule
        let running = try repository.agenda().entries.filter { $0.nextDate != nil }.map(\.schedule)
        if let twin = running.first(where: schedule.isSamePayment) {
            throw Failure(
                .conflict,
                "the schedule \(twin.title.quoted) repeats that transaction already; if this is a second payment, add its schedule by hand"
            )
        }
        let paid = try 0..<lastOccurrencePaid(of: schedule, in: catalog) + 1
        try repository.save(schedule)
        try repository.close(schedule.recurrence.days(coveredBy: paid), of: schedule.id, as: .settled)
        return Written(try result(Unchecked(schedule.id)), summary: "Added the schedule \(schedule.title)")
    }

    /// A schedule's example need not be its newest payment. Those that the books hold already must not fall due.
    private func lastOccurrencePaid(of schedule: Schedule, in catalog: Catalog) throws -> Int {
        let magnitudes = Schedule.Leg(accountID: schedule.accountID, amount: abs(schedule.amount)).nearAmounts
        let scale = catalog.account(schedule.accountID).currency.faceScale
        var alike = Selection(accountIDs: [schedule.accountID])
        alike.startDate = schedule.recurrence.startDate
        // A payment entered far ahead says nothing of the months between.
        alike.endDate = Day.today.surrounded(by: schedule.recurrence.reach).upperBound
        alike.direction = Direction(ofSigned: schedule.amount)
        (alike.minAmount, alike.maxAmount) = (magnitudes.lowerBound * scale, magnitudes.upperBound * scale)

        let names = schedule.payees
        // Of the rows that are so near in amount, a thousand reach back for years.
        let newestFirst = try repository.page(of: alike, PageRequest(size: PageSize(limit: 1000))).transactions
        for payment in newestFirst {
            guard let number = schedule.recurrence.number(paidOn: payment.date) else { continue }
            let payees = [payment.title, payment.bankTitle].compactMap { $0 }.map(Payee.init)
            if names.containsOne(alikeAnyOf: payees) { return number }
        }
        return 0
    }

    package func update(_ params: ScheduleUpdate) throws -> Written<ScheduleResult> {
        let former = try repository.agenda().existingEntry(of: params.id).schedule
        try checkVersion(former.version, of: "schedule", against: params.ifVersion)
        var problems = Problems()
        let title = problems.required("title", params.title)
        let amount = problems.required("amount", params.amount)
        let start = problems.required("startDate", params.startDate)
        let unit = problems.required("unit", params.unit)
        var edit = ScheduleEdit(former, in: try repository.catalog(), problems: problems)
        edit.refuseNulls(in: params.fields)
        try edit.applyDetails(title: title, params.fields)
        try edit.applyMoney(amount: amount, params.fields)
        try edit.applyDates(start: start, unit: unit, params.fields)
        try edit.problems.throwIfAny()

        let schedule = edit.schedule
        try repository.save(schedule)
        if schedule.recurrence.startDate != former.recurrence.startDate {
            try repository.moveClosedDays(of: schedule.id) {
                schedule.recurrence.days(standingFor: $0, in: former.recurrence)
            }
        }
        let summary = Written.summary(changing: "the schedule", from: former.title, to: schedule.title)
        return Written(try result(params.id), summary: summary)
    }

    package func delete(_ params: RecordParams) throws -> Written<ScheduleResult> {
        let result = try result(params.id)
        try repository.delete(schedule: result.schedule.id)
        return Written(result, summary: "Deleted the schedule \(result.schedule.title)")
    }

    private func result(_ id: Unchecked<RecordID>) throws -> ScheduleResult {
        ScheduleResult(
            schedule: ScheduleView(try repository.agenda().existingEntry(of: id), in: try repository.catalog()))
    }
}
