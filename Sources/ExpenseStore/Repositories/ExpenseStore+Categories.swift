import Basics
import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: CategoryRepository {
    package func insert(_ category: Category) throws {
        try editor.insert(entity("Category"), id: category.id, values(of: category))
        directoryDidChange()
    }

    package func update(_ category: Category) throws {
        try editor.update(entity("Category"), keys: keys(of: [category.id], in: "Category"), values(of: category))
        directoryDidChange()
    }

    package func reassign(from category: RecordID, to other: RecordID) throws {
        let (from, to) = (try key(of: category, in: "Category"), try key(of: other, in: "Category"))
        for (name, table) in [("Transaction", "transactions"), ("Split", "splits"), ("Rule", "rules")] {
            try editor.update(
                entity(name), keys: "(SELECT key FROM \(raw: table) WHERE category_key = \(from))", [("category", to)])
        }
    }

    package func delete(category: RecordID, rule: CategoryService.DeleteRule) throws {
        let rules: [String: DeleteRule] =
            switch rule {
            case .nullify, .reassign: [:]
            case .cascade: ["transactions": .cascade]
            case .deny: ["transactions": .deny, "splits": .deny]
            }
        let key = try key(of: category, in: "Category")
        // A split transaction always stays, even if plain SQL gave it a category of its own.
        try editor.update(
            entity("Transaction"),
            keys:
                "(SELECT key FROM transactions WHERE category_key = \(key) AND key IN (SELECT transaction_key FROM splits))",
            [("category", SQLValue.null)])
        try editor.touch(
            entity("Transaction").table, keys: "(SELECT transaction_key FROM splits WHERE category_key = \(key))")
        try delete([category], in: "Category", rules: rules)
        directoryDidChange()
    }

    private func values(of category: Category) throws -> Editor.Values {
        [
            ("name", category.name), ("colorHex", category.color?.text), ("iconName", category.iconName),
            ("kind", category.kind.text), ("parent", try cachedKey(of: category.parentID, in: "Category")),
        ]
    }
}
