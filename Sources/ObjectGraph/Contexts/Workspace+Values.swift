import Basics
import SQLite

extension Workspace {
    /// A property's value in a form that can be compared: a relationship as its ids. Nil if the object is not there.
    func value(of property: Property) throws -> [SQLValue]? {
        guard let object = try find(property.id) else { return nil }
        if let relationship = object.entity.relationship(named: property.name) {
            let ids = try destinationIDs(of: relationship, from: object.key)
            return (relationship.declaration.isOrdered ? ids : ids.sorted()).map(\.sqlValue)
        }
        return try connection.rows(
            "SELECT \(name: object.entity.column(of: property.name)) FROM \(source(object.entity.table)) WHERE key = \(object.key)"
        ) { $0.first.value }
    }

    func destinationIDs(of relationship: Relationship, from key: Int64) throws -> [RecordID] {
        try connection.rows(
            """
            SELECT object.id, wanted.key FROM \(SQL.table(of: destinations(of: relationship, from: key))) AS wanted
            CROSS JOIN \(source(relationship.destination.table)) AS object ON object.key = wanted.value ORDER BY 2
            """
        ) { $0.first.id }
    }

    static func selectedKeys(_ selection: Int, in source: SQL) -> SQL {
        "(SELECT key FROM \(source) WHERE id IN (SELECT id FROM temp.outlay_selections WHERE number = \(selection)))"
    }
}
