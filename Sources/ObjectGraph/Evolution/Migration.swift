import Basics
import SQLite

/// Moves a file from one version of a model to another, inside the caller's transaction.
///
/// Every table is built afresh and filled from the old ones, so there is one path for every kind of change.
struct Migration {
    private let connection: Connection
    private let old: Model
    private let new: Model
    private let entities: [(new: Entity, old: Entity)]
    /// Added to old keys where several old tables become one, by old table's and new table's number.
    private var offsets: [[Int]: Int64] = [:]
    private var losses: [String] = []
    private var obstacles: [String] = []

    init(from old: Model, to new: Model, connection: Connection) {
        self.connection = connection
        self.old = old
        self.new = new
        entities = match(new: new.entities, old: old.entities)
    }

    private static func former(_ table: Table) -> SQL {
        SQL(raw: "outlay_former_\(table.number)")
    }

    /// What follows FROM to read exactly one old entity's objects, as `was`.
    private func objects(of entity: Entity) -> SQL {
        "\(Migration.former(entity.table)) AS was WHERE \(entity.nameOfObject("was")) = \(entity.name)"
    }

    private func offset(_ old: Table, _ new: Table) -> Int64 {
        offsets[[old.number, new.number]] ?? 0
    }

    mutating func run(allowsDataLoss: Bool) throws {
        try setOldTablesAside()
        try connection.execute(script: new.tableDefinitions)
        for entity in old.entities
        where !entities.contains(where: { $0.old === entity && !$0.new.declaration.isAbstract }) {
            if try connection.exists("SELECT 1 FROM \(objects(of: entity))") {
                losses.append("the entity \(entity.name)")
            }
        }
        for (new, old) in entities where !new.declaration.isAbstract { try copyObjects(from: old, to: new) }
        try copyLinks()
        guard obstacles.isEmpty else {
            throw Failure(.storage, "it cannot be migrated: \(obstacles.uniqued().joined(separator: "; "))")
        }
        guard losses.isEmpty || allowsDataLoss else {
            let list = losses.uniqued().joined(separator: ", ")
            throw Failure(.storage, "migrating it would drop the data in \(list); pass --allow-data-loss to do so")
        }
        try connection.execute(script: old.tables.map { "DROP TABLE \(Migration.former($0))" } + new.supportDefinitions)
        try validate()
    }

    private func setOldTablesAside() throws {
        let helpers = try connection.rows(
            "SELECT type, name, tbl_name FROM main.sqlite_schema WHERE type IN ('trigger', 'index') AND sql NOTNULL"
        ) { row -> SQL? in
            old.tables.contains { $0.name == row["tbl_name"].text }
                ? "DROP \(raw: row["type"].text) \(name: row["name"].text)" : nil
        }
        // In legacy mode a person's own views keep the table's name, and so read the new table.
        let renames: [SQL] = old.tables.flatMap {
            ["DROP TABLE \($0.oldRows)", "ALTER TABLE \($0.sql) RENAME TO \(Migration.former($0))"]
        }
        try connection.execute(
            script: helpers.compactMap { $0 } + ["PRAGMA legacy_alter_table = ON"] + renames + [
                "PRAGMA legacy_alter_table = OFF"
            ])
    }

    private mutating func copyObjects(from old: Entity, to new: Entity) throws {
        let route = [old.table.number, new.table.number]
        if offsets[route] == nil {
            let earlier = self.old.tables.filter { offsets[[$0.number, new.table.number]] != nil }
            offsets[route] = try earlier.reduce(0) {
                try $0 + (connection.integer("SELECT max(key) FROM \(Migration.former($1))") ?? 0)
            }
        }
        var columns: [(name: String, value: SQL)] = [
            ("key", "was.key + \(offset(old.table, new.table))"), ("id", "was.id"),
        ]
        if new.table.hasEntityColumn { columns.append(("entity", "\(new.name)")) }
        let pairs = match(new: new.attributes, old: old.attributes)
        func holdsData(_ attribute: Attribute) throws -> Bool {
            try connection.exists("SELECT 1 FROM \(objects(of: old)) AND was.\(name: attribute.column) NOTNULL")
        }
        for attribute in old.attributes where !pairs.contains(where: { $0.old.name == attribute.name }) {
            if try holdsData(attribute) { losses.append("\(old.name).\(attribute.name)") }
        }
        for attribute in new.attributes {
            let declaration = attribute.declaration
            var value: SQL =
                declaration.defaultValue == .uuid ? Table.Column.newUUID : "\(declaration.initialValue() ?? .null)"
            if let source = pairs.first(where: { $0.new.name == attribute.name })?.old {
                let kept: SQL = "was.\(name: source.column)"
                if source.type == attribute.type {
                    value = declaration.isOptional ? kept : "coalesce(\(kept), \(value))"
                } else if try holdsData(source) {
                    obstacles.append(
                        "\(new.name).\(attribute.name) changes from \(source.type.text) to \(attribute.type.text)")
                }
            }
            columns.append((attribute.column, value))
        }
        try connection.execute(
            """
            INSERT INTO \(new.table.sql) (\(columns.map(\.name).columnList()))
            SELECT \(columns.map(\.value).commaSeparated) FROM \(objects(of: old))
            """)
    }

    private mutating func copyLinks() throws {
        let pairs = entities.flatMap { match(new: $0.new.relationships, old: $0.old.relationships) }
        var done: [(new: Relationship, old: Relationship)] = []
        for (new, old) in pairs {
            let isDone = done.contains {
                ($0.new === new && $0.old === old) || ($0.new === new.inverse && $0.old === old.inverse)
            }
            guard !isDone else { continue }
            try copy(old, to: new)
            done.append((new, old))
        }
        for relationship in old.entities.flatMap(\.ownRelationships) where !relationship.isImplicit {
            guard !done.contains(where: { $0.old === relationship || $0.old === relationship.inverse }) else {
                continue
            }
            if try connection.exists(self.pairs(of: relationship)) {
                losses.append("\(relationship.source.name).\(relationship.name)")
            }
        }
    }

    /// An old relationship's pairs. An end that had no order gets the order of creation.
    private func pairs(of relationship: Relationship) -> SQL {
        let link = relationship.link
        return """
            SELECT \(name: link.near) AS near, \(name: link.far) AS far, \(name: link.position ?? link.far) AS position,
              \(name: link.inversePosition ?? link.near) AS inverse_position
            FROM \(Migration.former(link.table)) AS was WHERE was.\(name: link.near) NOTNULL AND was.\(name: link.far) NOTNULL
            """
    }

    private mutating func copy(_ old: Relationship, to new: Relationship) throws {
        let name = "\(new.source.name).\(new.name)"
        func survivor(_ column: SQL, _ was: Entity, _ now: Entity) -> SQL {
            """
            (SELECT now.key FROM \(Migration.former(was.table)) AS was JOIN \(now.table.sql) AS now USING (id)
             WHERE \((["was.key = pair.\(column)"] + now.membership(of: "now")).all))
            """
        }
        try connection.execute(
            """
            CREATE TEMP TABLE outlay_pairs AS SELECT \(survivor("near", old.source, new.source)) AS near,
              \(survivor("far", old.destination, new.destination)) AS far, position, inverse_position
            FROM (\(pairs(of: old))) AS pair
            """)
        defer { try? connection.execute(script: ["DROP TABLE temp.outlay_pairs"]) }
        if try connection.execute("DELETE FROM outlay_pairs WHERE near ISNULL OR far ISNULL") > 0 {
            losses.append(name)
        }
        guard try connection.exists("SELECT 1 FROM outlay_pairs") else { return }
        let link = new.link
        let isFilled: SQL =
            "SELECT 1 FROM \(link.table.sql) WHERE \(name: link.near) NOTNULL AND \(name: link.far) NOTNULL"
        if try connection.exists(isFilled) || (new.isSymmetric && !old.isSymmetric) {
            return obstacles.append("\(name) would join two relationships that were stored apart")
        }
        for (end, column) in [(new, "near" as SQL), (new.inverse, "far")] where !end.isToMany {
            guard try connection.exists("SELECT 1 FROM outlay_pairs GROUP BY \(column) HAVING count(*) > 1") else {
                continue
            }
            return obstacles.append("\(end.source.name).\(end.name) becomes a to-one, but some objects have several")
        }
        let sources: [(String?, SQL)] = [
            (link.near, "near"), (link.far, "far"), (link.position, "position"),
            (link.inversePosition, "inverse_position"),
        ]
        let columns = sources.compactMap { name, value in name.map { (name: $0, value: "pair.\(value)" as SQL) } }
        if let row = columns.first(where: { $0.name == Table.key }) {
            let assignments: [SQL] = columns.filter { $0.name != Table.key }.map { "\(name: $0.name) = \($0.value)" }
            try connection.execute(
                """
                UPDATE \(link.table.sql) AS now SET \(assignments.commaSeparated)
                FROM outlay_pairs AS pair WHERE now.key = \(row.value)
                """
            )
        } else {
            try connection.execute(
                """
                INSERT INTO \(link.table.sql) (\(columns.map(\.name).columnList()))
                SELECT \(columns.map(\.value).commaSeparated) FROM outlay_pairs AS pair
                """)
        }
    }

    private func validate() throws {
        let workspace = Workspace(connection: connection, model: new)
        do {
            try Validator(everythingIn: workspace).check(on: .migration)
        } catch let failure as Failure where failure.kind != .storage {
            let reasons = try failure.problems.prefix(100).map { problem in
                let entity = try problem.id.flatMap { try workspace.find(RecordID(stored: $0)) }?.entity.name
                return (entity.map { $0 + (problem.field == nil ? ": " : ".") } ?? "") + problem.description
            }
            let list = reasons.uniqued().joined(separator: "; ").nilIfEmpty ?? failure.message
            throw Failure(.storage, "it cannot be migrated, as its objects would break the new model: \(list)")
        }
    }
}
