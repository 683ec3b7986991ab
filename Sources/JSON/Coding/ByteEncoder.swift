/// Writes `Encodable` values straight to bytes. Unlike `JSONEncoder` it keeps members in their declared order, so equal
/// values give equal bytes, and it writes nil members as `null`.
///
/// Two values that encode into the same encoder share one object, which is how a struct flattens another into itself.
final class ByteEncoder: Encoder {
    var bytes: [UInt8] = []
    /// What ends the container that the current value opened.
    private var closer: UInt8?

    init() {
        // Room for a usual row, which would otherwise be moved five times as it grew.
        bytes.reserveCapacity(512)
    }

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    static func of(_ encoder: any Encoder) throws -> ByteEncoder {
        guard let encoder = encoder as? ByteEncoder else { throw ShapeError("raw JSON needs its own encoder") }
        return encoder
    }

    func write(_ value: some Encodable) throws {
        let outer = closer
        closer = nil
        try value.encode(to: self)
        if let closer { bytes.append(closer) }
        closer = outer
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        open("{", "}")
        return KeyedEncodingContainer(Members(encoder: self))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer {
        open("[", "]")
        return Elements(encoder: self)
    }

    func singleValueContainer() -> any SingleValueEncodingContainer { self }

    private func open(_ start: Unicode.Scalar, _ end: Unicode.Scalar) {
        guard closer == nil else { return }
        bytes.append(UInt8(ascii: start))
        closer = UInt8(ascii: end)
    }
}

extension ByteEncoder: SingleValueEncodingContainer {
    func encodeNil() { bytes.append(json: .null) }
    func encode(_ value: Bool) { bytes.append(json: .bool(value)) }
    func encode(_ value: String) { bytes.append(jsonString: value) }
    func encode(_ value: Int) { bytes += String(value).utf8 }
    func encode(_ value: Int64) { bytes += String(value).utf8 }
    func encode(_ value: Double) { bytes.append(json: value.isFinite ? .number(value.description) : .null) }
    func encode(_ value: some Encodable) throws { try write(value) }
}

private struct Members<Key: CodingKey>: KeyedEncodingContainerProtocol, FlatEncodingContainer {
    let encoder: ByteEncoder

    private func member(_ key: Key) -> ByteEncoder {
        encoder.bytes.append(memberName: key.stringValue)
        return encoder
    }

    func encodeNil(forKey key: Key) { member(key).encodeNil() }
    func encode(_ value: String, forKey key: Key) { member(key).encode(value) }
    func encode(_ value: Bool, forKey key: Key) { member(key).encode(value) }
    func encode(_ value: Int, forKey key: Key) { member(key).encode(value) }
    func encode(_ value: some Encodable, forKey key: Key) throws { try member(key).write(value) }
    func encodeIfPresent(_ value: Bool?, forKey key: Key) throws { try member(key).write(value) }
    func encodeIfPresent(_ value: Int?, forKey key: Key) throws { try member(key).write(value) }
    func encodeIfPresent(_ value: Int64?, forKey key: Key) throws { try member(key).write(value) }
    func encodeIfPresent(_ value: Double?, forKey key: Key) throws { try member(key).write(value) }

    func encodeIfPresent(_ value: String?, forKey key: Key) {
        if let value { encode(value, forKey: key) } else { encodeNil(forKey: key) }
    }

    func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) throws {
        if let value { try member(key).write(value) } else { encodeNil(forKey: key) }
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested> {
        nestedContainer(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer { nestedUnkeyedContainer() }
    func superEncoder(forKey key: Key) -> any Encoder { encoder }
    /// The object that is being written, for `Inline`.
    func superEncoder() -> any Encoder { encoder }
}

private struct Elements: UnkeyedEncodingContainer, FlatEncodingContainer {
    let encoder: ByteEncoder
    var count = 0

    mutating func encodeNil() throws { try encode(JSON.null) }

    mutating func encode(_ value: some Encodable) throws {
        encoder.bytes.appendSeparator()
        try encoder.write(value)
        count += 1
    }
}

/// Synthesized code for structs never nests containers by hand, and a stream of bytes could not follow it.
private protocol FlatEncodingContainer {}

extension FlatEncodingContainer {
    var codingPath: [any CodingKey] { [] }

    func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> { unsupported() }
    func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { unsupported() }
    func superEncoder() -> any Encoder { unsupported() }

    private func unsupported() -> Never { preconditionFailure("encode a nested struct, not a nested container") }
}
