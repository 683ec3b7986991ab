import Expenses
import ObjectGraph
import SQLite

extension ExpenseStore: SettingsRepository {
    package func settings() throws -> Settings {
        Settings(requireCategory: try connection.integer("SELECT max(require_category) FROM settings") == 1)
    }

    package func update(_ settings: Settings) throws {
        let values: Editor.Values = [("requireCategory", settings.requireCategory)]
        if try connection.exists("SELECT 1 FROM settings") {
            try editor.update(entity("Settings"), keys: "(SELECT key FROM settings)", values)
        } else {
            try editor.insert(entity("Settings"), values)
        }
    }
}
