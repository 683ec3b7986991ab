/// Two structs that travel as one object, so that shared members are declared once.
package struct Joined<First, Second> {
    package var first: First
    package var second: Second

    package init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }
}

extension Joined: Sendable where First: Sendable, Second: Sendable {}
extension Joined: Equatable where First: Equatable, Second: Equatable {}

extension Joined: Decodable where First: Decodable, Second: Decodable {
    package init(from decoder: any Decoder) throws {
        self.init(try First(from: decoder), try Second(from: decoder))
    }
}

extension Joined: Encodable where First: Encodable, Second: Encodable {
    package func encode(to encoder: any Encoder) throws {
        try first.encode(to: encoder)
        try second.encode(to: encoder)
    }
}

extension Joined: QueryRow where First: QueryRow, Second: Codable & Equatable {
    package var rowID: String { first.rowID }
}
