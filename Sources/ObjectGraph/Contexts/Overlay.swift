import SQLite

/// A context's pending rows, kept in this connection's TEMP schema, which takes no lock on the file.
///
/// Each edited table gets a view of the same shape: the file's rows, with the edited ones replaced. Triggers on the view
/// turn writes into pending rows, so the same SQL edits and reads a context as edits and reads the file.
final class Overlay {
    /// Pending objects sort after stored ones, as they would once saved.
    private static let firstPendingKey: Int64 = 1 << 62

    static let scratchDefinitions: [SQL] = [
        // Kept in SQL, so that a rollback takes back the stamp together with the rows that it describes.
        "CREATE TEMP TABLE outlay_overlays (number INTEGER PRIMARY KEY, stamp TEXT)",
        """
        CREATE TEMP TABLE outlay_selections (number INTEGER, id TEXT, PRIMARY KEY (number, id)) WITHOUT ROWID
        """,
    ]

    private let connection: Connection
    private let number: Int
    private var tables: [Table] = []

    init(number: Int, connection: Connection, model: Model) throws {
        self.connection = connection
        self.number = number
        let views = try connection.texts("SELECT name FROM temp.sqlite_schema WHERE type = 'view'")
        tables = model.tables.filter { views.contains(name($0)) }
    }

    private func name(_ table: Table) -> String { "outlay_context_\(number)_\(table.number)" }

    func covers(_ table: Table) -> Bool { tables.contains { $0 === table } }
    func view(_ table: Table) -> SQL { SQL(raw: name(table)) }
    func rows(_ table: Table) -> SQL { SQL(raw: name(table) + "_rows") }

    /// Says which edits, over which revision, the rows stand for.
    func stamp() throws -> String? {
        try connection.texts("SELECT stamp FROM temp.outlay_overlays WHERE number = \(number)").first
    }

    func setStamp(_ stamp: String) throws {
        try connection.execute("INSERT OR REPLACE INTO temp.outlay_overlays VALUES (\(number), \(stamp))")
    }

    func clear() throws {
        try connection.execute("DELETE FROM temp.outlay_overlays WHERE number = \(number)")
        for table in tables { try connection.execute("DELETE FROM \(rows(table))") }
    }

    func drop() throws {
        try clear()
        try connection.execute(script: tables.flatMap { ["DROP VIEW \(view($0))", "DROP TABLE \(rows($0))"] })
        tables = []
    }

    func cover(_ table: Table) throws {
        guard !covers(table) else { return }
        let (view, rows, all) = (view(table), rows(table), table.columnNames.columnList())
        let columns: [SQL] = table.columns.map { "\(name: $0.name) \(raw: $0.type)" }
        let indexes: [SQL] = ([table.identity.map(SQL.init(name:))] + table.indexes.map(\.terms)).enumerated().map {
            "CREATE INDEX temp.\(rows)_\(literal: $0) ON \(rows) (\($1.commaSeparated))"
        }
        let values = table.columns.map(\.name).columnList(of: "NEW")
        let newKey: SQL = "(SELECT max(coalesce(max(key), 0), \(literal: Overlay.firstPendingKey)) + 1 FROM \(rows))"
        let triggers: [SQL] = [
            (event: "INSERT", row: "VALUES (\(newKey), \(values), 0)" as SQL),
            ("UPDATE", "VALUES (OLD.key, \(values), 0)"),
            ("DELETE", "(key, is_gone) VALUES (OLD.key, 1)"),
        ].map { event, row in
            "CREATE TEMP TRIGGER \(view)_\(raw: event) INSTEAD OF \(raw: event) ON \(view) BEGIN REPLACE INTO \(rows) \(row); END"
        }
        try connection.execute(
            script: [
                "CREATE TEMP TABLE \(rows) (key INTEGER PRIMARY KEY, \(columns.commaSeparated), is_gone INTEGER)",
                """
                CREATE TEMP VIEW \(view) AS SELECT \(all) FROM main.\(table.sql) WHERE key NOT IN (SELECT key FROM \(rows))
                UNION ALL SELECT \(all) FROM \(rows) WHERE NOT is_gone
                """,
            ] + indexes + triggers)
        tables.append(table)
    }
}
