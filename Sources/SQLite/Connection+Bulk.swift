extension Connection {
    /// Runs many inserts into a table, inside the caller's transaction. They land all over its indexes, so those are
    /// either dropped and sorted afresh, which pays when the table at least doubles, or given a cache that holds them.
    package func forBulkInsert(into table: String, rebuildsIndexes: Bool, _ body: () throws -> Void) throws {
        guard rebuildsIndexes else {
            let usual = try count("PRAGMA main.cache_size")
            try execute(script: ["PRAGMA main.cache_size = -48000"])
            defer { try? execute(script: ["PRAGMA main.cache_size = \(literal: usual)"]) }
            return try body()
        }
        let indexes = try rows(
            "SELECT name, sql FROM main.sqlite_schema WHERE type = 'index' AND tbl_name = \(table) AND sql NOTNULL"
        ) {
            (name: $0["name"].text, definition: SQL(raw: $0["sql"].text))
        }
        try execute(script: indexes.map { "DROP INDEX main.\(name: $0.name)" })
        try body()
        // A second thread sorts while this one reads.
        try execute(script: ["PRAGMA threads = 1"])
        defer { try? execute(script: ["PRAGMA threads = 0"]) }
        try execute(script: indexes.map(\.definition))
    }
}
