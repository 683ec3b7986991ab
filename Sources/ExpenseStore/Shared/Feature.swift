import Basics
import Methods
import ObjectGraph
import SQLite

package typealias ExpenseMethod = Method<Reader, Writer>

/// All that one feature adds to the expense store. Each folder declares one, and `ExpenseStore` lists them.
struct Feature {
    /// Their tables, inverses, delete rules, log and undo all follow from these.
    var entities: [EntityDeclaration] = []
    /// What a file of an earlier format needs, to have these entities.
    var upgrades: [Upgrade] = []
    /// What the file holds beside the entities. It is a function because most starts never need it.
    var schema: () -> [SQL] = { [] }
    /// For each table in `schema` that triggers fill, the entities' tables that it follows from.
    var derivedTables: [String: [String]] = [:]
    /// What `store/check` should say beyond the entities' own constraints.
    var problems: (Reader) throws -> [Problem] = { _ in [] }
    var methods: [ExpenseMethod] = []
}
