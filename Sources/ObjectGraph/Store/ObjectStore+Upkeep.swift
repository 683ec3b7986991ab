import Basics
import Methods
import SQLite

extension ObjectStore {
    package struct BackupParams: Decodable {
        let path: String
        let overwrite: Bool?
    }

    package struct Findings: Codable {
        package let ok: Bool
        package let problems: [Problem]
    }

    package struct Info: Codable {
        let path: String
        let formatVersion: Int
        let sqliteVersion: String
    }

    package func info(_ params: Empty) -> Info {
        Info(
            path: file?.path ?? ObjectStore.memoryPath, formatVersion: definition.format.version,
            sqliteVersion: Connection.libraryVersion)
    }

    /// A whole store, history included, from one snapshot. Others may go on writing.
    package func backUp(_ params: BackupParams) throws -> Empty {
        try checkNotOwnFile(params.path)
        try read {}
        try Failure.translatingErrors { try connection.copy(to: params.path, overwrite: params.overwrite == true) }
        return Empty()
    }

    /// Looks for damage, and for what other programs may have left that Outlay would not have written.
    package func check(_ params: Empty) throws -> Findings {
        var problems: [Problem] = []
        for search in [
            damage, missingSchema, brokenLinks, brokenRules, { try self.definition.extraProblems(self.connection) },
        ] {
            do {
                problems += try read(search)
            } catch let failure as Failure where failure.kind == .storage {
                problems.append(Problem(reason: "part of the file cannot be read: \(failure.message)"))
                break
            }
        }
        return Findings(ok: problems.isEmpty, problems: problems)
    }

    private func damage() throws -> [Problem] {
        try connection.rows("PRAGMA main.integrity_check") { $0[0].text }.filter { $0 != "ok" }.map {
            Problem(reason: "SQLite reports: \($0)")
        }
    }

    private func missingSchema() throws -> [Problem] {
        let present = Set(try connection.rows("SELECT sql FROM main.sqlite_schema") { $0[0].text })
        let missing = (model.supportDefinitions + definition.extraSchema()).map(\.text).filter { !present.contains($0) }
        let flag = try connection.exists("SELECT 1 FROM outlay_store WHERE is_saving")
        return missing.map {
            Problem(
                reason:
                    "the schema has lost or changed \($0.split(separator: " ").dropFirst().prefix(2).joined(separator: " ").lowercased())"
            )
        }
            + (flag ? [Problem(reason: "outlay_store.is_saving is set, which turns off the checks on plain SQL")] : [])
    }

    private func brokenLinks() throws -> [Problem] {
        try model.tables.flatMap { table in
            try model.references(in: table).flatMap { column, relationship in
                var isWhole: [SQL] = ["target.key = holder.\(name: column)"]
                if relationship.isSymmetric, !relationship.isToMany {
                    isWhole.append("target.\(name: column) = holder.key")
                }
                return try connection.rows(
                    """
                    SELECT \(raw: relationship.link.isJoinTable ? "NULL" : "id") FROM \(table.sql) AS holder WHERE holder.\(name: column) NOTNULL
                      AND NOT EXISTS (SELECT 1 FROM \(relationship.destination.table.sql) AS target WHERE \(isWhole.all)) LIMIT 100
                    """
                ) {
                    Problem(
                        id: $0[0].optional?.text, field: "\(table.name).\(column)",
                        reason: "leads to a row that is gone, or that does not lead back")
                }
            }
        }
    }

    private func brokenRules() throws -> [Problem] {
        let validator = Validator(workspace: workspace, tables: model.roots.map(\.table), isExhaustive: true)
        let clashes = try validator.uniquenessFailures().flatMap { failure in
            failure.conflicts.map(\.id).uniqued().map { Problem(id: $0, reason: failure.message) }
        }
        return try validator.problems(on: .check) + clashes
    }
}
