import Basics
import SQLite

/// One stored object.
package struct ObjectReference {
    package let entity: Entity
    package let key: Int64
    package let id: RecordID
}

/// The objects that reads see and edits change.
package final class Workspace {
    package let connection: Connection
    package let model: Model

    init(connection: Connection, model: Model) {
        self.connection = connection
        self.model = model
    }

    /// The name under which to read a table.
    func source(_ table: Table) -> SQL {
        "main.\(table.sql)"
    }

    /// The name under which to change a table.
    func target(_ table: Table) throws -> SQL {
        source(table)
    }

    /// The object with this id, looking only in one entity's table if that is given.
    package func find(_ id: RecordID, among entity: Entity? = nil) throws -> ObjectReference? {
        for root in entity.map({ [$0] }) ?? model.roots {
            let name: SQL = root.table.hasEntityColumn ? "entity" : "NULL"
            let found = try connection.rows("SELECT key, \(name) FROM \(source(root.table)) WHERE id = \(id)") { row in
                ObjectReference(
                    entity: try row[1].optional.map { try model.entity($0.text) } ?? root, key: row[0].int64, id: id)
            }
            if let object = found.first { return object }
        }
        return nil
    }

    /// The keys that a relationship leads to, in its order.
    package func destinations(of relationship: Relationship, from key: Int64) throws -> [Int64] {
        let link = relationship.link
        return try connection.keys(
            """
            SELECT \(name: link.far), \(name: link.position ?? link.far) FROM \(source(link.table))
            WHERE \(name: link.near) = \(key) AND \(name: link.far) IS NOT NULL ORDER BY 2, 1
            """)
    }
}
