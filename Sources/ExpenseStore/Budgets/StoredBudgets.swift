import Basics
import Expenses
import ObjectGraph
import SQLite

struct StoredBudgets<Database: Reader>: StoredRepository, BudgetReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func budgets(in month: Month) throws -> [Budget] {
        let directory = try database.directory()
        var budgets: [Budget] = []
        // With max(), SQLite takes the other columns from the row that holds the maximum.
        try connection.forEach(
            """
            SELECT category_key, currency, max(start_month) AS start_month, amount FROM budgets
            WHERE start_month <= \(month) GROUP BY category_key, currency
            """
        ) { row in
            guard let category = directory.categoryID(row["category_key"]) else { return }
            budgets.append(
                Budget(
                    categoryID: category, currency: directory.currency(row["currency"]),
                    startMonth: try row["start_month"].parsed(), amount: row["amount"].optional?.int64))
        }
        return budgets
    }
}

extension StoredBudgets: BudgetRepository where Database == Writer {
    func set(_ budget: Budget) throws {
        try connection.record(budget.currency)
        let category = try database.key(of: budget.categoryID, in: "Category")
        let (currency, month) = (budget.currency.code, budget.startMonth)
        try database.upsert(
            "Budget",
            existing:
                "SELECT key FROM budgets WHERE category_key = \(category) AND currency = \(currency) AND start_month = \(month)",
            [("category", category), ("currency", currency), ("startMonth", month), ("amount", budget.amount)])
    }
}
