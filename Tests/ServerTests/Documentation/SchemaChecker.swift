import Foundation

/// The part of JSON Schema that `rpc.discover` uses. Any other keyword is a fault, so that none can go unchecked.
struct SchemaChecker {
    let document: JSON
    /// Results may gain members in a later release, but this release must declare all that it sends.
    var refusesUndeclaredMembers = false

    private static let keywords: Set = [
        "$ref", "additionalProperties", "anyOf", "description", "enum", "format", "title", "items", "pattern",
        "properties", "required", "type",
    ]
    private static let types: Set<JSON> = ["array", "boolean", "integer", "null", "number", "object", "string"]

    func resolved(_ value: JSON) -> JSON {
        guard let reference = value["$ref"].string else { return value }
        return reference.split(separator: "/").dropFirst().reduce(document) { $0[String($1)] }
    }

    /// What is wrong with a schema itself.
    func faults(inSchema reference: JSON) -> [String] {
        let schema = resolved(reference)
        guard case .object(let members) = schema else { return ["\(reference) is not a schema"] }
        var found = members.keys.filter { !Self.keywords.contains($0) }.map { "unknown keyword \($0)" }
        found += typeNames(of: schema).filter { !Self.types.contains($0) }.map { "unknown type \($0)" }
        found += schema["required"].elements.filter { schema["properties"][$0.string ?? ""] == .absent }
            .map { "\($0) is required but not declared" }
        var nested = schema["anyOf"].elements + schema["properties"].members.values
        nested += [schema["items"], schema["additionalProperties"]].filter { ![.absent, true, false].contains($0) }
        return found + nested.flatMap(faults(inSchema:))
    }

    /// One line for each place where `value` breaks the schema.
    func faults(in value: JSON, against reference: JSON, at path: String) -> [String] {
        let schema = resolved(reference)
        if schema == .absent || schema == false { return ["\(path) is not declared"] }
        let options = schema["anyOf"].elements.map { faults(in: value, against: $0, at: path) }
        if !options.isEmpty, !options.contains([]) { return options.flatMap { $0 } }
        let types = typeNames(of: schema)
        if !types.isEmpty, !types.contains(where: value.schemaTypes.contains) {
            return ["\(path) is \(value), not \(schema["type"])"]
        }
        if schema["enum"] != .absent, !schema["enum"].elements.contains(value) {
            return ["\(path) is \(value), not one of \(schema["enum"])"]
        }
        if let pattern = schema["pattern"].string, let text = value.string,
            text.range(of: pattern, options: .regularExpression) == nil
        {
            return ["\(path) is \(value), which does not match \(pattern)"]
        }
        if case .object = value { return memberFaults(in: value, against: schema, at: path) }
        guard schema["items"] != .absent else { return [] }
        return value.elements.enumerated().flatMap { faults(in: $1, against: schema["items"], at: "\(path)[\($0)]") }
    }

    private func memberFaults(in value: JSON, against schema: JSON, at path: String) -> [String] {
        var others = schema["additionalProperties"]
        if others == .absent { others = [:] }
        if others == true { others = refusesUndeclaredMembers ? false : [:] }
        let missing = schema["required"].elements.compactMap(\.string).filter { value[$0] == .absent }
        return missing.map { "\(path).\($0) is missing" }
            + value.members.flatMap { name, member in
                faults(in: member, against: schema["properties"].members[name] ?? others, at: "\(path).\(name)")
            }
    }

    private func typeNames(of schema: JSON) -> [JSON] {
        schema["type"].string == nil ? schema["type"].elements : [schema["type"]]
    }
}

extension JSON {
    fileprivate var schemaTypes: [JSON] {
        switch self {
        case .absent: []
        case .null: ["null"]
        case .bool: ["boolean"]
        case .integer: ["integer", "number"]
        case .double: ["number"]
        case .string: ["string"]
        case .array: ["array"]
        case .object: ["object"]
        }
    }
}
