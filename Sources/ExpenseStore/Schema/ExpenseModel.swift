import Basics
import Expenses
import ObjectGraph
import SQLite

/// Expenses, declared to the object graph. The tables, inverses, delete rules, log and undo all follow from this.
enum ExpenseModel {
    /// The default account is the first row of its table, for ever.
    static let defaultAccountKey: Int64 = 1

    static func definition(currency: Currency) throws -> StoreDefinition {
        let model = try Model([
            transaction, split, rule, tag, receipt, category, budget, account, settings, importedDay, importLayout,
        ])
        return StoreDefinition(model: model, contents: "expenses") {
            [currencies] + ExpenseRules.plainSQLTriggers.map(\.definition) + TotalsSchema.definitions
        } extraProblems: {
            try TotalsSchema.problems(in: $0)
        } seed: { editor in
            try editor.workspace.connection.record(currency)
            try editor.insert(model.entity("Account"), [("name", "Main"), ("currency", currency.code)])
            try editor.insert(model.entity("Settings"), [])
        }
    }

    private static var transaction: EntityDeclaration {
        var tags = RelationshipDeclaration(
            "tags", to: "Tag", inverse: "transactions", isToMany: true, isContent: true, tableName: "transaction_tags")
        tags.isOrdered = true
        let hasBothOriginals: SQL = "(original_amount IS NULL) = (original_currency IS NULL)"
        return EntityDeclaration(
            "Transaction",
            attributes: [
                label("title"), signedAmount, .init("date", .day), notes,
                choice("status", default: Transaction.Status.cleared),
                .init("postedDate", .day, isOptional: true),
                // The category that a rule or a bank chose. Whoever sets another makes the two differ, with plain SQL too.
                .init("automaticCategoryKey", .integer, isOptional: true),
                .init("originalAmount", .integer, isOptional: true, check: isAmount("original_amount", from: 1)),
                .init(
                    "originalCurrency", .string, isOptional: true,
                    check: "\(isCurrency("original_currency")) AND \(hasBothOriginals)"),
            ],
            relationships: [
                .init(
                    "account", to: "Account", inverse: "transactions", isOptional: false, defaultKey: defaultAccountKey),
                .init("category", to: "Category", inverse: "transactions"),
                .init("transfer", to: "Transaction", inverse: "transfer"),
                .init(
                    "splits", to: "Split", inverse: "transaction", isToMany: true, deleteRule: .cascade, isContent: true
                ),
                .init(
                    "receipts", to: "Receipt", inverse: "transaction", isToMany: true, deleteRule: .cascade,
                    isContent: true),
                tags,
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
                constraints: ExpenseRules.transaction))
    }

    private static var split: EntityDeclaration {
        EntityDeclaration(
            "Split", attributes: [signedAmount, notes],
            relationships: [
                .init("transaction", to: "Transaction", isOptional: false),
                .init("category", to: "Category", inverse: "splits"),
            ],
            tuning: TableTuning(tableName: "splits"))
    }

    private static var tag: EntityDeclaration {
        EntityDeclaration(
            "Tag", attributes: [label("name")],
            relationships: [
                .init("transactions", to: "Transaction", isToMany: true), .init("rules", to: "Rule", isToMany: true),
            ],
            unique: [UniqueDeclaration(["name"], comparesAsNames: true)], tuning: TableTuning(tableName: "tags"))
    }

    private static var receipt: EntityDeclaration {
        EntityDeclaration(
            "Receipt", attributes: [label("fileName"), .init("data", .binary, max: Receipt.largestSize)],
            relationships: [.init("transaction", to: "Transaction", isOptional: false)],
            tuning: TableTuning(tableName: "receipts"))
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
                .init("splits", to: "Split", isToMany: true),
                .init("rules", to: "Rule", isToMany: true),
                .init("budgets", to: "Budget", inverse: "category", isToMany: true, deleteRule: .cascade),
            ],
            unique: [UniqueDeclaration(["name", "parent"], comparesAsNames: true)],
            tuning: TableTuning(tableName: "categories", isVersioned: true, constraints: ExpenseRules.category))
    }

    private static var budget: EntityDeclaration {
        EntityDeclaration(
            "Budget",
            attributes: [
                .init(
                    "startMonth", .string,
                    check: "start_month || '-01' IS date(start_month || '-01') AND start_month >= '0001'"),
                .init("currency", .string, check: isCurrency("currency")),
                .init("amount", .integer, isOptional: true, check: isAmount("amount", from: 0)),
            ],
            relationships: [.init("category", to: "Category", isOptional: false)],
            unique: [UniqueDeclaration(["category", "currency", "startMonth"])],
            tuning: TableTuning(tableName: "budgets"))
    }

    private static var account: EntityDeclaration {
        EntityDeclaration(
            "Account",
            attributes: [
                label("name"), .init("currency", .string, check: isCurrency("currency")),
                .init(
                    "openingBalance", .integer, defaultValue: .constant(.integer(0)), check: isAmount("opening_balance")
                ),
            ],
            relationships: [
                .init("transactions", to: "Transaction", isToMany: true, deleteRule: .deny),
                .init("rules", to: "Rule", isToMany: true, deleteRule: .cascade),
                .init("importedDays", to: "ImportedDay", isToMany: true, deleteRule: .cascade),
                .init("importLayouts", to: "ImportLayout", isToMany: true, deleteRule: .cascade),
            ],
            unique: [UniqueDeclaration(["name"], comparesAsNames: true)],
            tuning: TableTuning(tableName: "accounts", constraints: ExpenseRules.account))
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

    private static var signedAmount: AttributeDeclaration {
        .init("amount", .integer, check: "amount <> 0 AND \(isAmount("amount"))")
    }
    private static var notes: AttributeDeclaration { .init("notes", .string, isOptional: true, max: TextLimit.notes) }

    private static func label(_ name: String, check: SQL? = nil) -> AttributeDeclaration {
        AttributeDeclaration(name, .string, min: 1, max: TextLimit.title, check: check)
    }

    private static func choice<Value: Choice>(_ name: String, default value: Value) -> AttributeDeclaration {
        AttributeDeclaration(
            name, .string, defaultValue: .constant(.text(value.text)),
            check: Value.choices.map { "\(raw: name) = \(literal: $0)" }.any)
    }

    private static func isAmount(_ column: SQL, from least: Int64 = 1 - Amount.limit) -> SQL {
        "\(column) BETWEEN \(literal: least) AND \(literal: Amount.limit - 1)"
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
