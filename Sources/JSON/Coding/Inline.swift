/// A struct whose members travel in the enclosing object, so that members which several types share are declared once.
///
///     struct Update: Codable {
///         var id: RecordID
///         @Inline var fields: TransactionFields
///     }
///
/// reads and writes `{"id": …, "date": …, "notes": …}`, with no member called `fields`.
@propertyWrapper
package struct Inline<Value> {
    package var wrappedValue: Value

    package init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }
}

extension Inline: Sendable where Value: Sendable {}
extension Inline: Equatable where Value: Equatable {}

extension Inline: Decodable where Value: Decodable {
    package init(from decoder: any Decoder) throws {
        (decoder as? SchemaProbe)?.learnDescriptions(from: Value.self)
        wrappedValue = try Value(from: decoder)
    }
}

extension Inline: Encodable where Value: Encodable {
    package func encode(to encoder: any Encoder) throws {
        try wrappedValue.encode(to: encoder)
    }
}

// Synthesized coding picks these overloads. This module's coders give the enclosing object as their "super".

extension KeyedDecodingContainer {
    package func decode<Value: Decodable>(_ type: Inline<Value>.Type, forKey key: Key) throws -> Inline<Value> {
        try Inline(from: superDecoder())
    }
}

extension KeyedEncodingContainer {
    package mutating func encode<Value: Encodable>(_ value: Inline<Value>, forKey key: Key) throws {
        try value.encode(to: superEncoder())
    }
}
