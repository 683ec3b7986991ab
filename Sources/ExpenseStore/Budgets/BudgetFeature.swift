import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var budgets: Feature {
        Feature(
            entities: [.budget],
            upgrades: [
                Upgrade("budgets that carry over", toFormat: 2) { schema in
                    try schema.addColumn("rollover", "TEXT", to: "budgets", value: "'none'")
                    try schema.addColumn("scope", "TEXT", to: "budgets", value: "'onward'")
                }
            ],
            methods: [
                .write("budget/set", "Sets or ends a category's monthly budget.") {
                    try BudgetService(StoredBudgets($0)).set($1)
                },
                .write("budget/move", "Moves money from one category's budget to another's, for one month.") {
                    try BudgetService(StoredBudgets($0)).move($1)
                },
                .query("budget/status", "Each budget against the spending of one month, or of several.") {
                    try BudgetStatusService(StoredBudgets($0)).status($1)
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
                .choice("rollover", default: Budget.Rollover.none).since(format: 2),
                .choice("scope", default: Budget.Scope.onward).since(format: 2),
            ],
            relationships: [.init("category", to: "Category", isOptional: false)],
            unique: [oneForEachMonth],
            tuning: TableTuning(tableName: "budgets"))
    }
}
