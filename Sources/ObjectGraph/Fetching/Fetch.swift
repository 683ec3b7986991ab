import Basics
import JSON
import Methods
import SQLite

/// Finds, counts and orders the objects that a filter matches.
struct Fetch {
    private let workspace: Workspace
    private let compiler: Compiler
    private let row: RowName
    private let condition: SQL

    init(_ filter: ObjectFilter, in workspace: Workspace) throws {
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
    func count() throws -> Int {
        try workspace.countingParts(of: row.entity.table).reduce(0) { total, part in
            let conditions = [part.condition, condition].compactMap { $0 }.filter { $0 != "1" }
            let filter: SQL = conditions.isEmpty ? "" : " WHERE \(conditions.all)"
            return try total + part.sign
                * workspace.connection.count("SELECT count(*) FROM \(part.source) AS object\(filter)")
        }
    }

    /// The sort values are result columns, as SQLite can only then merge the arms of a context's view in index order.
    func page(_ size: PageSize, sort: [SortKey], field: String = "sort") throws -> [Int64] {
        let values = try sort.map { key in try compiler.within(field) { try compiler.sortValue(key, of: row) } }
        let order: [SQL] = sort.enumerated().map { "\(literal: $0 + 2)\(raw: $1.ascending == false ? " DESC" : "")" }
        return try workspace.connection.keys(
            """
            SELECT \(([row.key] + values).commaSeparated) FROM \(matches)
            ORDER BY \((order + ["1"]).commaSeparated) LIMIT \(size.limit) OFFSET \(size.offset)
            """)
    }

    func sections(by key: SortKey) throws -> [FetchSummary.Section] {
        let order = try compiler.within("sectionBy") { try compiler.sortValue(key, of: row) }
        let (name, type) = try compiler.within("sectionBy") { try compiler.shown(compiler.walk(key.key, from: row)) }
        var budget = ReplyBudget()
        return try workspace.connection.rows(
            """
            SELECT min(name), count(*) FROM (SELECT \(name) AS name, \(order) AS place FROM \(matches) LIMIT -1)
            GROUP BY place ORDER BY place\(raw: key.ascending == false ? " DESC" : "")
            """
        ) { section in
            let name = type.json(section[0].value)
            try budget.spend(section[0].utf8.count + 64)
            return FetchSummary.Section(name: name, count: section[1].int)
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
