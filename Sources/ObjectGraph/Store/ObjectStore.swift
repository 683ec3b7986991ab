import Basics
import SQLite

/// A model's objects in one SQLite database. Every access is inside `read` or `save`, on one thread.
package final class ObjectStore {
    /// Equal states give equal answers to every query.
    package struct State: Equatable {
        package let revision: Int64
        fileprivate let pendingEdits: Int
    }

    package static let memoryPath = ":memory:"

    package let workspace: Workspace
    /// Renewed for each transaction.
    package let patternBudget = Pattern.Budget()
    let definition: StoreDefinition
    let file: StoreFile?
    let log: ChangeLog
    /// How many migrations the file had been through when it was opened.
    private let generation: Int64?
    private var currentEditor: Editor?
    private var pendingEdits = 0
    /// The revision up to which changes have been summarised, or nil if no one wants them.
    private var summarised: Int64?
    private var summaries: [ChangeSummary] = []

    /// Grows with each transaction. Whatever was read under one number holds until its reader writes.
    package private(set) var transactionNumber = 0
    /// The revision that the last transaction saw or left.
    package private(set) var latestRevision: Int64 = 0

    package init(path: String, definition: StoreDefinition) throws {
        self.definition = definition
        do {
            file = path == ObjectStore.memoryPath ? nil : try StoreFile(path: path)
            let connection = try Connection(path: file?.path ?? path)
            workspace = Workspace(connection: connection, model: definition.model)
            log = ChangeLog(connection: connection, model: definition.model)
            try connection.defineModelFunctions(patternBudget: patternBudget)
            // A file that is refused must keep its bytes, and closing it would copy a waiting log into it.
            connection.setCheckpointsOnClose(file?.hasWaitingLog != true)
            try definition.prepare(connection, file: file)
            connection.setCheckpointsOnClose(true)
            generation = try connection.integer("SELECT generation FROM outlay_store")
            latestRevision = try log.revision()
            file?.noteLog()
        } catch {
            let reason = (Failure.translating(error) as? Failure)?.message ?? "\(error)"
            throw Failure(.storage, "cannot use \(path): \(reason)")
        }
    }

    deinit {
        // Closing would otherwise copy a stale log into the file, and delete the real one.
        if file?.isSuperseded == true { connection.setCheckpointsOnClose(false) }
        file?.closeLockHolder()
    }

    package var connection: Connection { workspace.connection }
    package var model: Model { workspace.model }
    /// The files to watch for other processes' saves.
    package var watchedPaths: [String] { file.map { [$0.logPath] } ?? [] }
    /// The state as of the last transaction, or of the one in progress when it began.
    package var state: State { State(revision: latestRevision, pendingEdits: pendingEdits) }

    /// The editor of the save in progress.
    package var editor: Editor {
        get throws {
            guard let currentEditor else { throw Failure(.storage, "a change was attempted outside a save") }
            return currentEditor
        }
    }

    func pendingEditsDidChange() {
        pendingEdits += 1
    }

    /// Runs `body` with SQL stopping as soon as the activity is cancelled.
    package func perform<Value>(_ activity: Activity, _ body: () throws -> Value) rethrows -> Value {
        connection.activity = activity
        defer { connection.activity = nil }
        return try body()
    }

    /// Runs `body` on one snapshot. It takes no lock that a writer would wait for.
    package func read<Value>(_ body: () throws -> Value) throws -> Value {
        patternBudget.renew()
        return try connection.isInTransaction ? Failure.translatingErrors(of: body) : transaction("BEGIN", body)
    }

    /// Runs `body` as one durable save, or as part of the save in progress. If it throws, nothing is saved.
    /// With a label the save is a step that can be undone.
    package func save<Value>(_ label: String?, _ body: () throws -> Value) throws -> Value {
        guard currentEditor == nil else { return try Failure.translatingErrors(of: body) }
        try file?.checkStillThere()
        patternBudget.renew()
        let editor = Editor(workspace: workspace)
        currentEditor = editor
        defer { currentEditor = nil }
        var summary: ChangeSummary?
        let (value, revision) = try transaction("BEGIN IMMEDIATE") {
            try summariseExternalChanges()
            let before = latestRevision
            try connection.execute("UPDATE outlay_store SET is_saving = 1")
            let value = try body()
            try editor.settle()
            if connection.activity?.isCancelled == true { throw CancellationError() }
            let after = try log.revision()
            guard after > before else {
                try connection.execute("ROLLBACK")
                return (value, before)
            }
            if summarised != nil { summary = try log.summary(of: before + 1...after, origin: .local) }
            if let label { try History(store: self).record(label, revisions: before + 1...after) }
            try connection.execute("UPDATE outlay_store SET is_saving = 0")
            return (value, after)
        }
        latestRevision = revision
        try file?.checkStillThere()
        file?.announceCommit()
        if let summary {
            summaries.append(summary)
            summarised = summary.revision
        }
        return value
    }

    private func transaction<Value>(_ begin: SQL, _ body: () throws -> Value) throws -> Value {
        transactionNumber += 1
        return try Failure.translatingErrors {
            try connection.transaction(begin) {
                latestRevision = try log.revision()
                guard try connection.integer("SELECT generation FROM outlay_store") == generation else {
                    throw Failure(
                        .storage, "another process has migrated the file; start again with its model or version")
                }
                return try body()
            }
        }
    }

    /// Whether the transaction in progress has changed nothing, so that what it reads will outlast it.
    package func isUnchanged() throws -> Bool {
        try currentEditor == nil || log.revision() == latestRevision
    }

    /// Whether any object of these entities may have changed after a revision. It gives up on a long log.
    package func hasChanges(to entities: [Entity], after revision: Int64) throws -> Bool {
        guard latestRevision != revision else { return false }
        guard (revision..<revision + 200).contains(latestRevision), try log.reaches(back: revision) else { return true }
        return try log.tables(changedIn: revision + 1...latestRevision).contains { table in
            entities.contains { $0.table === table }
        }
    }

    /// The keys of the rows of a table that `body` changes, as an SQL list. Call it inside `save`.
    package func keysChanged(in table: Table, by body: () throws -> Void) throws -> SQL {
        let before = try log.revision()
        try body()
        return
            "(SELECT DISTINCT row_key FROM \(ChangeLog.entries(of: table, in: before + 1...max(before + 1, try log.revision()))))"
    }

    /// Reading one of the store's own files would drop its locks, and writing one would destroy it.
    package func checkNotOwnFile(_ path: String) throws {
        if file?.owns(path) == true { throw Failure.invalid("path", "must not be one of the store's own files") }
    }

    /// Upkeep that no request should wait for. A failure only puts it off.
    package func maintain() {
        try? file?.checkpointIfLong(connection)
    }

    /// From now on `takeChanges` reports every save, whoever made it.
    package func observeChanges() throws {
        summarised = try summarised ?? read { latestRevision }
    }

    /// What was saved since the last call, oldest first. Call it inside `read`.
    package func takeChanges() throws -> [ChangeSummary] {
        try summariseExternalChanges()
        defer { summaries = [] }
        return summaries
    }

    private func summariseExternalChanges() throws {
        guard let last = summarised else { return }
        if latestRevision > last { summaries.append(try log.summary(of: last + 1...latestRevision, origin: .external)) }
        summarised = latestRevision
    }
}
