import Basics
import OutlaySystem
import SQLite

/// A model's objects in one SQLite database. Every access is inside `read` or `save`, on one thread.
///
///     let store = try ObjectStore(path: "notes.sqlite", definition: StoreDefinition(model: model, contents: "notes"))
///     try store.save(label: "note/create") { writer in try writer.insert("Note", [("text", "Buy tea")]) }
///     try store.read { reader in try reader.connection.count("SELECT count(*) FROM Note") }  // 1
package final class ObjectStore {
    /// All that an answer depends on, apart from the time. A query gives the same answer in two equal states.
    package struct State: Equatable {
        package let revision: Int64
        fileprivate let contextChangeCount: Int
        fileprivate let attached: [AttachedStore.State]
    }

    /// What a save's body returned, and the step that the save made.
    package struct Saved<Value> {
        package let value: Value
        /// Nil if nothing was saved, or the save had no label.
        package let stepID: RecordID?
    }

    /// What a save has written for the commit to make durable.
    private struct Commit {
        let revision: Int64
        let stepID: RecordID?
        /// Nil unless a client follows the change feed.
        let summary: ChangeSummary?
    }

    package static let memoryPath = ":memory:"

    package let workspace: Workspace
    package let feed: ChangeFeed
    /// Whether opening the store made its file.
    package let isNewFile: Bool
    let definition: StoreDefinition
    let file: StoreFile?
    let log: ChangeLog
    private let attached: [AttachedStore]
    /// What `Reader.cached` keeps between transactions, by type.
    var cache: [ObjectIdentifier: CachedValue] = [:]
    /// What `Reader.followed` keeps between transactions, by type.
    var followedResults: [ObjectIdentifier: FollowedResult] = [:]
    /// What `Reader.remember` keeps between transactions, by type.
    var rememberedAnswers: [ObjectIdentifier: Any] = [:]
    /// What `Reader.scheduleUpkeep` has left for `maintain`.
    var upkeep: Upkeep?
    /// The time that slow regular expressions may take. Each read and each save starts with the full budget.
    private let patternBudget = Pattern.Budget()
    /// How many migrations the file had been through when it was opened.
    private let generation: Int64?
    /// The reader of the transaction in progress, which a nested `read` shares.
    private var currentReader: Reader?
    /// Goes up whenever a context is opened or edited, which changes answers but makes no revision.
    private var contextChangeCount = 0
    private(set) var isReadOnly: Bool

    /// The revision that the last transaction saw or left.
    package private(set) var latestRevision: Int64 = 0

    package init(path: String, definition: StoreDefinition, options: StoreOptions = StoreOptions()) throws {
        self.definition = definition
        isReadOnly = options.isReadOnly
        attached = definition.model.attached.compactMap(\.store)
        let isInMemory = path == ObjectStore.memoryPath
        isNewFile = !isInMemory && FileIdentity(path: path) == nil
        do {
            file = isInMemory ? nil : try StoreFile(path: path, createsIfMissing: !options.isReadOnly)
            let connection = try Connection(path: file?.path ?? path, isReadOnly: options.isReadOnly)
            workspace = Workspace(connection: connection, model: definition.model)
            log = ChangeLog(connection: connection, model: definition.model)
            feed = ChangeFeed(log: log)
            try connection.defineModelFunctions(patternBudget: patternBudget)
            // A file that is refused must keep its bytes, and closing it would copy a waiting log into it.
            connection.setCheckpointsOnClose(file?.hasWaitingLog != true)
            try StoreOpening(definition: definition, options: options, connection: connection, file: file).run()
            connection.setCheckpointsOnClose(true)
            generation = try StoreTable(connection).generation()
            latestRevision = try log.revision()
            file?.noteLog()
            for store in attached { try store.attach(to: connection) }
        } catch {
            throw Failure(.storage, "cannot use \(path): \(Failure.reason(for: error))")
        }
    }

    deinit {
        // Closing would otherwise copy a stale log into the file, and delete the real one.
        if file?.isSuperseded == true { connection.setCheckpointsOnClose(false) }
        file?.closeLockHolder()
    }

    package var connection: Connection { workspace.connection }
    package var model: Model { workspace.model }
    package var path: String { file?.path ?? ObjectStore.memoryPath }
    package var formatVersion: Int { definition.format.version }
    package var sqliteVersion: String { Connection.libraryVersion }
    /// The files to watch for other processes' saves.
    package var watchedPaths: [String] { (file.map { [$0.logPath] } ?? []) + attached.map(\.logPath) }
    /// The state as of the last transaction, or of the one in progress when it began.
    package var state: State {
        State(revision: latestRevision, contextChangeCount: contextChangeCount, attached: attached.map(\.state))
    }

    func contextDidChange() {
        contextChangeCount += 1
    }

    /// Runs `body` with SQL stopping as soon as the activity is cancelled.
    package func perform<Value>(_ activity: Activity, _ body: () throws -> Value) rethrows -> Value {
        let outer = connection.activity
        connection.activity = activity
        defer { connection.activity = outer }
        return try body()
    }

    /// Runs `body` on one snapshot. It takes no lock that a writer would wait for.
    package func read<Value>(_ body: (Reader) throws -> Value) throws -> Value {
        patternBudget.renew()
        if let currentReader, connection.isInTransaction {
            return try Failure.translatingErrors { try body(currentReader) }
        }
        return try transaction("BEGIN", lending: Reader.init, to: body)
    }

    /// Runs `body` as one durable save. If it throws, nothing is saved. With a label the save is a step that can be
    /// undone. A dry run makes every change and check, and then takes them back.
    @discardableResult
    package func save<Value>(
        label: String?, isDryRun: Bool = false, _ body: (Writer) throws -> Value
    ) throws -> Saved<Value> {
        try checkWritable()
        try file?.checkStillThere()
        patternBudget.renew()
        let (value, commit) = try transaction("BEGIN IMMEDIATE", lending: Writer.init) { writer -> (Value, Commit?) in
            try feed.catchUp(to: writer.revision)
            try StoreTable(connection).setSaving(true)
            let value = try body(writer)
            guard let changes = try writer.finish(), !isDryRun else {
                try connection.execute("ROLLBACK")
                return (value, nil)
            }
            let summary = try feed.summary(ofLocal: changes)
            let stepID = try label.map { try History(writer).record($0, revisions: changes) }
            try StoreTable(connection).setSaving(false)
            return (value, Commit(revision: changes.upperBound, stepID: stepID, summary: summary))
        }
        // A commit to a file that was deleted meanwhile succeeds, but is lost.
        try file?.checkStillThere()
        if let commit { didCommit(commit) }
        return Saved(value: value, stepID: commit?.stepID)
    }

    private func didCommit(_ commit: Commit) {
        file?.announceCommit()
        if let summary = commit.summary { feed.add(summary) }
        clearLogIfVeryLong()
        // Clearing the log may have seen another process's later save, but the reply must give this one's revision.
        latestRevision = commit.revision
    }

    /// Refuses every later save.
    package func makeReadOnly() {
        isReadOnly = true
    }

    package func checkWritable() throws {
        if isReadOnly { throw Failure(.denied, "nothing can be saved, as Outlay was started with --read-only") }
    }

    /// Runs `body` in an SQLite transaction, with a `Reader` or a `Writer` at the latest revision.
    func transaction<Access: Reader, Value>(
        _ begin: SQL, lending makeAccess: (ObjectStore, Int64) -> Access, to body: (Access) throws -> Value
    ) throws -> Value {
        defer { currentReader = nil }
        return try Failure.translatingErrors {
            for store in attached { try store.checkFile(in: connection) }
            return try connection.transaction(begin) {
                latestRevision = try log.revision()
                guard try StoreTable(connection).generation() == generation else {
                    throw Failure(
                        .storage, "another process has migrated the file; start again with its model or version")
                }
                for store in attached { try store.takeSnapshot(in: connection) }
                let access = makeAccess(self, latestRevision)
                currentReader = access
                return try body(access)
            }
        }
    }

    /// Whether a path leads to the database, to an attached one, or to one of their companion files.
    package func ownsFile(_ path: String) -> Bool {
        file?.owns(path) == true || attached.contains { $0.owns(path) }
    }

    /// Writes a whole store, history included, from one snapshot. Others may go on writing.
    package func backUp(to path: String, overwrite: Bool) throws {
        try checkNotMigrated()
        try Failure.translatingErrors { try connection.copy(to: path, overwrite: overwrite) }
    }

    /// The bytes of such a backup.
    package func backUp(within budget: inout MemoryBudget) throws -> [UInt8] {
        try checkNotMigrated()
        return try Failure.translatingErrors { try connection.copy(within: &budget) }
    }

    /// Every transaction begins by checking that no other process has migrated the file, so an empty one will do.
    private func checkNotMigrated() throws {
        try read { _ in }
    }
}
