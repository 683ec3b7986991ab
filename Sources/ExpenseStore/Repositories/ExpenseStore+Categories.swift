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
        let directory = try directory()
        try editor.update(
            entity("Transaction"),
            keys: "(SELECT key FROM transactions WHERE category_key = \(directory.key(ofCategory: category).sqlValue))",
            [("category", directory.key(ofCategory: other))])
    }

    package func delete(category: RecordID, rule: CategoryService.DeleteRule) throws {
        let rules: [String: DeleteRule] =
            switch rule {
            case .nullify, .reassign: [:]
            case .cascade: ["transactions": .cascade]
            case .deny: ["transactions": .deny]
            }
        try editor.delete(entity("Category"), keys: keys(of: [category], in: "Category"), rules: rules)
        try editor.applyDeletes()
        directoryDidChange()
    }

    private func values(of category: Category) throws -> Editor.Values {
        [
            ("name", category.name), ("colorHex", category.color?.text), ("iconName", category.iconName),
            ("kind", category.kind.text), ("parent", try directory().key(ofCategory: category.parentID)),
        ]
    }
}
