import Basics

/// Finds the open occurrences that a file's new rows pay.
///
/// A row pays an occurrence of its account that is due within five days, and nearer than half a period, if it has the
/// same amount, or nearly the same and names the same payee. Pairs are one to one, and the surest are made first.
struct ScheduleMatcher {
    private struct Candidate {
        let position: Int
        let occurrence: Occurrence
        /// Lower is surer.
        let rank: (isOtherPayee: Int, isOtherAmount: Int, daysApart: Int)
    }

    private static let mostDaysApart = 5

    private let agenda: Agenda
    private let rules: RuleSet
    private var payees = PayeeCache()
    /// By their ids. The two accounts of a transfer may both be in one file.
    private var taken: Set<String> = []

    init(_ agenda: Agenda, rules: RuleSet) {
        self.agenda = agenda
        self.rules = rules
    }

    /// By the row's position. `titles` gives those of the rows that are at hand.
    mutating func matches(for target: AccountImport, titles: () -> [Int: String]) throws -> [Int: Occurrence] {
        let account = target.account
        let entries = agenda.entries.filter { $0.schedule.legs.contains { $0.accountID == account.id } }
        // Outlay's own export is no bank's word.
        guard !entries.isEmpty, target.destination.ids.isEmpty, let days = target.destination.days else { return [:] }
        let rows = target.destination.fingerprints
        let newRows = rows.indices.filter { target.fates[$0] == .new && target.matches[$0] == nil }
        let rowsByDay = Dictionary(grouping: newRows) { Int(rows[$0].day) }
        let titles = titles()

        var candidates: [Candidate] = []
        for entry in entries {
            guard let leg = entry.schedule.legs.first(where: { $0.accountID == account.id }) else { continue }
            let names = entry.schedule.payees
            for (occurrence, day, daysApart) in Self.days(near: entry, during: days) {
                for position in rowsByDay[day] ?? [] {
                    let amount = rows[position].amount
                    guard abs(amount - leg.amount) * 10 <= abs(leg.amount) else { continue }
                    let isSamePayee =
                        try titles[position].map { try isAbout(names, title: $0, amount: amount, in: account) } ?? false
                    guard isSamePayee || amount == leg.amount else { continue }
                    let rank = (isSamePayee ? 0 : 1, amount == leg.amount ? 0 : 1, daysApart)
                    candidates.append(Candidate(position: position, occurrence: occurrence, rank: rank))
                }
            }
        }
        var matches: [Int: Occurrence] = [:]
        for candidate in candidates.sorted(by: { $0.rank < $1.rank }) where matches[candidate.position] == nil {
            if taken.insert(candidate.occurrence.id).inserted { matches[candidate.position] = candidate.occurrence }
        }
        return matches
    }

    /// Each open occurrence that is due in or around the file's days, with each day on which a row could pay it.
    private static func days(near entry: Agenda.Entry, during days: ClosedRange<Day>) -> some Sequence<
        (Occurrence, day: Int, daysApart: Int)
    > {
        let recurrence = entry.schedule.recurrence
        let reach = min(mostDaysApart, (recurrence.cadence.days - 1) / 2)
        let tooEarly = days.lowerBound.adding(days: -reach - 1).map(recurrence.numbers(dueBy:)) ?? 0..<0
        let inTime = recurrence.numbers(dueBy: days.upperBound.surrounded(by: reach).upperBound)
        return entry.keeping(RangeSet(tooEarly.upperBound..<inTime.upperBound)).openNumbers.lazy.flatMap { number in
            (-reach...reach).lazy.map { offset in
                (
                    Occurrence(schedule: entry.schedule, number: number), recurrence.dueDay(of: number) + offset,
                    abs(offset)
                )
            }
        }
    }

    /// Whether the bank's text, or the title that a rule makes of it, names one of these payees.
    private mutating func isAbout(_ names: [Payee], title: String, amount: Int64, in account: Account) throws -> Bool {
        let rule = try rules.firstMatch(title: title, bankTitle: title, amount: amount, in: account).map {
            rules.rules[$0]
        }
        return [title, rule?.change.title].compactMap { $0 }.contains { text in
            names.contains(where: payees.payee(of: text).isAlike)
        }
    }
}
