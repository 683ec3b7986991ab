import Basics
import SQLite

/// Puts every row that a range of the log changed back as it was before the range, in SQL, whatever their number.
package struct Reversal {
    static let scratchDefinitions: [SQL] = [
        """
        CREATE TEMP TABLE outlay_reverted (source INTEGER, key INTEGER, first INTEGER, last INTEGER, PRIMARY KEY (source, key))
        WITHOUT ROWID
        """,
        "CREATE TEMP TABLE outlay_reversal (start INTEGER)",
    ]

    /// For a rule that runs on undo: the first revision of the changes being taken back.
    package static var startRevision: SQL { "(SELECT start FROM temp.outlay_reversal)" }

    /// For such a rule: whether the row had been deleted.
    package static func bringsBack(_ key: SQL, in table: String) -> SQL {
        """
        EXISTS (SELECT 1 FROM outlay_changes WHERE revision >= \(startRevision) AND table_name = \(table) AND row_key = \(key)
          AND kind = \(ChangeLog.Kind.delete.rawValue))
        """
    }

    private let revisions: ClosedRange<Int64>
    private let editor: Editor
    private let log: ChangeLog

    init(of revisions: ClosedRange<Int64>, editor: Editor, log: ChangeLog) {
        self.revisions = revisions
        self.editor = editor
        self.log = log
    }

    private var connection: Connection { log.connection }

    private func keys(of table: Table) -> SQL {
        "(SELECT key FROM temp.outlay_reverted WHERE source = \(table.number))"
    }

    /// `isChecked` is for when other changes came after, which must be neither overwritten nor left without support.
    func run(isChecked: Bool) throws {
        guard try log.reaches(back: revisions.lowerBound - 1) else {
            throw Failure(.conflict, "its record is gone from the log")
        }
        let tables = try log.tables(changedIn: revisions)
        for table in tables {
            try connection.execute(
                """
                INSERT INTO temp.outlay_reverted SELECT \(table.number), row_key, revision, revision
                FROM \(ChangeLog.entries(of: table, in: revisions)) ORDER BY revision ON CONFLICT DO UPDATE SET last = excluded.last
                """)
            guard isChecked else { continue }
            try checkUnchanged(table, where: "row_key IN \(keys(of: table))")
            for link in log.model.relationships(from: table).filter(\.declaration.isContent).map(\.link) {
                try checkUnchanged(
                    link.table, where: "coalesce(was.\(name: link.near), now.\(name: link.near)) IN \(keys(of: table))")
            }
        }
        if isChecked {
            try tables.forEach(restore)
            try connection.execute("INSERT INTO temp.outlay_reversal VALUES (\(revisions.lowerBound))")
            try checkReferences(around: tables)
            try editor.settle(on: .undo)
            try connection.execute("DELETE FROM temp.outlay_reversal")
        } else {
            // The store goes back to a state that it has been in, so there is nothing to validate.
            try editor.withoutValidation { try tables.forEach(restore) }
        }
        try connection.execute("DELETE FROM temp.outlay_reverted")
    }

    /// The first later entry for a row holds it as the range left it. Later changes that were undone cancel out.
    private func checkUnchanged(_ table: Table, where isOurs: SQL) throws {
        let name: SQL = table.holdsObjects ? "coalesce(now.id, was.id)" : "NULL"
        let changed = try connection.rows(
            """
            SELECT \(name) FROM (
              SELECT row_key, min(revision) AS next FROM \(ChangeLog.entries(of: table, in: revisions.upperBound + 1...Int64.max))
                GROUP BY row_key
            ) LEFT JOIN \(table.oldRows) AS was ON was.revision = next LEFT JOIN \(table.sql) AS now ON now.key = row_key
            WHERE \(isOurs) AND \(Table.differ("was", "now", in: [Table.key] + table.contentColumns)) LIMIT 1
            """
        ) { $0.first.optional?.text }
        guard let id = changed.first else { return }
        throw Failure(.conflict, "\(id.map { "the record \($0)" } ?? "a link") in \(table.name) has been changed since")
    }

    private func restore(_ table: Table) throws {
        let former: SQL =
            "temp.outlay_reverted AS entry CROSS JOIN \(table.oldRows) AS was ON was.revision = entry.first"
        let isOurs: SQL = "entry.source = \(table.number)"
        try connection.execute(
            """
            DELETE FROM \(table.sql) WHERE key IN (SELECT key FROM temp.outlay_reverted AS entry
              WHERE \(isOurs) AND NOT EXISTS (SELECT 1 FROM \(table.oldRows) WHERE revision = entry.first))
            """)
        let changeable = table.contentColumns.filter { !table.identity.contains($0) }
        if !changeable.isEmpty {
            let assignments: [SQL] =
                changeable.map { "\(name: $0) = was.\(name: $0)" }
                + (table.isVersioned ? ["version = now.version + 1"] : [])
            try connection.execute(
                """
                UPDATE \(table.sql) AS now SET \(assignments.commaSeparated) FROM \(former)
                WHERE \(isOurs) AND now.key = entry.key AND \(Table.differ("was", "now", in: changeable))
                """)
        }
        let values: [SQL] = table.columnNames.map {
            table.isVersioned && $0 == "version"
                ? "(SELECT version + 1 FROM \(table.oldRows) WHERE revision = entry.last)" : "was.\(name: $0)"
        }
        try connection.execute(
            """
            INSERT INTO \(table.sql) (\(table.columnNames.columnList())) SELECT \(values.commaSeparated) FROM \(former)
            WHERE \(isOurs) AND NOT EXISTS (SELECT 1 FROM \(table.sql) WHERE key = entry.key)
            """)
    }

    private func checkReferences(around tables: [Table]) throws {
        for holder in log.model.tables {
            for (column, relationship) in log.model.references(in: holder) {
                let target = relationship.destination.table
                let reference: SQL = "holder.\(name: column)"
                let isMissing: SQL = "NOT EXISTS (SELECT 1 FROM \(target.sql) WHERE key = \(reference))"
                let isShared: SQL =
                    "EXISTS (SELECT 1 FROM \(holder.sql) WHERE \(name: column) = \(reference) AND key <> holder.key)"
                let isBroken = relationship.inverse.isToMany ? isMissing : [isMissing, isShared].any
                var suspects: [SQL] = []
                if tables.contains(where: { $0 === holder }) { suspects.append("holder.key IN \(keys(of: holder))") }
                if tables.contains(where: { $0 === target }) {
                    suspects.append(
                        "\(reference) IN (SELECT key FROM \(keys(of: target)) WHERE key NOT IN (SELECT key FROM \(target.sql)))"
                    )
                }
                for suspect in suspects
                where try connection.exists(
                    "SELECT 1 FROM \(holder.sql) AS holder WHERE \(suspect) AND \(reference) NOTNULL AND \(isBroken)")
                {
                    throw Failure(.conflict, "it would break a link from \(holder.name) to \(target.name)")
                }
            }
        }
    }
}
