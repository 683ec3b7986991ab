import Basics
import JSON

/// What is known of a receipt without reading its bytes.
package struct Receipt: Codable, Equatable, Sendable, Documented {
    package static let largestSize = 32 << 20

    package let id: RecordID
    package let fileName: String
    package let size: Int

    package init(id: RecordID, fileName: String, size: Int) {
        self.id = id
        self.fileName = fileName
        self.size = size
    }

    package static var documentation: Documentation {
        Documentation(
            "Receipt", "A file that is kept with a transaction.",
            ["id": "For receipt/read.", "fileName": "The name that it was given.", "size": "In bytes."])
    }
}
