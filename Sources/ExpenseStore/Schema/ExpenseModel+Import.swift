import Expenses
import ObjectGraph
import SQLite

/// Rules, and what imports leave behind. They are entities, so undoing an import forgets all that it taught.
extension ExpenseModel {
    static var rule: EntityDeclaration {
        var tags = RelationshipDeclaration("tags", to: "Tag", inverse: "rules", isToMany: true, tableName: "rule_tags")
        tags.isOrdered = true
        func text(_ name: String, check: SQL? = nil) -> AttributeDeclaration {
            .init(name, .string, isOptional: true, min: 1, max: TextLimit.title, check: check)
        }
        return EntityDeclaration(
            "Rule",
            attributes: [
                .init("position", .integer, defaultValue: .constant(.integer(0))), text("titleContains"),
                text("titlePattern"),
                text("direction", check: "direction = 'out' OR direction = 'in'"),
                .init("minAmount", .integer, isOptional: true, min: 0),
                .init("maxAmount", .integer, isOptional: true, min: 0), text("newTitle"),
            ],
            relationships: [
                .init("account", to: "Account", inverse: "rules"), .init("category", to: "Category", inverse: "rules"),
                tags,
            ],
            tuning: TableTuning(tableName: "rules"))
    }

    /// The fingerprints of the rows of one day that one import added. A row each would double the cost of importing.
    static var importedDay: EntityDeclaration {
        EntityDeclaration(
            "ImportedDay", attributes: [.init("date", .day), .init("fingerprints", .binary)],
            relationships: [.init("account", to: "Account", inverse: "importedDays", isOptional: false)],
            tuning: TableTuning(tableName: "imported_days", indexes: [Index("account", on: ["account_key", "date"])]))
    }

    static var importLayout: EntityDeclaration {
        EntityDeclaration(
            "ImportLayout", attributes: [.init("layout", .string), .init("options", .json)],
            relationships: [.init("account", to: "Account", inverse: "importLayouts", isOptional: false)],
            unique: [UniqueDeclaration(["account", "layout"])], tuning: TableTuning(tableName: "import_layouts"))
    }
}
