import Basics
import JSON
import SQLite

/// Finds, counts and orders the objects that a filter matches.
package struct Fetch {
    private let workspace: Workspace
    private let compiler: Compiler
    private let row: RowName
    private let condition: SQL

    package init(_ filter: ObjectFilter, in workspace: Workspace) throws {
        self.workspace = workspace
        compiler = Compiler(tables: workspace)
        row = RowName(sql: "object", entity: filter.entity)
        let scope = Compiler.Scope(this: row, variables: filter.variables.mapValues { .value($0) })
        condition = try (filter.entity.membership(of: row.sql) + [compiler.condition(filter.predicate, in: scope)]).all
    }

    private var matches: SQL { "\(workspace.source(row.entity.table)) AS object WHERE \(condition)" }

    /// The matches' keys, as an SQL list.
    var keys: SQL { "(SELECT object.key FROM \(matches))" }

    /// In a context it corrects the file's count by the few rows that are edited, which spares a look-up for every row.
    package func count() throws -> Int {
        try workspace.countingParts(of: row.entity.table).reduce(0) { total, part in
            let conditions = [part.condition, condition].compactMap { $0 }.filter { $0 != "1" }
            let filter: SQL = conditions.isEmpty ? "" : " WHERE \(conditions.all)"
            return try total + part.sign
                * workspace.connection.count("SELECT count(*) FROM \(part.source) AS object\(filter)")
        }
    }

    /// The sort values are result columns, as SQLite can only then merge the arms of a context's view in index order.
    package func page(limit: Int, offset: Int, sort: [SortKey]) throws -> [Int64] {
        let values = try sort.map { key in try compiler.within("sort") { try compiler.sortValue(key, of: row) } }
        let order: [SQL] = sort.enumerated().map { "\(literal: $0 + 2)\(raw: $1.ascending == false ? " DESC" : "")" }
        return try workspace.connection.keys(
            """
            SELECT \(([row.key] + values).commaSeparated) FROM \(matches)
            ORDER BY \((order + ["1"]).commaSeparated) LIMIT \(limit) OFFSET \(offset)
            """)
    }

    /// Each value of a key path, with how many of the matches have it.
    package func sections(by key: SortKey) throws -> [(name: JSON, count: Int)] {
        let order = try compiler.within("sectionBy") { try compiler.sortValue(key, of: row) }
        let (name, type) = try compiler.within("sectionBy") { try compiler.shown(compiler.walk(key.key, from: row)) }
        var budget = MemoryBudget.reply()
        return try workspace.connection.rows(
            """
            SELECT min(name) AS name, count(*) AS size FROM (SELECT \(name) AS name, \(order) AS place FROM \(matches) LIMIT -1)
            GROUP BY place ORDER BY place\(raw: key.ascending == false ? " DESC" : "")
            """
        ) { section in
            let name = type.json(section["name"].value)
            try budget.spend(section["name"].utf8.count + 64)
            return (name, section["size"].int)
        }
    }
}

extension Compiler {
    /// A single operand as a client sees it: an object as its id.
    func shown(_ operand: Operand) throws -> (sql: SQL, type: AttributeType) {
        guard case .object(let key, let entity) = operand else { return try value(operand) }
        let row = alias()
        return ("(SELECT \(row).id FROM \(tables.source(entity.table)) AS \(row) WHERE \(row).key = \(key))", .uuid)
    }
}
