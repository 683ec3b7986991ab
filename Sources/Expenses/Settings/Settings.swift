import Methods

package struct Settings: Codable, Equatable, Sendable {
    package static let missingCategoryReason = "is needed while the setting requireCategory is on"

    /// Whether a write may not leave a new or changed transaction uncategorised.
    package var requireCategory: Bool

    package init(requireCategory: Bool = false) {
        self.requireCategory = requireCategory
    }
}

package protocol SettingsRepository {
    func settings() throws -> Settings
    func update(_ settings: Settings) throws
}

package struct SettingsService {
    package struct Update: Decodable {
        var requireCategory: Patch<Bool>
    }

    package struct Reply: Codable {
        package let settings: Settings
    }

    private let repository: any SettingsRepository

    package init(_ repository: any SettingsRepository) {
        self.repository = repository
    }

    package func get(_ params: Empty) throws -> Reply {
        Reply(settings: try repository.settings())
    }

    /// Null puts a setting back to its default.
    package func update(_ params: Update) throws -> Reply {
        var settings = try repository.settings()
        if params.requireCategory.isPresent {
            settings.requireCategory = params.requireCategory.value ?? Settings().requireCategory
        }
        try repository.update(settings)
        return Reply(settings: settings)
    }
}
