import Basics
import SQLite

/// Holds the rows that a save touched against the model's constraints.
struct Validator {
    /// One error lists no more objects than this.
    private static let objectLimit = 1000

    let workspace: Workspace
    let tables: [Table]
    /// Whether to look at every row, touched or not.
    var isExhaustive = false

    private func entities(in table: Table) -> [Entity] {
        workspace.model.entities.filter { $0.table === table }
    }

    private func touchedRows(of table: Table, where condition: SQL) -> SQL {
        let isTouched: SQL = isExhaustive ? "1" : "object.key IN \(Editor.touchedKeys(of: table))"
        return "\(workspace.source(table)) AS object WHERE \(isTouched) AND \(condition) LIMIT \(Validator.objectLimit)"
    }

    func problems(on occasion: Constraint.Occasion) throws -> [Problem] {
        var problems: [Problem] = []
        for table in tables {
            let constraints = try entities(in: table).flatMap { try $0.constraints(in: workspace) }.filter {
                $0.occasions.contains(occasion)
            }
            let broken = try workspace.connection.keys(
                "SELECT object.key FROM \(touchedRows(of: table, where: constraints.map(\.violation).any))")
            for constraint in constraints where !broken.isEmpty {
                problems += try workspace.connection.rows(
                    """
                    SELECT object.id FROM \(workspace.source(table)) AS object
                    WHERE object.key IN \(SQL.list(broken)) AND \(constraint.violation)
                    """
                ) { Problem(id: $0.first.text, field: constraint.field, reason: constraint.reason) }
            }
        }
        return problems
    }

    /// One for each constraint that is broken.
    func uniquenessFailures() throws -> [Failure] {
        try tables.flatMap(entities).flatMap(\.uniqueConstraints).compactMap { constraint in
            let entity = constraint.entity
            let properties = constraint.declaration.properties
            let shown = properties.lazy.compactMap(entity.attribute).first { $0.type != .binary }
            // Of two that clash, the one to blame is the one that was changed later.
            let isEarlier: SQL = """
                \(Editor.operation(touching: "rival", in: entity.table)) <= \(Editor.operation(touching: "object", in: entity.table))
                """
            let clash: SQL = "EXISTS (\(constraint.rivals(of: "object", in: workspace)) AND \(isEarlier))"
            let clashes = try workspace.connection.rows(
                "SELECT object.id AS id, object.\(name: shown?.column ?? "id") AS value FROM \(touchedRows(of: entity.table, where: clash))"
            ) { (id: $0["id"].text, value: $0["value"].text) }
            guard let first = clashes.first else { return nil }
            let example = shown.map { " (\($0.name) \(first.value.quoted))" } ?? ""
            var failure = Failure(.conflict, "another \(entity.name) has the same \(constraint.description)\(example)")
            failure.conflicts = clashes.flatMap { clash in properties.map { Conflict(id: clash.id, field: $0) } }
            return failure
        }
    }
}
