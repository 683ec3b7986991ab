import Basics
import Methods

/// Holds budgets against spending, month by month.
package struct BudgetStatusService {
    private typealias CategoryPlan = (category: Category, plan: BudgetPlan)

    /// A budget's figures in one month, in minor units.
    private struct Figures {
        let month: Month
        let rollover: Budget.Rollover
        let carried: Int128
        let budgeted: Int128
        let spent: Int128

        var available: Int128 { carried + budgeted - spent }
    }

    private static let bytesPerRow = 350

    private let reader: any BudgetReader

    package init(_ reader: any BudgetReader) {
        self.reader = reader
    }

    package func status(_ params: BudgetPeriod) throws -> BudgetReport {
        var problems = Problems()
        let first = try problems.read("month", params.month)
        let givenLast = try problems.read("endMonth", params.endMonth)
        problems.checkOrder(of: first, givenLast, fields: "month", "endMonth")
        var grouping = Grouping(.month, .category)
        grouping.monthStartDay = Grouping.monthStartDay(params.monthStartDay, &problems)
        guard let first, problems.isEmpty else { throw problems.failure }
        let last = givenLast ?? first
        _ = try Period(first).all(through: Period(last), field: "endMonth")

        let catalog = try reader.catalog()
        let plansByCategory = try reader.plans()
        let plans: [CategoryPlan] = catalog.categories.flatMap { category in
            (plansByCategory[category.id] ?? []).map { (category, $0) }
        }
        let shown = try spending(in: first...last, of: Selection(), by: grouping)
        let earlier = try carriedSpending(of: plans, before: first, by: grouping, catalog)

        var budget = MemoryBudget.reply(advice: "ask for fewer months")
        var rowsByMonth: [Month: [BudgetStatus]] = [:]
        for (category, plan) in plans {
            let path = catalog.path(of: category)
            let id = "\(category.id):\(plan.currency.code)"
            let spent = shown.spent(under: plan).merging(earlier?.spent(under: plan) ?? [:], uniquingKeysWith: +)
            for figures in figures(of: plan, in: first...last, spent: spent) {
                try budget.spend(BudgetStatusService.bytesPerRow + 2 * path.utf8.count)
                let rowID = givenLast == nil ? id : "\(id):\(figures.month)"
                rowsByMonth[figures.month, default: []].append(
                    row(id: rowID, figures, of: category, path: path, in: plan.currency))
            }
        }
        let months = rowsByMonth.sorted { $0.key < $1.key }
        let rows = months.flatMap(\.value)
        let currencies = Set(plans.map(\.plan.currency)).sorted { $0.code < $1.code }
        let totals = months.flatMap { month, rows in currencies.compactMap { self.totals(of: rows, in: month, $0) } }
        return QueryResult(rows: rows, summary: BudgetSummary(count: rows.count, totals: totals))
    }

    // MARK: Spending

    private func spending(in months: ClosedRange<Month>, of selection: Selection, by grouping: Grouping) throws
        -> MonthlySpending
    {
        var selection = selection
        selection.startDate = months.lowerBound.firstDay.adding(days: grouping.monthStartDay - 1)
        selection.endDate = months.upperBound.lastDay.adding(days: grouping.monthStartDay - 1)
        return try reader.accumulate(selection, by: grouping)
    }

    /// Earlier months may reach back for years, so only the categories and currencies that carry over are read.
    private func carriedSpending(
        of plans: [CategoryPlan], before month: Month, by grouping: Grouping, _ catalog: Catalog
    )
        throws -> MonthlySpending?
    {
        let carrying = plans.filter { $0.plan.startOfCarry(into: month) < month }
        guard let start = carrying.map({ $0.plan.startOfCarry(into: month) }).min(), let end = month.adding(months: -1)
        else { return nil }
        let currencies = Set(carrying.map(\.plan.currency))
        let selection = Selection(
            categories: .families(of: carrying.map(\.category), in: catalog),
            accountIDs: catalog.accounts.filter { currencies.contains($0.currency) }.map(\.id))
        return try spending(in: start...end, of: selection, by: grouping)
    }

    // MARK: Rows

    /// For those of the months that have a budget.
    private func figures(of plan: BudgetPlan, in months: ClosedRange<Month>, spent: [Period: Int128]) -> [Figures] {
        let start = plan.startOfCarry(into: months.lowerBound)
        var entry = plan.entry(in: start)
        var laterEntries = plan.entries.drop { $0.startMonth <= start }
        var carried: Int128 = 0
        var all: [Figures] = []
        for month in sequence(first: start, next: { $0 < months.upperBound ? $0.adding(months: 1) : nil }) {
            if laterEntries.first?.startMonth == month { entry = laterEntries.removeFirst() }
            guard let amount = entry.amount else {
                carried = 0
                continue
            }
            let figures = Figures(
                month: month, rollover: entry.rollover, carried: carried, budgeted: Int128(amount),
                spent: spent[Period(month)] ?? 0)
            carried = entry.rollover.carried(of: figures.available)
            if months.contains(month) { all.append(figures) }
        }
        return all
    }

    private func row(id: String, _ figures: Figures, of category: Category, path: String, in currency: Currency)
        -> BudgetStatus
    {
        BudgetStatus(
            id: id, month: figures.month, categoryId: category.id, categoryName: category.name, categoryPath: path,
            currency: currency.code, budgeted: Money(figures.budgeted, in: currency),
            spent: Money(figures.spent, in: currency), remaining: Money(figures.budgeted - figures.spent, in: currency),
            rollover: figures.rollover, carried: Money(figures.carried, in: currency),
            available: Money(figures.available, in: currency),
            used: thousandthsUsed(spent: figures.spent, available: figures.available))
    }

    /// An overspent budget is all used, even if the debt was carried in. Refunds beyond the spending use none.
    private func thousandthsUsed(spent: Int128, available: Int128) -> Int {
        guard available >= 0 else { return 1000 }
        guard spent > 0 else { return 0 }
        return Int(spent * 1000 / (spent + available))
    }

    /// A budget covers the spending of those below it, so they are left out. `rows` are in order of path.
    private func totals(of rows: [BudgetStatus], in month: Month, _ currency: Currency) -> BudgetTotals? {
        var topmost: [BudgetStatus] = []
        for row in rows where row.currency == currency.code {
            if let above = topmost.last, row.categoryPath.utf8.starts(with: "\(above.categoryPath):".utf8) { continue }
            topmost.append(row)
        }
        guard !topmost.isEmpty else { return nil }
        func sum(_ figure: (BudgetStatus) -> Money) -> Money {
            Money(topmost.reduce(0) { $0 + figure($1).minorUnits }, in: currency)
        }
        let (spent, available) = (sum(\.spent), sum(\.available))
        return BudgetTotals(
            month: month, currency: currency.code, budgeted: sum(\.budgeted), spent: spent, available: available,
            used: thousandthsUsed(spent: spent.minorUnits, available: available.minorUnits))
    }
}
