extension JSON: CustomStringConvertible {
    /// Compact JSON with sorted keys.
    var text: String {
        switch self {
        case .absent, .null: return "null"
        case .bool(let value): return String(value)
        case .integer(let value): return String(value)
        case .double(let value): return String(value)
        case .string(let value): return Self.quoted(value)
        case .array(let values): return "[" + values.map(\.text).joined(separator: ",") + "]"
        case .object(let members):
            let present = members.filter { $0.value != .absent }.sorted { $0.key < $1.key }
            let pairs = present.map { "\(Self.quoted($0.key)):\($0.value.text)" }
            return "{" + pairs.joined(separator: ",") + "}"
        }
    }

    /// Shortened, because some tests send megabytes.
    var description: String {
        if self == .absent { return "(absent)" }
        let full = text
        return full.utf8.count > 4_000 ? "\(full.prefix(4_000))…" : full
    }

    private static func quoted(_ text: String) -> String {
        var result = "\""
        for scalar in text.unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: result += "\\\(scalar)"
            case ..<0x10: result += "\\u000" + String(scalar.value, radix: 16)
            case ..<0x20: result += "\\u00" + String(scalar.value, radix: 16)
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }
}
