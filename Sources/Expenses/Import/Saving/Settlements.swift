import Basics

/// The occurrences that an import's rows have paid, and what is left to do about them once the rows are saved.
struct Settlements {
    private static let mostDaysBetweenLegs = 5

    private var paid: [Occurrence] = []
    /// The rows that are one side of a scheduled transfer.
    private var loneLegs: [(transaction: Transaction, schedule: Schedule)] = []

    var count: Int { paid.count }

    /// `leg` is the transaction that the row became, if that is free to be linked as a transfer.
    mutating func add(_ occurrence: Occurrence, leg: Transaction?) {
        paid.append(occurrence)
        if let leg, occurrence.schedule.toAccountID != nil { loneLegs.append((leg, occurrence.schedule)) }
    }

    func save(in repository: any ImportRepository) throws {
        for occurrence in paid {
            let days = occurrence.schedule.recurrence.days(coveredBy: occurrence.number..<occurrence.number + 1)
            try repository.schedules.close(days, of: occurrence.schedule.id, as: .settled)
        }
        for (transaction, schedule) in loneLegs { try link(transaction, as: schedule, in: repository) }
    }

    /// The other account may have the money already. If not, it gets a pending leg, which its own statement will match.
    private func link(_ transaction: Transaction, as schedule: Schedule, in repository: any ImportRepository) throws {
        guard var leg = schedule.legs.first(where: { $0.accountID != transaction.accountID }) else { return }
        if schedule.receivedAmount == nil { leg = Schedule.Leg(accountID: leg.accountID, amount: -transaction.amount) }
        let days = transaction.date.surrounded(by: Settlements.mostDaysBetweenLegs)
        func distance(_ other: Transaction) -> Int { abs(other.date.daysSince1970 - transaction.date.daysSince1970) }
        let existing = try repository.transactions(in: leg.accountID, amount: leg.amount, during: days)
            .filter { $0.transferID == nil && $0.splits.isEmpty }
            .min { distance($0) < distance($1) }
        let other = existing ?? schedule.transaction(for: leg, on: transaction.date)
        if existing == nil { try repository.transfers.transactions.insert(other) }
        try repository.transfers.link(transaction.id, to: other.id)
    }
}
