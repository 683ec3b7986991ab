import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var budgets: Feature {
        Feature(
            entities: [.budget],
            methods: [
                .write("budget/set", "Sets or ends a category's monthly budget.") {
                    try BudgetService(StoredBudgets($0)).set($1)
                },
                .query("budget/status", "Each budget against one month's spending.") {
                    try BudgetService(StoredBudgets($0)).status($1)
                },
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var budget: EntityDeclaration {
        let isMonth: SQL = "start_month || '-01' IS date(start_month || '-01') AND start_month >= '0001'"
        var oneForEachMonth = UniqueDeclaration(["category", "currency", "startMonth"])
        oneForEachMonth.fields = ["categoryId", "currency", "startMonth"]
        oneForEachMonth.phrase = "budget of that category starts in the same month and currency"
        return EntityDeclaration(
            "Budget", noun: "budget",
            attributes: [
                .init("startMonth", .string, check: isMonth), .currency,
                .init("amount", .integer, isOptional: true, check: .isAmount("amount", from: 0)),
            ],
            relationships: [.init("category", to: "Category", isOptional: false)],
            unique: [oneForEachMonth],
            tuning: TableTuning(tableName: "budgets"))
    }
}
