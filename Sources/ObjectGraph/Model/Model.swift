import Basics

/// Entities and relationships, resolved and laid out as tables.
package final class Model {
    /// Parents before their children, else as declared.
    package let entities: [Entity]
    let tables: [Table]
    private let entitiesByName: [String: Entity]
    private let tablesByName: [String: Table]

    package init(_ declarations: [EntityDeclaration]) throws {
        let layout = try Layout(declarations)
        entities = layout.entities
        tables = layout.tables
        entitiesByName = Dictionary(entities.map { ($0.name, $0) }) { first, _ in first }
        tablesByName = Dictionary(tables.map { ($0.name.lowercased(), $0) }) { first, _ in first }
    }

    /// In any letter case, as SQLite names tables.
    func table(named name: String) -> Table? {
        tablesByName[name.lowercased()]
    }

    /// The entities that each have a table.
    var roots: [Entity] { entities.filter { $0.parent == nil } }

    package func entity(_ name: String) throws -> Entity {
        guard let entity = entitiesByName[name] else {
            throw Failure.notFound(
                "entity of the model", named: name, field: "entity", hint: name.suggestion(among: entitiesByName.keys))
        }
        return entity
    }

    /// Every relationship end that starts at a row of this table.
    func relationships(from table: Table) -> [Relationship] {
        entities.filter { $0.table === table }.flatMap(\.ownRelationships)
    }

    /// Whether a table's rows are parts of other objects, as splits are of transactions.
    func isContent(_ table: Table) -> Bool {
        entities.contains { $0.contentLinks.contains { $0.table === table } }
    }

    /// The columns of a table that hold other rows' keys, each with the relationship that leads there.
    func references(in table: Table) -> [(column: String, relationship: Relationship)] {
        entities.flatMap(\.ownRelationships).filter { $0.link.table === table && $0.link.far != Table.key }
            .flatMap {
                $0.isSymmetric && $0.link.isJoinTable ? [($0.link.near, $0), ($0.link.far, $0)] : [($0.link.far, $0)]
            }
    }
}
