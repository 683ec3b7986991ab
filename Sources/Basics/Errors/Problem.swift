/// One broken rule. The reason reads on from the field: "title" "must not be empty".
package struct Problem: Codable, Equatable, Sendable, CustomStringConvertible {
    package var id: String?
    package var field: String?
    package var line: Int?
    package var reason: String

    package init(id: String? = nil, field: String? = nil, line: Int? = nil, reason: String) {
        self.id = id
        self.field = field
        self.line = line
        self.reason = reason
    }

    package var description: String {
        [line.map { "line \($0):" }, field, reason].compactMap { $0 }.joined(separator: " ")
    }
}

/// Why a text is not a value of some type.
package struct Malformed: Error, Equatable {
    package let reason: String
    package let isPastLimit: Bool

    package init(_ reason: String, isPastLimit: Bool = false) {
        self.reason = reason
        self.isPastLimit = isPastLimit
    }
}
