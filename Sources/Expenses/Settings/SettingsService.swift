import JSON
import Methods

package protocol SettingsReader {
    func settings() throws -> Settings
}

package protocol SettingsRepository: SettingsReader {
    func update(_ settings: Settings) throws
}

package struct SettingsUpdate: Decodable, Documented {
    var requireCategory: Patch<Bool>

    package static var documentation: Documentation {
        Documentation(["requireCategory": "Whether new and changed transactions need a category; null for the default."]
        )
    }
}

package struct SettingsResult: Codable, Documented {
    package let settings: Settings

    package static var documentation: Documentation { Documentation(["settings": "The settings as they are now."]) }
}

/// Reads and changes the settings.
package struct SettingsService<Repository: SettingsReader> {
    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func get(_ params: Empty) throws -> SettingsResult {
        SettingsResult(settings: try repository.settings())
    }
}

extension SettingsService where Repository: SettingsRepository {
    /// Null puts a setting back to its default.
    package func update(_ params: SettingsUpdate) throws -> Written<SettingsResult> {
        var settings = try repository.settings()
        if params.requireCategory.isPresent {
            settings.requireCategory = params.requireCategory.value ?? Settings().requireCategory
        }
        try repository.update(settings)
        return Written(SettingsResult(settings: settings), summary: "Changed the settings")
    }
}
