/// The rules of the object graph in their plainest form, for the server to be compared with.
struct ReferenceGraph {
    struct End {
        let entity: String
        let name: String
        let inverse: String
        var isToMany = false
        var isOrdered = false
        var cascades = false

        var opposite: End { ReferenceGraph.end(inverse) }
    }

    enum Edit {
        case create(JSON, entity: String)
        case score(JSON, Int)
        case replace(JSON, String, [JSON])
        case add(JSON, String, [JSON])
        case remove(JSON, String, [JSON])
        case delete(JSON)
    }

    private struct Object {
        let entity: String
        var score = JSON.null
        var links: [String: [JSON]] = [:]
    }

    static let entities = ["Crew", "Job"]

    /// Names are unique across entities, so that a name is enough to find an end.
    static let ends = [
        End(entity: "Crew", name: "queue", inverse: "owner", isToMany: true, isOrdered: true, cascades: true),
        End(entity: "Job", name: "owner", inverse: "queue"),
        End(entity: "Crew", name: "wishes", inverse: "bidders", isToMany: true, isOrdered: true),
        End(entity: "Job", name: "bidders", inverse: "wishes", isToMany: true),
        End(entity: "Crew", name: "current", inverse: "worker"),
        End(entity: "Job", name: "worker", inverse: "current"),
        End(entity: "Crew", name: "allies", inverse: "allies", isToMany: true),
        End(entity: "Crew", name: "rival", inverse: "rival"),
        End(entity: "Job", name: "steps", inverse: "goal", isToMany: true, cascades: true),
        End(entity: "Job", name: "goal", inverse: "steps"),
    ]

    static let model: [JSON] = entities.map { entity in
        let relationships: [JSON] = ends(of: entity).map { end in
            let rule: JSON = end.cascades ? "cascade" : "nullify"
            let more: JSON = ["toMany": .bool(end.isToMany), "ordered": .bool(end.isOrdered), "deleteRule": rule]
            return .toOne(end.name, end.opposite.entity, inverse: end.inverse, more)
        }
        return .entity(entity, [.attribute("score", "integer")] + relationships)
    }

    private var objects: [JSON: Object] = [:]
    private var creationOrder: [JSON] = []
    private var deleted: [JSON] = []

    static func ends(of entity: String) -> [End] {
        ends.filter { $0.entity == entity }
    }

    static func end(_ name: String) -> End {
        ends.first { $0.name == name } ?? ends[0]
    }

    func ids(of entity: String) -> [JSON] {
        creationOrder.filter { objects[$0]?.entity == entity }
    }

    /// What a fetch that selects every property gives.
    func rows(of entity: String) -> JSON {
        let rows: [JSON] = ids(of: entity).map { id in
            var values: JSON = ["score": objects[id]?.score ?? .null]
            for end in Self.ends(of: entity) {
                let linked = targets(id, end)
                let listed = end.isOrdered ? linked : creationOrder.filter(linked.contains)
                values[end.name] = end.isToMany ? .array(listed) : linked.first ?? .null
            }
            return ["id": id, "entity": .string(entity), "values": values]
        }
        return .array(rows)
    }

    /// Returns the edits as they were made, without the objects that are gone by now. Cascades come last, as in a
    /// save, so a later edit can move an object out of their way.
    @discardableResult
    mutating func apply(_ edits: [Edit]) -> [Edit] {
        var made: [Edit] = []
        for edit in edits {
            guard let edit = surviving(edit) else { continue }
            make(edit)
            made.append(edit)
        }
        for id in deleted { cascade(from: id) }
        deleted = []
        return made
    }

    private func surviving(_ edit: Edit) -> Edit? {
        func exists(_ id: JSON) -> Bool { objects[id] != nil && !deleted.contains(id) }
        switch edit {
        case .create, .delete: return edit
        case .score(let id, _): return exists(id) ? edit : nil
        case .replace(let id, let name, let ids): return exists(id) ? .replace(id, name, ids.filter(exists)) : nil
        case .add(let id, let name, let ids): return exists(id) ? .add(id, name, ids.filter(exists)) : nil
        case .remove(let id, let name, let ids): return exists(id) ? .remove(id, name, ids.filter(exists)) : nil
        }
    }

    private mutating func make(_ edit: Edit) {
        switch edit {
        case .create(let id, let entity):
            objects[id] = Object(entity: entity)
            creationOrder.append(id)
        case .score(let id, let score):
            objects[id]?.score = .integer(score)
        case .replace(let id, let name, let wanted):
            let end = Self.end(name)
            for target in targets(id, end) where !wanted.contains(target) { unlink(id, end, target) }
            for target in wanted { link(id, end, target) }
            objects[id]?.links[name] = wanted
        case .add(let id, let name, let added):
            for target in added { link(id, Self.end(name), target) }
        case .remove(let id, let name, let removed):
            for target in removed { unlink(id, Self.end(name), target) }
        case .delete(let id):
            deleted.append(id)
        }
    }

    private func targets(_ id: JSON, _ end: End) -> [JSON] {
        objects[id]?.links[end.name] ?? []
    }

    private mutating func link(_ id: JSON, _ end: End, _ target: JSON) {
        guard !targets(id, end).contains(target) else { return }
        let sides = [(id, end, target), (target, end.opposite, id)]
        for (owner, end, _) in sides where !end.isToMany {
            for former in targets(owner, end) { unlink(owner, end, former) }
        }
        for (owner, end, other) in sides where !targets(owner, end).contains(other) {
            objects[owner]?.links[end.name, default: []].append(other)
        }
    }

    private mutating func unlink(_ id: JSON, _ end: End, _ target: JSON) {
        objects[id]?.links[end.name]?.removeAll { $0 == target }
        objects[target]?.links[end.inverse]?.removeAll { $0 == id }
    }

    private mutating func cascade(from id: JSON) {
        guard let object = objects.removeValue(forKey: id) else { return }
        for end in Self.ends(of: object.entity) {
            for target in object.links[end.name] ?? [] {
                if end.cascades { cascade(from: target) } else { unlink(id, end, target) }
            }
        }
    }
}
