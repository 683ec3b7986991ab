import BankFiles
import Basics
import JSON

package struct ImportSettlement: Codable, Documented {
    package let line: Int
    package let bankTitle: String
    package let scheduleId: RecordID
    package let title: String
    package let date: Day
    package let isSamePayee: Bool

    package static var documentation: Documentation {
        Documentation(
            "ImportSettlement", "A row of a file, and the occurrence of a schedule that it pays.",
            [
                "line": "Where the row starts in the file, from 1.",
                "bankTitle": "The row's title.",
                "scheduleId": "The schedule.",
                "title": "The schedule's title.",
                "date": "The day that the occurrence was due.",
                "isSamePayee": "False if only the amount and the day speak for it, so that it is worth a look.",
            ])
    }
}

/// The occurrences that an import's rows have paid, and what is left to do about them once the rows are saved.
struct Settlements {
    /// How long after money leaves one account it may reach the other. Banks' dates can also differ by a day the other way.
    private static let daysOnTheWay = -1...5

    private(set) var listed: [ImportSettlement] = []
    private var paid: [Occurrence] = []
    /// The rows that are one side of a scheduled transfer.
    private var loneLegs: [(transaction: Transaction, occurrence: Occurrence)] = []

    var count: Int { paid.count }

    mutating func list(_ match: ScheduleMatch, paidBy row: StatementRow) {
        guard listed.count < ImportMatch.mostListed else { return }
        let schedule = match.occurrence.schedule
        listed.append(
            ImportSettlement(
                line: row.line, bankTitle: row.textOfBank ?? row.title, scheduleId: schedule.id, title: schedule.title,
                date: match.occurrence.date, isSamePayee: match.isSamePayee))
    }

    /// `leg` is the transaction that the row became, if that is free to be linked as a transfer.
    mutating func add(_ occurrence: Occurrence, leg: Transaction?) {
        paid.append(occurrence)
        if let leg, occurrence.schedule.toAccountID != nil { loneLegs.append((leg, occurrence)) }
    }

    func save(in repository: any ImportRepository) throws {
        for occurrence in paid {
            let days = occurrence.schedule.recurrence.days(coveredBy: occurrence.number..<occurrence.number + 1)
            try repository.schedules.close(days, of: occurrence.schedule.id, as: .settled)
        }
        for (transaction, occurrence) in loneLegs { try link(transaction, paying: occurrence, in: repository) }
    }

    /// The other account may have the money already. If not, it gets a pending leg, which its own statement will match.
    private func link(_ transaction: Transaction, paying occurrence: Occurrence, in repository: any ImportRepository)
        throws
    {
        let schedule = occurrence.schedule
        guard var leg = schedule.legs.first(where: { $0.accountID != transaction.accountID }) else { return }
        let isOneCurrency = schedule.receivedAmount == nil
        if isOneCurrency { leg = Schedule.Leg(accountID: leg.accountID, amount: -transaction.amount) }

        func daysOnTheWay(to other: Transaction) -> Int {
            (other.date.daysSince1970 - transaction.date.daysSince1970) * Int(other.amount.signum())
        }
        let nearby = try repository.transactions(
            in: leg.accountID, amounts: isOneCurrency ? leg.amount...leg.amount : leg.nearAmounts,
            during: transaction.date.surrounded(by: Settlements.daysOnTheWay.upperBound))
        // What a person has filed is no transfer.
        let free = nearby.filter {
            $0.transferID == nil && $0.splits.isEmpty && ($0.categoryID == nil || $0.hasAutomaticCategory)
        }
        let existing = free.filter { Settlements.daysOnTheWay.contains(daysOnTheWay(to: $0)) }
            .min { abs(daysOnTheWay(to: $0)) < abs(daysOnTheWay(to: $1)) }

        // A bank's row matches a typed one that is well before it, but not one well after.
        let other = existing ?? schedule.transaction(for: leg, on: min(transaction.date, occurrence.date))
        if existing == nil { try repository.transfers.transactions.insert(other) }
        try repository.transfers.link(transaction.id, to: other.id)
    }
}
