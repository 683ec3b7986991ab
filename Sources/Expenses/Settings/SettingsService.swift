import Basics
import JSON
import Methods

package protocol SettingsReader: ExpenseReader {
    func settings() throws -> Settings
}

package protocol SettingsRepository: SettingsReader {
    func update(_ settings: Settings) throws
}

package struct SettingsView: Codable, Documented {
    package let requireCategory: Bool
    package let homeCurrency: String

    package static var documentation: Documentation {
        Documentation(
            "Settings", "What applies to every front end of one file.",
            [
                "requireCategory": "Whether a write may not leave a new or changed transaction uncategorised.",
                "homeCurrency": "The ISO 4217 code of the currency that convert turns money into.",
            ])
    }
}

package struct SettingsUpdate: Codable, Documented {
    package var requireCategory = Patch<Bool>.absent
    package var homeCurrency = Patch<String>.absent

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "requireCategory": "Whether new and changed transactions need a category; null for the default.",
            "homeCurrency": "An ISO 4217 code; null for that of the default account.",
        ])
    }
}

package struct SettingsResult: Codable, Documented {
    package let settings: SettingsView

    init(_ settings: Settings, in catalog: Catalog) {
        self.settings = SettingsView(
            requireCategory: settings.requireCategory, homeCurrency: settings.homeCurrency(in: catalog).code)
    }

    package static var documentation: Documentation { Documentation(["settings": "The settings as they are now."]) }
}

/// Reads and changes the settings.
package struct SettingsService<Repository: SettingsReader> {
    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func get(_ params: Empty) throws -> SettingsResult {
        SettingsResult(try repository.settings(), in: try repository.catalog())
    }
}

extension SettingsService where Repository: SettingsRepository {
    /// Null puts a setting back to its default.
    package func update(_ params: SettingsUpdate) throws -> Written<SettingsResult> {
        let catalog = try repository.catalog()
        var settings = try repository.settings()
        if params.requireCategory.isPresent {
            settings.requireCategory = params.requireCategory.value ?? Settings().requireCategory
        }
        try Problems.check("homeCurrency") { try params.homeCurrency.map(catalog.currency) }
            .apply(to: &settings.chosenHomeCurrency)
        try repository.update(settings)
        return Written(SettingsResult(settings, in: catalog), summary: "Changed the settings")
    }
}
