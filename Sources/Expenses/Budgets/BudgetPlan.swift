import Basics

/// One category's budget in one currency, through time.
///
/// Setting 100 from January and then 120 for March alone makes three entries:
///
///     2026-01  100  onward
///     2026-03  120  limited
///     2026-04  100  resumed
///
/// No one chose April's, so setting 150 from February changes it too. March keeps its 120. Had it got there by a
/// move of 20, it would now have 170.
package struct BudgetPlan {
    /// What to set. What is absent stays.
    struct Change {
        var amount: Int64??
        var rollover: Budget.Rollover?

        func apply(to entry: inout Budget) {
            entry.amount = amount ?? entry.amount
            entry.rollover = rollover ?? entry.rollover
        }
    }

    let categoryID: RecordID
    let currency: Currency
    /// In order of month.
    private(set) var entries: [Budget] = []

    /// Every plan, by category and then in order of currency. `budgets` are in order of month.
    package static func all(of budgets: [Budget]) -> [RecordID: [BudgetPlan]] {
        Dictionary(grouping: budgets, by: \.categoryID).mapValues { ofCategory in
            Dictionary(grouping: ofCategory, by: \.currency)
                .map { BudgetPlan(categoryID: $1[0].categoryID, currency: $0, entries: $1) }
                .sorted { $0.currency.code < $1.currency.code }
        }
    }

    /// The entry that holds in a month. Before the first, that is one with no amount.
    func entry(in month: Month) -> Budget {
        entries.last { $0.startMonth <= month }
            ?? Budget(categoryID: categoryID, currency: currency, startMonth: .earliest, amount: nil)
    }

    /// The earliest month whose leftovers can reach this one.
    func startOfCarry(into month: Month) -> Month {
        guard entry(in: month).amount != nil else { return month }
        let carrying = entries.reversed().drop { $0.startMonth >= month }.prefix {
            $0.amount != nil && $0.rollover != .none
        }
        return carrying.last?.startMonth ?? month
    }

    /// Changes a month and those after it, until the next that was set with no end.
    mutating func apply(_ change: Change, from start: Month) {
        let index = split(at: start)
        let former = self
        change.apply(to: &entries[index])
        entries[index].scope = .onward
        let isEnded = change.amount == .some(nil)
        for later in entries.indices.dropFirst(index + 1) {
            let scope = entries[later].scope
            if scope == .onward { return }
            if scope == .limited, !isEnded { continue }
            change.apply(to: &entries[later])
            if scope == .moved, case .some(let amount?) = change.amount {
                entries[later].amount = min(max(0, amount + former.amountMoved(at: later)), Amount.limit - 1)
            }
        }
    }

    /// Changes these months and no others.
    mutating func apply(_ change: Change, to months: ClosedRange<Month>) {
        for index in isolate(months) {
            change.apply(to: &entries[index])
            if entries[index].scope != .onward { entries[index].scope = .limited }
        }
    }

    /// Adds to one month's amount, or takes from it.
    mutating func move(_ amount: Int64, in month: Month) {
        for index in isolate(month...month) {
            entries[index].amount = (entries[index].amount ?? 0) + amount
            if entries[index].scope == .resumed { entries[index].scope = .moved }
        }
    }

    /// How far an entry is from the budget that resumes after it, or else from the one before it.
    private func amountMoved(at index: Int) -> Int64 {
        let isUsual = { (entry: Budget) in entry.scope == .onward || entry.scope == .resumed }
        let next = entries[index...].first(where: isUsual)
        let usual = next?.scope == .resumed ? next : entries[..<index].last(where: isUsual)
        return (entries[index].amount ?? 0) - (usual?.amount ?? 0)
    }

    /// Gives some months entries of their own, and returns the indices of those.
    private mutating func isolate(_ months: ClosedRange<Month>) -> [Int] {
        if let following = months.upperBound.adding(months: 1) { split(at: following) }
        split(at: months.lowerBound)
        return entries.indices.filter { months.contains(entries[$0].startMonth) }
    }

    /// Makes sure that an entry starts in a month, without changing what holds in it. Returns its index.
    @discardableResult
    private mutating func split(at month: Month) -> Int {
        let index = entries.firstIndex { $0.startMonth >= month } ?? entries.count
        if index < entries.count, entries[index].startMonth == month { return index }
        var copy = entry(in: month)
        copy.startMonth = month
        if copy.scope == .onward { copy.scope = .resumed }
        entries.insert(copy, at: index)
        return index
    }
}
