import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var categories: Feature {
        Feature(
            entities: [.category], schema: { [liftChildren.definition] },
            methods: [
                .write("category/create", "Adds a category.") { try CategoryService(StoredCategories($0)).create($1) },
                .write("category/update", "Changes the given fields of a category.") {
                    try CategoryService(StoredCategories($0)).update($1)
                },
                .write("category/delete", "Deletes a category, with a rule for its transactions.") {
                    try CategoryService(StoredCategories($0)).delete($1)
                },
                .read("category/get", "One category.") { try CategoryListService(StoredExpenses($0)).get($1) },
                .query("category/list", "Every category, with its count and totals.") {
                    try CategoryListService(StoredExpenses($0)).list($1)
                },
                .query("category/detail", "One category's transactions.") {
                    try CategoryDetailService(StoredExpenses($0)).detail($1)
                },
                .query("category/picker", "The categories to choose from for a transaction.") {
                    try CategoryPickerService(StoredExpenses($0)).picker($1)
                },
            ])
    }

    /// Does for other programs what `CategoryService` does for Outlay's own deletes.
    private static var liftChildren: Trigger {
        Trigger(
            "lift_children", before: .delete, on: "categories", when: [Trigger.isOtherProgram],
            ["UPDATE categories SET parent_key = OLD.parent_key WHERE parent_key = OLD.key AND key <> OLD.key"])
    }
}

extension EntityDeclaration {
    fileprivate static var category: EntityDeclaration {
        let isColor: SQL = "color_hex GLOB '#\(raw: String(repeating: "[0-9A-Fa-f]", count: 6))'"
        let isOwnAncestor: SQL = """
            object.key IN (WITH RECURSIVE above(key) AS (
              SELECT object.parent_key UNION SELECT parent_key FROM categories JOIN above USING (key)) SELECT key FROM above)
            """
        var siblingNames = UniqueDeclaration(["name", "parent"], comparesAsNames: true)
        siblingNames.fields = ["name", "parentId"]
        siblingNames.phrase = "category at that level has the same name"
        let hasNoCycle = Constraint(
            field: "parentId", reason: "puts the category under itself", code: .notAllowed, violation: isOwnAncestor,
            on: [.undo, .check])
        return EntityDeclaration(
            "Category", noun: "category",
            attributes: [
                .label("name", check: "name NOT GLOB '*:*'"),
                .init("colorHex", .string, isOptional: true, check: isColor),
                .init("iconName", .string, isOptional: true, max: TextLimit.title),
                .choice("kind", default: Category.Kind.expense),
            ],
            relationships: [
                .init("parent", to: "Category", inverse: "children"),
                .init("children", to: "Category", isToMany: true),
                .init("transactions", to: "Transaction", isToMany: true),
                .init("splits", to: "Split", isToMany: true),
                .init("rules", to: "Rule", isToMany: true),
                .init("schedules", to: "Schedule", isToMany: true),
                .init("budgets", to: "Budget", inverse: "category", isToMany: true, deleteRule: .cascade),
            ],
            unique: [siblingNames],
            tuning: TableTuning(tableName: "categories", isVersioned: true, constraints: [hasNoCycle]))
    }
}
