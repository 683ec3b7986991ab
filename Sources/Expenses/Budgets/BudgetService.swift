import Basics
import Methods

package protocol BudgetReader: ExpenseReader {
    /// For each category and currency, the latest that starts in this month or before.
    func budgets(in month: Month) throws -> [Budget]
}

package protocol BudgetRepository: BudgetReader {
    /// Replaces any that starts in the same month.
    func set(_ budget: Budget) throws
}

/// Sets budgets, and holds them against spending.
package struct BudgetService<Repository: BudgetReader> {
    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func status(_ params: BudgetPeriod) throws -> QueryResult<BudgetStatus, CountSummary> {
        var problems = Problems()
        let month = try problems.read("month", params.month)
        let daysLate = Grouping.monthStartDay(params.monthStartDay, &problems) - 1
        guard let month, problems.isEmpty else { throw problems.failure }

        let catalog = try repository.catalog()
        var selection = Selection()
        selection.startDate = month.firstDay.adding(days: daysLate)
        selection.endDate = month.lastDay.adding(days: daysLate)
        let sums = try repository.breakdown(of: selection, by: Grouping(.category)).byCategory
        let budgets = try repository.budgets(in: month).sorted { $0.currency.code < $1.currency.code }
        let budgetsByCategory = Dictionary(grouping: budgets, by: \.categoryID)
        var rows: [BudgetStatus] = []
        for category in catalog.categories {
            for budget in budgetsByCategory[category.id] ?? [] {
                guard let amount = budget.amount else { continue }
                let totals = catalog.family(of: category).flatMap { sums[$0.id] ?? [] }.totals
                let spent = totals.first { $0.currency == budget.currency.code }?.spent.minorUnits ?? 0
                rows.append(BudgetStatus(category, budgeted: amount, spent: spent, in: budget.currency))
            }
        }
        return QueryResult(rows: rows)
    }
}

extension BudgetService where Repository: BudgetRepository {
    package func set(_ params: BudgetSetting) throws -> Written<Empty> {
        guard params.amount.isPresent else { throw MissingMember("amount") }
        let catalog = try repository.catalog()
        var problems = Problems()
        let category = problems.required("categoryId", try catalog.requiredCategory(params.category, &problems))
        let month = try problems.read("startMonth", params.startMonth)
        var currency = catalog.defaultAccount.currency
        if let code = params.currency {
            currency = try problems.read("currency") { try catalog.currency(code) } ?? .unknown
        }
        let amount = try problems.read("amount") { try params.amount.value?.value().minorUnits(in: currency) }
        if let amount, amount < 0 { problems.add("amount", "must not be negative", code: .tooSmall) }
        guard let category, let month, problems.isEmpty else { throw problems.failure }

        var currencies = [currency]
        // Ending a budget, without saying which, ends the category's in every currency.
        if amount == nil, params.currency == nil {
            let running = try repository.budgets(in: month).filter { $0.categoryID == category.id && $0.amount != nil }
            if !running.isEmpty { currencies = running.map(\.currency) }
        }
        for currency in currencies {
            try repository.set(Budget(categoryID: category.id, currency: currency, startMonth: month, amount: amount))
        }
        guard let amount else { return Written(summary: "Ended the budget for \(category.name) from \(month)") }
        return Written(summary: "Set the budget for \(category.name) to \(currency.text(of: amount)) from \(month)")
    }
}
