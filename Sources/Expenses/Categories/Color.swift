import Basics

/// `#RRGGBB`, in upper case.
package struct Color: ParsedText {
    package static let format = TextFormat(name: "color", example: "#D9822B", pattern: "^#[0-9A-Fa-f]{6}$")

    /// Mid tones, which read on light and dark backgrounds.
    static let palette: [Color] = [
        "#D9822B", "#3D8BD4", "#4CA664", "#D4504C", "#9068C8", "#2BA6A0", "#D466A4", "#B39B24", "#6478D8", "#A8704C",
        "#7FA636", "#7C8A99",
    ].map(Color.init(text:))

    package let text: String

    private init(text: String) {
        self.text = text
    }

    package init(parsing text: String) throws {
        guard text.utf8.count == 7, text.hasPrefix("#"), text.utf8.dropFirst().allSatisfy(\.isHexDigit) else {
            throw Malformed("must be a colour written #RRGGBB, not \(text.quoted)")
        }
        self.text = text.uppercased()
    }

    /// The palette's first colour among those least used.
    static func leastUsed(by categories: [Category]) -> Color? {
        let uses = Dictionary(categories.map { ($0.shownColor, 1) }, uniquingKeysWith: +)
        return palette.min { uses[$0, default: 0] < uses[$1, default: 0] }
    }
}
