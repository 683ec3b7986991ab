/// JSON already written, compactly. It can be compared, and embedded in another value, without parsing it again.
package struct EncodedJSON: Hashable, Sendable {
    package private(set) var bytes: [UInt8]

    package static let null = EncodedJSON(JSON.null)

    /// Writes a nil member as `null`, and U+0000 as U+FFFD.
    package init(encoding value: some Encodable) throws {
        let encoder = ByteEncoder()
        try encoder.write(value)
        bytes = encoder.bytes
    }

    package init(_ value: JSON) {
        bytes = []
        bytes.append(json: value)
    }

    package init(array elements: [EncodedJSON]) {
        bytes = [UInt8(ascii: "[")]
        bytes.reserveCapacity(elements.reduce(2) { $0 + $1.bytes.count + 1 })
        for element in elements {
            bytes.appendSeparator()
            bytes += element.bytes
        }
        bytes.append(UInt8(ascii: "]"))
    }

    package init(object members: KeyValuePairs<String, EncodedJSON>) {
        bytes = Array("{}".utf8)
        for (name, value) in members { add(name, value) }
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    /// The same, without the spare room that its bytes gained as they grew. For JSON that is kept a long time.
    package var compacted: EncodedJSON {
        var copy = self
        copy.bytes = bytes.withUnsafeBufferPointer(Array.init)
        return copy
    }

    /// Adds a member to an object.
    package mutating func add(_ name: String, _ value: EncodedJSON) {
        // Growing by doubling would waste as much again as a large result takes.
        if bytes.count + value.bytes.count > 1 << 20 {
            bytes.reserveCapacity(bytes.count + value.bytes.count + name.utf8.count + 8)
        }
        bytes.removeLast()
        bytes.append(memberName: name)
        bytes += value.bytes
        bytes.append(UInt8(ascii: "}"))
    }
}

extension EncodedJSON: Codable, SchemaProviding {
    package static var schema: Schema { .any }
    package static var sample: EncodedJSON { .null }

    package init(from decoder: any Decoder) throws {
        self.init(try JSON(from: decoder))
    }

    package func encode(to encoder: any Encoder) throws {
        try ByteEncoder.of(encoder).bytes += bytes
    }
}

extension UInt8 {
    fileprivate var needsEscapeInJSON: Bool {
        self < 0x20 || self == UInt8(ascii: "\"") || self == UInt8(ascii: "\\") || self == 0x7F
    }
}

extension [UInt8] {
    mutating func appendSeparator() {
        let last = last
        if last != UInt8(ascii: "{"), last != UInt8(ascii: "[") { append(UInt8(ascii: ",")) }
    }

    mutating func append(memberName name: String) {
        appendSeparator()
        append(jsonString: name)
        append(UInt8(ascii: ":"))
    }

    mutating func append(jsonString text: String) {
        var text = text
        append(UInt8(ascii: "\""))
        text.withUTF8 { utf8 in
            var rest = utf8
            while let index = rest.firstIndex(where: \.needsEscapeInJSON) {
                append(contentsOf: UnsafeBufferPointer(rebasing: rest[..<index]))
                append(escaping: rest[index])
                rest = UnsafeBufferPointer(rebasing: rest[(index + 1)...])
            }
            append(contentsOf: rest)
        }
        append(UInt8(ascii: "\""))
    }

    private mutating func append(escaping byte: UInt8) {
        switch byte {
        case 0: self += "\u{FFFD}".utf8
        case UInt8(ascii: "\n"): self += #"\n"#.utf8
        case UInt8(ascii: "\t"): self += #"\t"#.utf8
        case UInt8(ascii: "\""), UInt8(ascii: "\\"): self += [UInt8(ascii: "\\"), byte]
        default: self += #"\u00"#.utf8 + [UInt8(hexDigit: byte >> 4), UInt8(hexDigit: byte & 15)]
        }
    }

    mutating func append(json value: JSON) {
        switch value {
        case .null: self += "null".utf8
        case .bool(let flag): self += (flag ? "true" : "false").utf8
        case .number(let text): self += text.utf8
        case .string(let text): append(jsonString: text)
        case .array(let elements):
            append(UInt8(ascii: "["))
            for element in elements {
                appendSeparator()
                append(json: element)
            }
            append(UInt8(ascii: "]"))
        case .object(let members):
            append(UInt8(ascii: "{"))
            for member in members {
                append(memberName: member.name)
                append(json: member.value)
            }
            append(UInt8(ascii: "}"))
        }
    }
}
