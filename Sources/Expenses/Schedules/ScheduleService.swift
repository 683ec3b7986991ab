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
        try repository.save(schedule)
        try repository.close(schedule.recurrence.days(coveredBy: 0..<1), of: schedule.id, as: .settled)
        return Written(try result(Unchecked(schedule.id)), summary: "Added the schedule \(schedule.title)")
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
