import Basics

extension Schema {
    /// Learns a type's shape by letting it decode from made-up values, so a schema cannot drift from its type.
    package init(of type: any Decodable.Type) throws {
        self = try SchemaProbe.run(type).schema
    }
}

private final class SchemaProbe: Decoder, SingleValueDecodingContainer {
    private var found = Schema.object([])
    private var isNullable = false

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    static func run<Value: Decodable>(_ type: Value.Type) throws -> (value: Value, schema: Schema) {
        if let text = type as? any TextValue.Type, let value = try text.init(parsing: text.format.example) as? Value {
            return (value, .string(text.format))
        }
        if let provider = type as? any SchemaProviding.Type, let value = provider.sample as? Value {
            return (value, provider.schema)
        }
        let probe = SchemaProbe()
        let value = try Value(from: probe)
        return (value, probe.isNullable ? .anyOf([probe.found, .null]) : probe.found)
    }

    private func note<Value>(_ schema: Schema, _ value: Value) -> Value {
        found = schema
        return value
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Members(probe: self))
    }

    func unkeyedContainer() -> any UnkeyedDecodingContainer { Elements(probe: self) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }
    func decode(_ type: Bool.Type) -> Bool { note(.boolean, false) }
    func decode(_ type: String.Type) -> String { note(.string(nil), "") }
    func decode(_ type: Int.Type) -> Int { note(.integer, 0) }
    func decode(_ type: Int64.Type) -> Int64 { note(.integer, 0) }
    func decode(_ type: Double.Type) -> Double { note(.number, 0) }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        let (value, schema) = try SchemaProbe.run(type)
        return note(schema, value)
    }

    func decodeNil() -> Bool {
        isNullable = true
        return false
    }

    private final class Members<Key: CodingKey>: KeyedDecodingContainerProtocol, FlatDecodingContainer {
        private let probe: SchemaProbe
        private var isMap = false
        /// `decodeIfPresent` asks once whether a key is there, and a `Patch` asks once more before it.
        private var timesAsked = 0

        init(probe: SchemaProbe) {
            self.probe = probe
        }

        /// Only a dictionary asks for every key.
        var allKeys: [Key] {
            isMap = true
            return [Key(stringValue: "key")].compactMap { $0 }
        }

        func contains(_ key: Key) -> Bool {
            timesAsked += 1
            return true
        }

        func decodeNil(forKey key: Key) -> Bool { false }
        func superDecoder() -> any Decoder { probe }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            let (value, schema) = try SchemaProbe.run(type)
            let presence: Schema.Property.Presence = [.required, .optional, .omittable][min(2, timesAsked)]
            timesAsked = 0
            probe.found = isMap ? .map(schema) : probe.found.adding(.init(key.stringValue, schema, presence))
            return value
        }
    }

    private struct Elements: UnkeyedDecodingContainer, FlatDecodingContainer {
        let probe: SchemaProbe
        var currentIndex = 0

        var count: Int? { 1 }
        var isAtEnd: Bool { currentIndex == 1 }

        func decodeNil() -> Bool { false }

        mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
            currentIndex += 1
            let (value, schema) = try SchemaProbe.run(type)
            return probe.note(.array(schema), value)
        }
    }
}
