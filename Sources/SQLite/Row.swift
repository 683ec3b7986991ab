import CSQLite

/// The current row of a statement. It is valid only inside the closure that receives it.
///
///     try connection.rows("SELECT name, count(*) AS uses FROM tags GROUP BY name") { row in
///         (row["name"].text, row["uses"].int)
///     }
package struct Row {
    let statement: PreparedStatement

    /// The column with this name. The statement must have one, so give an expression a name with `AS`.
    package subscript(name: String) -> Field {
        self[at: statement.position(ofColumn: name)]
    }

    /// For a statement whose columns are put together at run time.
    package subscript(at position: Int) -> Field {
        Field(handle: sqlite3_column_value(statement.handle, Int32(position)))
    }

    /// For a statement of one column.
    package var first: Field { self[at: 0] }
}
