import Basics
import Expenses
import ObjectGraph
import SQLite

/// Expenses, declared to the object graph. The tables, inverses, delete rules and log all follow from this.
enum ExpenseModel {
    /// The default account is the first row of its table, for ever.
    static let defaultAccountKey: Int64 = 1

    static func definition(currency: Currency) throws -> StoreDefinition {
        let model = try Model([transaction, category, account, settings])
        let schema = [currencies, keepDefaultAccount.definition, liftChildren.definition] + TotalsSchema.definitions
        return StoreDefinition(model: model, contents: "expenses", extraSchema: schema) { editor in
            try editor.workspace.connection.record(currency)
            try editor.insert(model.entity("Account"), [("name", "Main"), ("currency", currency.code)])
            try editor.insert(model.entity("Settings"), [])
        }
    }

    private static var transaction: EntityDeclaration {
        EntityDeclaration(
            "Transaction",
            attributes: [
                label("title"),
                .init("amount", .integer, check: "amount <> 0 AND \(isAmount("amount"))"),
                .init("date", .day),
                .init("notes", .string, isOptional: true, max: TextLimit.notes),
            ],
            relationships: [
                .init(
                    "account", to: "Account", inverse: "transactions", isOptional: false, defaultKey: defaultAccountKey),
                .init("category", to: "Category", inverse: "transactions"),
            ],
            tuning: TableTuning(
                tableName: "transactions", isVersioned: true,
                indexes: [
                    Index("date", on: ["date"]),
                    Index("category", on: ["category_key", "date"]),
                    Index("account", on: ["account_key", "date"]),
                    Index("amount", on: ["account_key", "abs(amount)"]),
                    Index("title", on: ["title COLLATE NOCASE"]),
                ],
                rules: [
                    Rule(
                        field: "categoryId", reason: Settings.missingCategoryReason,
                        violation: "(SELECT max(require_category) FROM settings) AND object.category_key IS NULL")
                ]))
    }

    private static var category: EntityDeclaration {
        let color: SQL = "color_hex GLOB '#\(raw: String(repeating: "[0-9A-Fa-f]", count: 6))'"
        return EntityDeclaration(
            "Category",
            attributes: [
                label("name", check: "name NOT GLOB '*:*'"),
                .init("colorHex", .string, isOptional: true, check: color),
                .init("iconName", .string, isOptional: true, max: TextLimit.title),
                choice("kind", default: Category.Kind.expense),
            ],
            relationships: [
                .init("parent", to: "Category", inverse: "children"),
                .init("children", to: "Category", isToMany: true),
                .init("transactions", to: "Transaction", isToMany: true),
            ],
            unique: [UniqueDeclaration(["name", "parent"], comparesAsNames: true)],
            tuning: TableTuning(tableName: "categories", isVersioned: true))
    }

    private static var account: EntityDeclaration {
        EntityDeclaration(
            "Account",
            attributes: [label("name"), .init("currency", .string, check: isCurrency("currency"))],
            relationships: [.init("transactions", to: "Transaction", isToMany: true, deleteRule: .deny)],
            unique: [UniqueDeclaration(["name"], comparesAsNames: true)],
            tuning: TableTuning(tableName: "accounts"))
    }

    private static var settings: EntityDeclaration {
        EntityDeclaration(
            "Settings", attributes: [.init("requireCategory", .boolean, defaultValue: .constant(false.sqlValue))],
            tuning: TableTuning(tableName: "settings"))
    }

    /// Rows are only ever added, so it needs no log.
    private static var currencies: SQL {
        """
        CREATE TABLE currencies (
          code TEXT PRIMARY KEY,
          digits INTEGER NOT NULL CHECK (digits BETWEEN 0 AND \(literal: Currency.mostDigits))
        ) STRICT, WITHOUT ROWID
        """
    }

    private static var keepDefaultAccount: Trigger {
        Trigger(
            "default_account", before: .delete, on: "accounts", when: ["OLD.key = \(literal: defaultAccountKey)"],
            [Trigger.refuse("the default account cannot be deleted")])
    }

    private static var liftChildren: Trigger {
        Trigger(
            "lift_children", before: .delete, on: "categories", when: [Trigger.isOtherProgram],
            ["UPDATE categories SET parent_key = OLD.parent_key WHERE parent_key = OLD.key AND key <> OLD.key"])
    }

    private static func label(_ name: String, check: SQL? = nil) -> AttributeDeclaration {
        AttributeDeclaration(name, .string, min: 1, max: TextLimit.title, check: check)
    }

    private static func choice<Value: Choice>(_ name: String, default value: Value) -> AttributeDeclaration {
        AttributeDeclaration(
            name, .string, defaultValue: .constant(.text(value.text)),
            check: Value.choices.map { "\(raw: name) = \(literal: $0)" }.any)
    }

    private static func isAmount(_ column: SQL) -> SQL {
        "\(column) BETWEEN \(literal: 1 - Amount.limit) AND \(literal: Amount.limit - 1)"
    }

    private static func isCurrency(_ column: SQL) -> SQL {
        "\(column) GLOB '[A-Z][A-Z][A-Z]'"
    }
}

extension Connection {
    /// Fixes a currency's digits in the file at its first use.
    func record(_ currency: Currency) throws {
        try execute("INSERT OR IGNORE INTO currencies VALUES (\(currency.code), \(currency.digits))")
    }
}
