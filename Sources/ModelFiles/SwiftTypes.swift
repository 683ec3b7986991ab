import ObjectGraph

/// Swift source that decodes a model's objects as they come without `select`.
package struct SwiftTypes {
    /// Names that a backtick cannot save, or that would hide something the source needs.
    private static let reserved: Set<String> = [
        "Any", "Bool", "Codable", "CodingKey", "CodingKeys", "Data", "Decodable", "Decoder", "Double", "Encodable",
        "Encoder", "Foundation",
        "Hashable", "Int64", "JSONValue", "Optional", "Protocol", "RawValue", "Self", "Sendable", "String", "Swift",
        "Type", "UUID", "Values",
        "_", "hashValue", "init", "intValue", "rawValue", "self", "stringValue",
    ]

    private static let jsonValue = """
        enum JSONValue: Codable, Hashable, Sendable {
            case null, bool(Bool), integer(Int64), number(Double), string(String), array([JSONValue]), object([String: JSONValue])

            init(from decoder: any Decoder) throws {
                let value = try decoder.singleValueContainer()
                if value.decodeNil() { self = .null }
                else if let flag = try? value.decode(Bool.self) { self = .bool(flag) }
                else if let whole = try? value.decode(Int64.self) { self = .integer(whole) }
                else if let number = try? value.decode(Double.self) { self = .number(number) }
                else if let text = try? value.decode(String.self) { self = .string(text) }
                else if let list = try? value.decode([JSONValue].self) { self = .array(list) }
                else { self = .object(try value.decode([String: JSONValue].self)) }
            }

            func encode(to encoder: any Encoder) throws {
                var value = encoder.singleValueContainer()
                switch self {
                case .null: try value.encodeNil()
                case .bool(let flag): try value.encode(flag)
                case .integer(let whole): try value.encode(whole)
                case .number(let number): try value.encode(number)
                case .string(let text): try value.encode(text)
                case .array(let list): try value.encode(list)
                case .object(let members): try value.encode(members)
                }
            }
        }
        """

    package private(set) var lines = [
        "// Made by `outlay types`. Dates, days and decimals stay text, so that nothing is rounded.",
        "import Foundation",
    ]

    package init(of model: Model) {
        var taken = SwiftTypes.reserved
        for entity in model.entities { add(entity, named: SwiftTypes.identifier(entity.name, among: &taken)) }
        if model.entities.flatMap(\.ownAttributes).contains(where: { $0.type == .json }) {
            lines += ["", SwiftTypes.jsonValue]
        }
    }

    private mutating func add(_ entity: Entity, named name: String) {
        let attributes = entity.attributes.map {
            (key: $0.name, type: SwiftTypes.name(of: $0.type), isOptional: $0.declaration.isOptional)
        }
        // A delete with no action leaves even a required link reading as null.
        let toOnes = entity.relationships.filter { !$0.isToMany }.map {
            (
                key: $0.name, type: "String",
                isOptional: $0.declaration.isOptional || $0.inverse.declaration.deleteRule == .noAction
            )
        }
        var taken = SwiftTypes.reserved
        let members = (attributes + toOnes).map { (name: SwiftTypes.identifier($0.key, among: &taken), property: $0) }
        lines += [
            "", "struct \(name): Codable, Hashable, Sendable {", "    var id: String", "    var entity: String",
            "    var values: Values", "",
        ]
        lines.append("    struct Values: Codable, Hashable, Sendable {")
        lines += members.map { "        var \($0.name): \($0.property.type)\($0.property.isOptional ? "?" : "")" }
        if members.contains(where: { $0.name.filter { $0 != "`" } != $0.property.key }) {
            lines += ["", "        enum CodingKeys: String, CodingKey {"]
            lines +=
                members.map { "            case \($0.name) = \(SwiftTypes.literal($0.property.key))" } + ["        }"]
        }
        lines += ["    }", "}"]
    }

    private static func name(of type: AttributeType) -> String {
        switch type {
        case .string, .decimal, .date, .day, .uri: "String"
        case .integer: "Int64"
        case .double: "Double"
        case .boolean: "Bool"
        case .uuid: "UUID"
        case .binary: "Data"
        case .json: "JSONValue"
        }
    }

    private static let keywords = Set(
        """
        as associatedtype await break case catch class continue default defer deinit do else enum extension fallthrough false fileprivate \
        for func guard if import in inout internal is let nil operator precedencegroup private protocol public repeat rethrows return \
        static struct subscript super switch throw throws true try typealias var where while
        """.split(separator: " "))

    private static func identifier(_ name: String, among taken: inout Set<String>) -> String {
        var result = String(
            String.UnicodeScalarView(
                name.unicodeScalars.map { $0.properties.isXIDContinue && $0.value != 0xB7 ? $0 : "_" }))
        if result.unicodeScalars.first?.properties.isXIDStart != true { result = "_" + result }
        while !taken.insert(result).inserted { result += "_" }
        return keywords.contains(result[...]) ? "`\(result)`" : result
    }

    private static func literal(_ text: String) -> String {
        "\"" + text.unicodeScalars.map { $0.escaped(asASCII: true) }.joined() + "\""
    }
}
