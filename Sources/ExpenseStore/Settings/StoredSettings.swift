import Expenses
import ObjectGraph
import SQLite

/// The table has one row, unless plain SQL has deleted it or added more.
struct StoredSettings<Database: Reader>: StoredRepository, SettingsReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func settings() throws -> Settings {
        Settings(requireCategory: try connection.integer("SELECT max(require_category) FROM settings") == 1)
    }
}

extension StoredSettings: SettingsRepository where Database == Writer {
    func update(_ settings: Settings) throws {
        let values: Editor.Values = [("requireCategory", settings.requireCategory)]
        if try connection.exists("SELECT 1 FROM settings") {
            try database.update("Settings", keys: "(SELECT key FROM settings)", values)
        } else {
            try database.insert("Settings", values)
        }
    }
}
