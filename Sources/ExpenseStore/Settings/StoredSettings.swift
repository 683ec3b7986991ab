import Expenses
import ObjectGraph
import SQLite

extension Reader {
    /// The table has one row, unless plain SQL has deleted it or added more.
    func settings() throws -> Settings {
        var settings = Settings()
        try connection.forEach("SELECT max(require_category) AS required, max(home_currency) AS home FROM settings") {
            row in
            settings.requireCategory = row["required"].bool
            settings.chosenHomeCurrency = try row["home"].optional.map(directory().currency)
        }
        return settings
    }
}

struct StoredSettings: StoredRepository, SettingsRepository {
    let database: Writer

    init(_ database: Writer) {
        self.database = database
    }

    func update(_ settings: Settings) throws {
        if let currency = settings.chosenHomeCurrency { try connection.record(currency) }
        let values: Editor.Values = [
            ("requireCategory", settings.requireCategory), ("homeCurrency", settings.chosenHomeCurrency?.code),
        ]
        if try connection.exists("SELECT 1 FROM settings") {
            try database.update("Settings", keys: "(SELECT key FROM settings)", values)
        } else {
            try database.insert("Settings", values)
        }
    }
}
