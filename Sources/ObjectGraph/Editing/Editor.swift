import Basics
import SQLite

/// Makes the changes of one save. Objects may be invalid until `settle`, which applies delete rules and validates.
///
/// It works on sets of keys in SQL, so no edit needs its objects in memory.
package final class Editor {
    /// Values by property name: attributes, and the keys of plain to-ones.
    package typealias Values = [(property: String, value: any SQLBindable)]

    /// What `settle` must look at, kept in SQL because it may be a million keys.
    static let scratchDefinitions: [SQL] = [
        """
        CREATE TEMP TABLE outlay_touched (source INTEGER, key INTEGER, operation INTEGER, PRIMARY KEY (source, key))
        WITHOUT ROWID
        """,
        """
        CREATE TEMP TABLE outlay_doomed (source INTEGER, key INTEGER, wave INTEGER, is_cascade INTEGER,
          PRIMARY KEY (source, key)) WITHOUT ROWID
        """,
        "CREATE INDEX temp.outlay_doomed_by_wave ON outlay_doomed (wave)",
    ]

    package let workspace: Workspace
    var deletion: Deletion
    private var touchedTables: [Table] = []
    /// The number of the batch operation that is running, so that a failure at the end can be traced to its cause.
    package var operation = 0
    private var lastDeletingOperation = 0

    /// False for a context's pending edits, which may be invalid, and denied, until they are saved.
    let validates: Bool

    init(workspace: Workspace, validates: Bool = true) {
        self.workspace = workspace
        self.validates = validates
        deletion = Deletion(workspace: workspace)
    }

    var connection: Connection { workspace.connection }

    /// Inserts an object and returns its key. Attributes that are not given take their defaults.
    @discardableResult
    package func insert(_ entity: Entity, id: RecordID? = nil, _ values: Values) throws -> Int64 {
        if let id, let other = try workspace.find(id) {
            throw Failure(.conflict, "the id \(id) is taken by an object of \(other.entity.name)")
        }
        let id = id ?? RecordID()
        var columns: [(name: String, value: SQLValue)] = [("id", id.sqlValue)]
        if entity.table.hasEntityColumn { columns.append(("entity", .text(entity.name))) }
        columns += try values.map { (try entity.column(of: $0.property), $0.value.sqlValue) }
        try connection.execute(
            """
            INSERT INTO \(try workspace.target(entity.table)) (\(columns.map(\.name).columnList()))
            VALUES (\(columns.map { "\($0.value)" as SQL }.commaSeparated))
            """)
        // SQLite does not report the key that a view's trigger inserted.
        let pendingKey = workspace.isOverlaid(entity.table) ? try workspace.find(id, among: entity)?.key : nil
        let key = pendingKey ?? connection.lastInsertedKey
        try touch(entity.table, keys: .list([key]))
        return key
    }

    /// Sets values on the objects whose keys are in `keys`, an SQL list, and returns how many of them changed.
    @discardableResult
    package func update(_ entity: Entity, keys: SQL, _ values: Values) throws -> Int {
        guard !values.isEmpty else { return 0 }
        let table = entity.table
        let columns = try values.map { (name: try entity.column(of: $0.property), value: $0.value.sqlValue) }
        let changing: SQL = "key IN \(keys) AND \(columns.map { "\(name: $0.name) IS NOT \($0.value)" }.any)"
        try touch(table, keys: "(SELECT key FROM \(workspace.source(table)) WHERE \(changing))")
        var assignments = columns.map { "\(name: $0.name) = \($0.value)" as SQL }
        if table.isVersioned { assignments.append("version = version + 1") }
        return try connection.execute(
            "UPDATE \(try workspace.target(table)) SET \(assignments.commaSeparated) WHERE \(changing)")
    }

    /// Marks objects for deletion, and returns how many more that dooms, cascades included.
    /// `rules` overrides the delete rules of the named relationships for this save.
    @discardableResult
    package func delete(_ entity: Entity, keys: SQL, rules: [String: DeleteRule] = [:]) throws -> Int {
        for (name, rule) in rules { deletion.override(try entity.relationship(name), with: rule) }
        lastDeletingOperation = operation
        return try deletion.mark(entity.table, keys: keys)
    }

    /// Has `settle` validate these rows.
    package func touch(_ table: Table, keys: SQL) throws {
        guard validates else { return }
        if !touchedTables.contains(where: { $0 === table }) { touchedTables.append(table) }
        try connection.execute(
            """
            INSERT OR REPLACE INTO temp.outlay_touched
            SELECT \(table.number), key, \(operation) FROM \(workspace.source(table)) WHERE key IN \(keys)
            """)
    }

    /// Notes that a relationship of these objects changed, which matters if a rule of theirs can see it.
    func touch(_ relationship: Relationship, of keys: SQL) throws {
        if relationship.affectsValidity { try touch(relationship.source.table, keys: keys) }
    }

    static func touchedKeys(of table: Table) -> SQL {
        "(SELECT key FROM temp.outlay_touched WHERE source = \(table.number))"
    }

    /// The last operation that touched a row, or -1.
    static func operation(touching row: SQL, in table: Table) -> SQL {
        "coalesce((SELECT operation FROM temp.outlay_touched WHERE source = \(table.number) AND key = \(row).key), -1)"
    }

    /// Carries out the deletes marked so far: cascades, denies, and then nullifies.
    package func applyDeletes() throws {
        let running = operation
        operation = lastDeletingOperation
        try deletion.finish(checksDeny: validates) { try touch($0, of: $1) }
        operation = running
    }

    /// The operation that made `settle` throw this: the first that left an object invalid.
    package func culprit(of failure: Failure) throws -> Int {
        let ids = failure.problems.compactMap(\.id) + failure.conflicts.map(\.id)
        let operations = try ids.compactMap { try workspace.find(RecordID(stored: $0)) }.compactMap {
            try connection.integer(
                "SELECT operation FROM temp.outlay_touched WHERE source = \($0.entity.table.number) AND key = \($0.key)"
            )
        }
        return operations.min().map(Int.init) ?? operation
    }

    /// Applies deletes, and validates what is left.
    package func settle(on occasion: Constraint.Occasion = .save, checksUniqueness: Bool = true) throws {
        try applyDeletes()
        guard !touchedTables.isEmpty else { return }
        let validator = Validator(workspace: workspace, tables: touchedTables)
        let problems = try validator.problems(on: occasion)
        guard problems.isEmpty else { throw Failure(problems: problems) }
        if checksUniqueness, let clash = try validator.uniquenessFailures().first { throw clash }
        touchedTables = []
        try connection.execute("DELETE FROM temp.outlay_touched")
    }
}
