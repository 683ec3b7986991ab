import Basics

/// One category's budget in one currency, through time.
///
/// Setting 100 from January and then 120 for March alone makes three entries:
///
///     2026-01  100  onward
///     2026-03  120  limited
///     2026-04  100  resumed
///
/// No one chose April's, so setting 150 from February changes it too. March keeps its 120.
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
        let formerRollover = entries[index].rollover
        change.apply(to: &entries[index])
        entries[index].scope = .onward
        for later in entries.indices.dropFirst(index + 1) {
            switch entries[later].scope {
            case .onward: return
            case .resumed: change.apply(to: &entries[later])
            case .limited:
                // A month that only had money moved must not break the chain of carried amounts.
                if entries[later].rollover == formerRollover { entries[later].rollover = entries[index].rollover }
            }
        }
    }

    /// Changes these months and no others.
    mutating func apply(_ change: Change, to months: ClosedRange<Month>) {
        if let following = months.upperBound.adding(months: 1) { split(at: following) }
        split(at: months.lowerBound)
        for index in entries.indices where months.contains(entries[index].startMonth) {
            change.apply(to: &entries[index])
            if entries[index].scope == .resumed { entries[index].scope = .limited }
        }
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
