/// Makes each random edit twice: on the server, and in a reference that mirrors its tree of contexts.
struct RandomContextEditor {
    struct Scope {
        let client: GraphClient
        /// Nil for the store.
        let parent: Int?
        var edits: [ReferenceGraph.Edit] = []
    }

    private(set) var scopes: [Scope]
    private(set) var log: [String] = []
    private var stored = ReferenceGraph()
    private var random: SeededRandom
    private var lastNumber = 0

    init(seed: UInt64) throws {
        random = SeededRandom(seed: seed)
        scopes = [Scope(client: try GraphClient(ReferenceGraph.model), parent: nil)]
        for (name, parent) in [("root", 0), ("child", 1), ("grandchild", 2), ("other", 0)] {
            scopes.append(Scope(client: try scopes[parent].client.open(name, policy: "objectTrump"), parent: parent))
        }
        for entity in ReferenceGraph.entities {
            for _ in 1...3 { try perform(creation(entity), in: 0) }
        }
    }

    func expected(in scope: Int) -> ReferenceGraph {
        guard var graph = scopes[scope].parent.map(expected) else { return stored }
        graph.apply(scopes[scope].edits)
        return graph
    }

    mutating func step() throws {
        let scope = random.number(in: 0...(scopes.count - 1))
        guard let parent = scopes[scope].parent, random.oneIn(5) else {
            return try perform(edit(of: expected(in: scope)), in: scope)
        }
        let saves = !random.oneIn(4)
        log.append("\(scopes[scope].client.contextID) \(saves ? "saves" : "rolls back")")
        try scopes[scope].client.call(saves ? "context/save" : "context/rollback")
        if saves {
            var graph = expected(in: parent)
            record(graph.apply(scopes[scope].edits), in: parent)
        }
        scopes[scope].edits = []
    }

    private mutating func record(_ edits: [ReferenceGraph.Edit], in scope: Int) {
        if scopes[scope].parent == nil { stored.apply(edits) } else { scopes[scope].edits += edits }
    }

    private mutating func creation(_ entity: String) -> ReferenceGraph.Edit {
        lastNumber += 1
        return .create(.objectID(lastNumber), entity: entity)
    }

    private mutating func edit(of graph: ReferenceGraph) -> ReferenceGraph.Edit {
        let end = random.pick(ReferenceGraph.ends)
        let owners = graph.ids(of: end.entity)
        guard owners.count > 1, !random.oneIn(8) else { return creation(end.entity) }
        let id = random.pick(owners)
        let candidates = graph.ids(of: end.opposite.entity).shuffled(using: &random)
        let count = random.oneIn(6) ? 0 : random.number(in: 1...(end.isToMany ? 3 : 1))
        let targets = Array(candidates.prefix(count))
        switch random.number(in: 1...10) {
        case 1: return .delete(id)
        case 2: return .score(id, random.number(in: 0...3))
        case 3...5 where end.isToMany: return .add(id, end.name, targets)
        case 6...7 where end.isToMany: return .remove(id, end.name, targets)
        default: return .replace(id, end.name, targets)
        }
    }

    private mutating func perform(_ edit: ReferenceGraph.Edit, in scope: Int) throws {
        let (method, params) = Self.request(for: edit)
        log.append("\(scopes[scope].client.contextID.string ?? "store") \(method) \(params)")
        try scopes[scope].client.call(method, params)
        record([edit], in: scope)
    }

    private static func request(for edit: ReferenceGraph.Edit) -> (String, JSON) {
        switch edit {
        case .create(let id, let entity): return ("object/create", ["id": id, "entity": .string(entity)])
        case .score(let id, let score): return ("object/update", ["id": id, "values": ["score": .integer(score)]])
        case .add(let id, let name, let ids): return ("object/update", ["id": id, "add": [name: .array(ids)]])
        case .remove(let id, let name, let ids): return ("object/update", ["id": id, "remove": [name: .array(ids)]])
        case .delete(let id): return ("object/delete", ["ids": [id]])
        case .replace(let id, let name, let ids):
            let value: JSON = ReferenceGraph.end(name).isToMany ? .array(ids) : ids.first ?? .null
            return ("object/update", ["id": id, "values": [name: value]])
        }
    }
}
