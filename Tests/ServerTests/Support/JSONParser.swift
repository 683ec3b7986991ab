import Foundation

extension JSON {
    /// Stricter than Foundation's parsers, so that every test also checks that the output is well formed: it refuses
    /// trailing commas, repeated keys, invalid UTF-8 and U+0000.
    init(parsing bytes: [UInt8]) throws {
        var parser = JSONParser(bytes: bytes)
        self = try parser.document()
    }

    init(parsing text: String) throws {
        try self.init(parsing: Array(text.utf8))
    }
}

private struct JSONParser {
    let bytes: [UInt8]
    var position = 0

    private static let numberBytes = Set("+-.0123456789Ee".utf8)

    mutating func document() throws -> JSON {
        let result = try value()
        skipSpace()
        guard position == bytes.count else { throw fault("text after the value") }
        return result
    }

    private mutating func value() throws -> JSON {
        if take("\"") { return .string(try string()) }
        if take("{") { return try object() }
        if take("[") { return try array() }
        if take(word: "null") { return .null }
        if take(word: "true") { return true }
        if take(word: "false") { return false }
        return try number()
    }

    private mutating func object() throws -> JSON {
        var members: [String: JSON] = [:]
        if take("}") { return .object(members) }
        repeat {
            try require("\"")
            let key = try string()
            try require(":")
            guard members.updateValue(try value(), forKey: key) == nil else { throw fault("a second \(key)") }
        } while take(",")
        try require("}")
        return .object(members)
    }

    private mutating func array() throws -> JSON {
        var values: [JSON] = []
        if take("]") { return .array(values) }
        repeat { values.append(try value()) } while take(",")
        try require("]")
        return .array(values)
    }

    private mutating func number() throws -> JSON {
        let start = position
        while position < bytes.count, Self.numberBytes.contains(bytes[position]) { position += 1 }
        let text = String(decoding: bytes[start..<position], as: UTF8.self)
        if let integer = Int(text) { return .integer(integer) }
        guard let double = Double(text) else { throw fault("no value") }
        return .double(double)
    }

    private mutating func string() throws -> String {
        let start = position
        var hasEscapes = false
        while position < bytes.count, bytes[position] != 0x22 {
            guard bytes[position] >= 0x20 else { throw fault("a raw control character") }
            if bytes[position] == 0x5C {
                hasEscapes = true
                position += 1
            }
            position += 1
        }
        guard position < bytes.count else { throw fault("an unclosed string") }
        let content = Array(bytes[start..<position])
        position += 1
        let raw = String(decoding: content, as: UTF8.self)
        guard Array(raw.utf8) == content else { throw fault("invalid UTF-8") }
        guard hasEscapes else { return raw }
        let text = try JSONDecoder().decode(String.self, from: Data("\"\(raw)\"".utf8))
        guard !text.utf8.contains(0) else { throw fault("U+0000") }
        return text
    }

    private mutating func skipSpace() {
        while position < bytes.count {
            switch bytes[position] {
            case 0x20, 0x09, 0x0A, 0x0D: position += 1
            default: return
            }
        }
    }

    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipSpace()
        guard position < bytes.count, bytes[position] == UInt8(ascii: mark) else { return false }
        position += 1
        return true
    }

    private mutating func take(word: String) -> Bool {
        guard bytes[position...].starts(with: word.utf8) else { return false }
        position += word.utf8.count
        return true
    }

    private mutating func require(_ mark: Unicode.Scalar) throws {
        guard take(mark) else { throw fault("no \(mark)") }
    }

    private func fault(_ what: String) -> Failure {
        let start = String(decoding: bytes.prefix(300), as: UTF8.self)
        return Failure("Bad JSON, \(what) at byte \(position): \(start)")
    }
}
