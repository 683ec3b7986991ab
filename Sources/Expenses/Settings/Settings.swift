import Methods

package struct Settings: Codable, Equatable, Sendable {
    package static let missingCategoryReason = "is needed while the setting requireCategory is on"

    /// Whether a write may not leave a new or changed transaction uncategorised.
    package var requireCategory: Bool

    package init(requireCategory: Bool = false) {
        self.requireCategory = requireCategory
    }
}

package protocol SettingsReader {
    func settings() throws -> Settings
}

package protocol SettingsRepository: SettingsReader {
    func update(_ settings: Settings) throws
}

package struct SettingsService<Repository: SettingsReader> {
    package struct Update: Decodable {
        var requireCategory: Patch<Bool>
    }

    package struct Reply: Codable {
        package let settings: Settings
    }

    private let repository: Repository

    package init(_ repository: Repository) {
        self.repository = repository
    }

    package func get(_ params: Empty) throws -> Reply {
        Reply(settings: try repository.settings())
    }

}

extension SettingsService where Repository: SettingsRepository {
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
