/// Params meant for another method, which `Schema.check` leaves for that method's own schema to judge.
package struct Unexamined: Decodable, SchemaProviding, Sendable {
    package static let schema = Schema.unexamined
    package static let sample = Unexamined(json: .null)

    package let json: JSON
}

extension Unexamined {
    package init(from decoder: any Decoder) throws {
        json = try JSON(from: decoder)
    }
}
