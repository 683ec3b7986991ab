import Basics
import SQLite

/// One named step on the way from a file format to the next. A store's owner lists its own in `StoreDefinition`.
///
///     Upgrade("bank titles", toFormat: 2) { try $0.addColumn("bank_title", "TEXT", to: "transactions") }
///
/// A step is frozen once its format is released, so it spells out names and never reads the model. It moves data, and no
/// more: after the last step, every table, index and trigger is given the definition that a new file would have.
package struct Upgrade {
    let name: String
    let format: Int
    let run: (Schema) throws -> Void

    package init(_ name: String, toFormat format: Int, run: @escaping (Schema) throws -> Void) {
        self.name = name
        self.format = format
        self.run = run
    }

    /// The file as a step sees it. No trigger is in place, so nothing that a step does is logged or raises a version.
    package struct Schema {
        package let connection: Connection

        /// Adds a column, and gives every row `value`, which may read the row's other columns. The old rows in the log
        /// get it too, so that the steps from before the upgrade can still be undone.
        package func addColumn(_ name: String, _ type: SQL, to table: String, value: SQL? = nil) throws {
            for table in [table, Table.oldRowsPrefix + table]
            where try connection.exists("SELECT 1 FROM main.sqlite_schema WHERE name = \(table)") {
                if try connection.exists(
                    "SELECT 1 FROM pragma_table_xinfo(\(table)) WHERE name = \(name) COLLATE NOCASE")
                {
                    throw Failure(
                        .storage, "the new format needs the name of your column \(table).\(name); rename that column")
                }
                try connection.execute(script: ["ALTER TABLE \(name: table) ADD COLUMN \(name: name) \(type)"])
                if let value { try connection.execute("UPDATE \(name: table) SET \(name: name) = \(value)") }
            }
        }
    }
}
