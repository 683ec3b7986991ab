import JSON

package struct Settings: Codable, Equatable, Sendable, Documented {
    package static let missingCategoryReason = "is needed while the setting requireCategory is on"

    package var requireCategory: Bool

    package init(requireCategory: Bool = false) {
        self.requireCategory = requireCategory
    }

    package static var documentation: Documentation {
        Documentation(
            "Settings", "What applies to every front end of one file.",
            ["requireCategory": "Whether a write may not leave a new or changed transaction uncategorised."])
    }
}
