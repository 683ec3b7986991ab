import Basics
import SQLite

/// One snapshot of a store, which `ObjectStore.read` lends for the length of a transaction.
///
///     try store.read { reader in try reader.connection.count("SELECT count(*) FROM tags") }
package class Reader {
    unowned let store: ObjectStore
    /// The revision at which the transaction began.
    package let revision: Int64

    /// That of the live view whose query is running.
    var observation: Observation?
    /// By the revision that they start after. Views that were refreshed together share one.
    private var changeSets: [Int64: ChangeSet] = [:]

    init(store: ObjectStore, revision: Int64) {
        self.store = store
        self.revision = revision
    }

    package var workspace: Workspace { store.workspace }
    package var connection: Connection { store.connection }
    /// The request that this transaction serves.
    package var activity: Activity { connection.activity ?? Activity() }
    var log: ChangeLog { store.log }

    /// The revision with this transaction's own changes counted in.
    func currentRevision() throws -> Int64 { revision }

    func changes(after old: Int64) throws -> ChangeSet {
        let changes = try changeSets[old] ?? ChangeSet(in: log, after: old, upTo: revision)
        changeSets[old] = changes
        return changes
    }

    package func entity(_ name: String) throws -> Entity {
        try store.model.entity(name)
    }

    /// The row key behind an id. Fails as not found.
    package func key(of id: RecordID, in entityName: String) throws -> Int64 {
        let entity = try entity(entityName)
        guard let object = try workspace.find(id, among: entity) else { throw Failure.notFound(entity.noun, id) }
        return object.key
    }

    /// The same for an optional link.
    package func key(ofOptional id: RecordID?, in entityName: String) throws -> Int64? {
        try id.map { try key(of: $0, in: entityName) }
    }

    /// The keys of records that must all exist, as an SQL list.
    package func keys(of ids: [RecordID], in entityName: String) throws -> SQL {
        var problems = Problems()
        let keys = try ids.compactMap { id in try problems.gather { try key(of: id, in: entityName) } }
        try problems.throwIfAny()
        return .list(keys)
    }

    /// Has work on a table that the log does not cover done once the request is answered, unless the store is read-only.
    /// `slice` runs under the write lock, again and again until it returns false. It must change no object.
    package func scheduleUpkeep(_ slice: @escaping (Reader) throws -> Bool) {
        store.upkeep = Upkeep(slice: slice, isUrgent: store.upkeep?.wasPutOff == true)
    }

    // MARK: Values loaded once

    /// The results of `followed` that include this transaction's unsaved changes.
    var unsavedResults: [ObjectIdentifier: FollowedResult] = [:]

    /// What this transaction has loaded, which may include its own unsaved changes.
    private var cache: [ObjectIdentifier: CachedValue] = [:]

    /// The store's one value of this type. It is loaded again only once the log shows a change to these entities.
    package func cached<Value>(_ type: Value.Type, from entityNames: [String], load: () throws -> Value) throws -> Value
    {
        let tables = try entityNames.map { try entity($0).table }
        // A live view depends on those tables, whether the value is loaded now or was loaded long ago.
        connection.noteRead(tables.map { $0.name.lowercased() })
        return try connection.trackingReads { try cached(in: ObjectIdentifier(type), from: tables, load: load) }.value
    }

    private func cached<Value>(in slot: ObjectIdentifier, from tables: [Table], load: () throws -> Value) throws
        -> Value
    {
        let now = try currentRevision()
        let value: Value
        if let known = cache[slot] ?? store.cache[slot], let knownValue = known.value as? Value,
            try !log.mayHaveChanged(tables, after: known.revision, upTo: now)
        {
            value = knownValue
        } else {
            value = try load()
        }
        cache[slot] = CachedValue(value: value, revision: now)
        // What was read after an unsaved change must not outlive a rollback.
        if now == revision { store.cache[slot] = cache[slot] }
        return value
    }
}

/// Something loaded from the store, and the latest revision at which it is known to be right.
struct CachedValue {
    let value: Any
    let revision: Int64
}
