import Basics
import SQLite

/// Why a step cannot be reversed after later changes.
struct Obstacle: Error {
    /// Some rows: their table's name, and an SQL list of keys.
    typealias Rows = (table: String, keys: SQL)

    /// In a person's words, such as `the transaction "Tea" has been changed`.
    let reason: String
    /// The rows whose later changes are to blame.
    let suspects: [Rows]
    var conflicts: [Conflict] = []
}

extension Workspace {
    /// A row in a person's words, such as `the transaction "Tea"`. It may have been deleted, if the log still has it.
    func describe(row key: Int64, of table: Table) throws -> String {
        func value(_ column: String) throws -> SQLValue {
            let latest: SQL = """
                SELECT \(name: column) FROM \(table.sql) WHERE key = \(key)
                UNION ALL SELECT * FROM (SELECT \(name: column) FROM \(table.oldRows) WHERE key = \(key) ORDER BY revision DESC)
                LIMIT 1
                """
            return try connection.rows(latest) { $0.first.value }.first ?? .null
        }
        // A link or a split means nothing by itself, so the object that it is part of stands for it.
        let owner = model.references(in: table).first { column, relationship in
            table.holdsObjects ? relationship.inverse.declaration.isContent : column == table.identity.first
        }
        if let owner, case .integer(let ownerKey) = try value(owner.column) {
            return try describe(row: ownerKey, of: owner.relationship.destination.table)
        }
        guard let root = model.roots.first(where: { $0.table === table }) else { return "a link" }
        var entity = root
        if table.hasEntityColumn, case .text(let name) = try value("entity") { entity = try model.entity(name) }
        if let column = entity.titleAttribute?.column, case .text(let title) = try value(column) {
            return "the \(entity.noun) \(title.quoted)"
        }
        // A budget has no name, but its category has.
        let required = entity.ownRelationships.first { !$0.declaration.isOptional && $0.destination !== entity }
        if entity.declaration.noun != nil, let required, let column = required.link.ownColumn,
            case .integer(let subjectKey) = try value(column)
        {
            return "the \(entity.noun) of \(try describe(row: subjectKey, of: required.destination.table))"
        }
        guard entity.declaration.noun == nil, case .text(let id) = try value("id") else { return "the \(entity.noun)" }
        return "the \(entity.noun) \(id)"
    }

    /// An object, those that it is linked to, and those that it clashes with: all that its constraints can see.
    func surroundings(of object: ObjectReference) -> [Obstacle.Rows] {
        let table = object.entity.table
        let linked: [Obstacle.Rows] = model.relationships(from: table).map { relationship in
            let link = relationship.link
            let keys: SQL = "(SELECT \(name: link.far) FROM \(link.table.sql) WHERE \(name: link.near) = \(object.key))"
            return (relationship.destination.table.name, keys)
        }
        return [(table.name, .list([object.key]))] + linked
    }

    /// The other objects that have one of an object's unique values.
    func rivals(of object: ObjectReference) -> [Obstacle.Rows] {
        let table = object.entity.table
        return object.entity.lineage.flatMap(\.uniqueConstraints).map { constraint in
            let keys: SQL = """
                (SELECT other.key FROM \(table.sql) AS object, \(table.sql) AS other
                 WHERE object.key = \(object.key) AND other.key IN (\(constraint.rivals(of: "object", in: self))))
                """
            return (table.name, keys)
        }
    }
}
