import Basics
import JSON
import Methods
import SQLite

/// Reads and writes the objects of any model, in the file or in a context.
package struct ObjectService {
    /// Where a call applies.
    package struct Place: Decodable {
        let contextId: String?
    }

    /// Where a write applies.
    package struct Destination: Decodable {
        let contextId: String?
        let mergePolicy: Unchecked<MergePolicy>?

        /// Whether the write goes to the file, and so needs a save.
        package var isSaved: Bool { contextId == nil }
    }

    package struct Creation: Decodable {
        let entity: String
        let values: [String: JSON]?
        let id: Unchecked<RecordID>?
    }

    package struct Update: Decodable {
        let id: Unchecked<RecordID>
        let values: [String: JSON]?
        let add: [String: [String]]?
        let remove: [String: [String]]?
    }

    package struct Removal: Decodable {
        let ids: [Unchecked<RecordID>]?
        let entity: String?
        let predicate: String?
        let arguments: [JSON]?
        let variables: [String: JSON]?
        let expectedCount: Int?
    }

    package struct Lookup: Decodable {
        let id: Unchecked<RecordID>
        let select: [Selected]?
    }

    package struct Query: Decodable {
        let entity: String
        let predicate: String?
        let arguments: [JSON]?
        let variables: [String: JSON]?
        let sort: [SortKey]?
        let select: [Selected]?
        let sectionBy: String?
        let limit: Int?
        let offset: Int?
    }

    package struct Reply: Codable {
        let object: ObjectValue
    }

    package struct WriteReply: Codable {
        let object: ObjectValue
        let merged: [Merge]
    }

    package struct DeletedCount: Codable {
        let deleted: Int
    }

    let store: ObjectStore
    let contexts: Contexts

    package init(store: ObjectStore) {
        self.store = store
        contexts = Contexts(store: store)
    }

    package func get(_ params: Joined<Lookup, Place>) throws -> Reply {
        let workspace = try contexts.workspace(of: params.second.contextId.map(contexts.context))
        return Reply(object: try workspace.load(params.first.id.reference, select: params.first.select))
    }

    package func fetch(_ params: Joined<Query, Place>) throws -> QueryResult<ObjectValue, FetchSummary> {
        let query = params.first
        let workspace = try contexts.workspace(of: params.second.contextId.map(contexts.context))
        let entity = try store.model.entity(query.entity)
        let size = try PageSize(limit: query.limit, offset: query.offset)
        let filter = try ObjectFilter(
            entity: entity, predicate: query.predicate, arguments: query.arguments, variables: query.variables)
        let fetch = try Fetch(filter, in: workspace)
        let sort = query.sort ?? []
        let section = query.sectionBy.map { path in sort.first { $0.key == path } ?? SortKey(key: path) }
        let sections = try section.map(fetch.sections)
        let keys = try fetch.page(size, sort: [section].compactMap { $0 } + sort.filter { $0.key != section?.key })
        let objects = try ObjectLoader(workspace: workspace).objects(keys, of: entity, select: query.select)
        return QueryResult(
            rows: keys.compactMap { objects[$0] },
            summary: FetchSummary(count: try fetch.count(), sections: sections.map(Patch.set) ?? .absent))
    }

    package func create(_ params: Joined<Creation, Destination>) throws -> WriteReply {
        let entity = try store.model.entity(params.first.entity)
        let id = try params.first.id?.value(of: "id") ?? RecordID()
        return try write(id, to: params.second) { try $0.create(id, entity, values: params.first.values ?? [:]) }
    }

    package func update(_ params: Joined<Update, Destination>) throws -> WriteReply {
        let update = params.first
        return try write(update.id.reference, to: params.second) {
            try $0.update(
                update.id.reference, values: update.values ?? [:], add: update.add ?? [:], remove: update.remove ?? [:])
        }
    }

    private func write(_ id: RecordID, to destination: Destination, plan: (inout EditPlanner) throws -> [Edit]) throws
        -> WriteReply
    {
        try perform(at: destination) { editor in
            var planner = EditPlanner(editor)
            return try plan(&planner)
        } result: { workspace, _, merges in
            WriteReply(
                object: try workspace.load(merges.first { $0.id == id }?.into ?? id, select: nil), merged: merges)
        }
    }

    package func delete(_ params: Joined<Removal, Destination>) throws -> DeletedCount {
        var count = 0
        return try perform(at: params.second) { editor in
            try doomed(by: params.first, editor).compactMap { entity, keys in
                guard params.second.isSaved else { return try selection(of: keys, entity, in: editor.workspace) }
                count += try editor.delete(entity, keys: keys)
                return nil
            }
        } result: { _, replay, _ in
            DeletedCount(deleted: count + replay.deletedCount)
        }
    }

    /// The objects that a delete names, as an SQL list of keys for each table.
    private func doomed(by removal: Removal, _ editor: Editor) throws -> [(entity: Entity, keys: SQL)] {
        let targets: [(entity: Entity, keys: SQL)]
        let count: () throws -> Int
        if let ids = removal.ids {
            guard removal.entity == nil, removal.predicate == nil else {
                throw Failure.invalid("ids", "must not be given beside entity or predicate")
            }
            let objects = try ids.map(\.reference).uniqued().map(EditPlanner(editor).existing)
            targets = store.model.roots.compactMap { root in
                let keys = objects.filter { $0.entity.table === root.table }.map(\.key)
                return keys.isEmpty ? nil : (root, .list(keys))
            }
            count = { objects.count }
        } else {
            guard let name = removal.entity else { throw MissingMember(removal.predicate == nil ? "ids" : "entity") }
            guard let predicate = removal.predicate else { throw MissingMember("predicate") }
            let entity = try store.model.entity(name)
            let filter = try ObjectFilter(
                entity: entity, predicate: predicate, arguments: removal.arguments, variables: removal.variables)
            let fetch = try Fetch(filter, in: editor.workspace)
            targets = [(entity, fetch.keys)]
            count = fetch.count
        }
        if let expected = removal.expectedCount, case let found = try count(), found != expected {
            throw Failure(.conflict, "\(found) objects match, not the expected \(expected)")
        }
        return targets
    }

    /// Remembers which objects these keys are now, so that a later save deletes those and no others.
    private func selection(of keys: SQL, _ entity: Entity, in workspace: Workspace) throws -> Edit? {
        let number = contexts.newNumber()
        let count = try workspace.connection.execute(
            "INSERT INTO temp.outlay_selections SELECT \(number), id FROM \(workspace.source(entity.table)) WHERE key IN \(keys)"
        )
        return count == 0 ? nil : .delete(entity, selection: number)
    }

    private func perform<Value>(
        at destination: Destination, plan: (Editor) throws -> [Edit],
        result: (Workspace, Editor.Replay, [Merge]) throws -> Value
    ) throws -> Value {
        let policy = try destination.mergePolicy?.value(of: "mergePolicy")
        if let name = destination.contextId {
            guard policy == nil else {
                throw Failure.invalid("mergePolicy", "belongs to context/open when there is a context")
            }
            return try contexts.edit(contexts.context(name), plan: plan) { try result($0, $1, []) }
        }
        let editor = try store.editor
        let replay = try editor.make(plan(editor))
        let merges = try DuplicateMerger(editor: editor, policy: policy ?? .error, replay: replay).run()
        return try result(store.workspace, replay, merges)
    }
}

extension Workspace {
    func load(_ id: RecordID, select: [Selected]?) throws -> ObjectValue {
        guard let object = try find(id),
            let value = try ObjectLoader(workspace: self).objects([object.key], of: object.entity, select: select)[
                object.key]
        else { throw Failure.notFound("object", id) }
        return value
    }
}
