import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: BudgetRepository {
    package func budgets(in month: Month) throws -> [Budget] {
        let directory = try directory()
        // With max(), SQLite takes the other columns from the row that holds the maximum.
        return try connection.rows(
            "SELECT category_key, currency, max(start_month), amount FROM budgets WHERE start_month <= \(month) GROUP BY 1, 2"
        ) { row in
            try directory.categoryID(row[0]).map {
                Budget(
                    categoryID: $0, currency: directory.currency(row[1]), startMonth: try row[2].parsed(),
                    amount: row[3].optional?.int64)
            }
        }.compactMap { $0 }
    }

    package func set(_ budget: Budget) throws {
        try record(budget.currency)
        let category = try key(of: budget.categoryID, in: "Category")
        try upsert(
            "Budget",
            existing: """
                SELECT key FROM budgets
                WHERE category_key = \(category) AND currency = \(budget.currency.code) AND start_month = \(budget.startMonth)
                """,
            [
                ("category", category), ("currency", budget.currency.code), ("startMonth", budget.startMonth),
                ("amount", budget.amount),
            ])
    }
}
