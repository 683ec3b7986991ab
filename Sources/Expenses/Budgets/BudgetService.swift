import Basics
import Methods

/// A monthly allowance for a category, from one month until the next that is set in its currency.
package struct Budget {
    package var categoryID: RecordID
    package var currency: Currency
    package var startMonth: Month
    /// In minor units. Nil ends the budget.
    package var amount: Int64?

    package init(categoryID: RecordID, currency: Currency, startMonth: Month, amount: Int64?) {
        self.categoryID = categoryID
        self.currency = currency
        self.startMonth = startMonth
        self.amount = amount
    }
}

package protocol BudgetReader: ExpenseReader {
    /// For each category and currency, the latest that starts in this month or before.
    func budgets(in month: Month) throws -> [Budget]
}

package protocol BudgetRepository: BudgetReader {
    /// Replaces any that starts in the same month.
    func set(_ budget: Budget) throws
}

package struct BudgetService<Repository: BudgetReader> {
    package struct Setting: Decodable, NamesCategory {
        var startMonth: Unchecked<Month>
        var categoryId: Patch<Unchecked<RecordID>>
        var categoryName: Patch<String>
        var amount: Patch<Unchecked<Amount>>
        var currency: String?
    }

    package struct Period: Decodable {
        var month: Unchecked<Month>
        var monthStartDay: Int?
    }

    package struct Status: QueryRow {
        let id: String
        let categoryId: RecordID
        let categoryName: String
        let currency: String
        let budgeted: Money
        let spent: Money
        let remaining: Money

        package var rowID: String { id }
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func status(_ params: Period) throws -> QueryResult<Status, CountSummary> {
        let catalog = try repository.catalog()
        let month = try params.month.value(of: "month")
        let shift = try Grouping.checked(monthStartDay: params.monthStartDay) - 1
        var selection = Selection()
        selection.startDate = month.firstDay.adding(days: shift)
        selection.endDate = month.lastDay.adding(days: shift)
        let sums = try repository.breakdown(of: selection, by: Grouping(.category)).byCategory
        let budgets = Dictionary(grouping: try repository.budgets(in: month), by: \.categoryID)
        let rows = catalog.categories.flatMap { category in
            (budgets[category.id] ?? []).sorted { $0.currency.code < $1.currency.code }.compactMap {
                budget -> Status? in
                guard let amount = budget.amount else { return nil }
                let currency = budget.currency
                let totals = catalog.family(of: category).flatMap { sums[$0.id] ?? [] }.totals
                let spent = totals.first { $0.currency == currency.code }?.spent.minorUnits ?? 0
                return Status(
                    id: "\(category.id):\(currency.code)", categoryId: category.id, categoryName: category.name,
                    currency: currency.code, budgeted: Money(amount, in: currency), spent: Money(spent, in: currency),
                    remaining: Money(Int128(amount) - spent, in: currency))
            }
        }
        return QueryResult(rows: rows)
    }
}

extension BudgetService where Repository: BudgetRepository {
    package func set(_ params: Setting) throws -> Empty {
        let catalog = try repository.catalog()
        guard params.amount.isPresent else { throw MissingMember("amount") }
        guard let category = try catalog.requiredCategory(in: params) else {
            throw Failure.invalid("categoryId", "must not be null")
        }
        var problems = Problems()
        let month = try problems.read("startMonth", params.startMonth)
        let given = try problems.read("currency") { try params.currency.map(catalog.currency) }
        let currency = given ?? catalog.defaultAccount.currency
        let amount = try problems.read("amount") { try params.amount.value?.value().minorUnits(in: currency) }
        if amount ?? 0 < 0 { problems.add("amount", "must not be negative") }
        guard let month, problems.isEmpty else { throw problems.failure }
        // Ending a budget, without saying which, ends the category's in every currency.
        let running = try repository.budgets(in: month).filter { $0.categoryID == category.id && $0.amount != nil }.map(
            \.currency)
        for currency in amount != nil || given != nil || running.isEmpty ? [currency] : running {
            try repository.set(Budget(categoryID: category.id, currency: currency, startMonth: month, amount: amount))
        }
        return Empty()
    }
}
