import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var settings: Feature {
        Feature(
            entities: [.settings],
            upgrades: [
                Upgrade("home currency", toFormat: 2) { try $0.addColumn("home_currency", "TEXT", to: "settings") }
            ],
            methods: [
                .read("settings/get", "The store's settings.") { try SettingsService(StoredExpenses($0)).get($1) },
                .write("settings/update", "Changes the given settings.") {
                    try SettingsService(StoredSettings($0)).update($1)
                },
            ])
    }
}

extension EntityDeclaration {
    fileprivate static var settings: EntityDeclaration {
        EntityDeclaration(
            "Settings", noun: "settings record",
            attributes: [
                .flag("requireCategory"),
                AttributeDeclaration("homeCurrency", .string, isOptional: true, check: .isCurrency("home_currency"))
                    .since(format: 2),
            ],
            tuning: TableTuning(tableName: "settings"))
    }
}
