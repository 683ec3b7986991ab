extension Schema {
    package enum Usage: Sendable {
        case input, output
    }

    /// The schema in JSON Schema draft 7. Input is closed to unknown members; output may gain some in a later release.
    package func jsonSchema(for usage: Usage) -> JSON {
        switch self {
        case .any, .unexamined: return [:]
        case .null: return ["type": "null"]
        case .boolean: return ["type": "boolean"]
        case .integer: return ["type": "integer"]
        case .number: return ["type": "number"]
        case .array(let element): return ["type": "array", "items": element.jsonSchema(for: usage)]
        case .map(let value): return ["type": "object", "additionalProperties": value.jsonSchema(for: usage)]
        case .anyOf(let options): return ["anyOf": .array(options.map { $0.jsonSchema(for: usage) })]
        case .string(let format):
            let acceptsNumber = usage == .input && format?.acceptsNumber == true
            var members = [JSON.Member("type", acceptsNumber ? ["string", "number"] : "string")]
            if let pattern = format?.pattern { members.append(.init("pattern", .string(pattern))) }
            if let choices = format?.choices { members.append(.init("enum", .array(choices.map(JSON.string)))) }
            return .object(members)
        case .object(let properties):
            return [
                "type": "object",
                "properties": .object(properties.map { .init($0.name, $0.jsonSchema(for: usage)) }),
                "required": .array(properties.filter { $0.isRequired(in: usage) }.map { .string($0.name) }),
                "additionalProperties": .bool(usage == .output),
            ]
        }
    }
}

extension Schema.Property {
    package func isRequired(in usage: Schema.Usage) -> Bool {
        presence == .required || (presence == .optional && usage == .output)
    }

    package func jsonSchema(for usage: Schema.Usage) -> JSON {
        (presence == .required ? schema : .anyOf([schema, .null])).jsonSchema(for: usage)
    }
}
