import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var rules: Feature {
        Feature(
            entities: [.rule],
            upgrades: [
                Upgrade("rules on bank titles", toFormat: 2) {
                    try $0.addColumn("on_bank_title", "INTEGER", to: "rules", value: "0")
                    try $0.addColumn("payee", "TEXT", to: "rules")
                }
            ],
            methods: [
                .write("rule/create", "Adds a rule for imported rows.") { try RuleService(StoredRules($0)).create($1) },
                .write("rule/fromTransaction", "Files a transaction's payee under a category from now on.") {
                    try RuleService(StoredRules($0)).create(from: $1)
                },
                .write("rule/update", "Changes or moves a rule.") { try RuleService(StoredRules($0)).update($1) },
                .write("rule/delete", "Deletes a rule.") { try RuleService(StoredRules($0)).delete($1) },
                .query("rule/list", "The rules, in the order they are tried.") {
                    try RuleService(StoredRules($0)).list($1)
                },
                .query("rule/preview", "The transactions that a rule would change.") {
                    try RuleService(StoredRules($0)).preview($1)
                },
                .plannedWrite(
                    "rule/apply", "Runs the rules on stored transactions.",
                    plan: { try RuleService(StoredRules($0)).plan($1) },
                    run: { try RuleService(StoredRules($0)).apply($1) }),
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var rule: EntityDeclaration {
        var tags = RelationshipDeclaration("tags", to: "Tag", inverse: "rules", isToMany: true, tableName: "rule_tags")
        tags.isOrdered = true
        return EntityDeclaration(
            "Rule", noun: "rule",
            attributes: [
                .init("position", .integer, defaultValue: .constant(.integer(0))),
                .label("titleContains", isOptional: true),
                .label("titlePattern", isOptional: true),
                .label("direction", isOptional: true, check: "direction = 'out' OR direction = 'in'"),
                .init("minAmount", .integer, isOptional: true, min: 0),
                .init("maxAmount", .integer, isOptional: true, min: 0),
                .label("newTitle", isOptional: true),
                .flag("onBankTitle").since(format: 2),
                .label("payee", isOptional: true).since(format: 2),
            ],
            relationships: [
                .init("account", to: "Account", inverse: "rules"), .init("category", to: "Category", inverse: "rules"),
                tags,
            ],
            tuning: TableTuning(tableName: "rules"))
    }
}
