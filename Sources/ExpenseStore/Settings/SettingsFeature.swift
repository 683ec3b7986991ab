import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var settings: Feature {
        Feature(
            entities: [.settings],
            methods: [
                .read("settings/get", "The store's settings.") { try SettingsService(StoredSettings($0)).get($1) },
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
            attributes: [.init("requireCategory", .boolean, defaultValue: .constant(false.sqlValue))],
            tuning: TableTuning(tableName: "settings"))
    }
}
