/// Parts of a model in its JSON form.
extension JSON {
    static func attribute(_ name: String, _ type: String = "string", _ more: JSON = [:]) -> JSON {
        more.merging(["name": .string(name), "type": .string(type)])
    }

    static func toOne(_ name: String, _ destination: String, inverse: String? = nil, _ more: JSON = [:]) -> JSON {
        let inverse = inverse.map(JSON.string) ?? .absent
        return more.merging(["name": .string(name), "destination": .string(destination), "inverse": inverse])
    }

    static func toMany(_ name: String, _ destination: String, inverse: String? = nil, _ more: JSON = [:]) -> JSON {
        toOne(name, destination, inverse: inverse, more.merging(["toMany": true]))
    }

    static func entity(_ name: String, _ properties: [JSON] = [], _ more: JSON = [:]) -> JSON {
        let attributes = JSON.array(properties.filter { $0["destination"] == .absent })
        let relationships = JSON.array(properties.filter { $0["destination"] != .absent })
        return more.merging(["name": .string(name), "attributes": attributes, "relationships": relationships])
    }

    /// An entity with a `name` attribute, by which tests tell its objects apart.
    static func named(_ name: String, _ properties: [JSON] = [], _ more: JSON = [:]) -> JSON {
        entity(name, [.attribute("name")] + properties, more)
    }
}
