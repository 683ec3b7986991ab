import Basics
import CSQLite

/// A prepared statement.
package final class PreparedStatement {
    private let handle: OpaquePointer
    private unowned let connection: Connection
    /// When the cache last handed it out.
    var lastUse = 0

    init(_ text: String, on connection: Connection) throws {
        var prepared: OpaquePointer?
        guard sqlite3_prepare_v2(connection.handle, text, -1, &prepared, nil) == SQLITE_OK, let prepared else {
            throw connection.lastError()
        }
        handle = prepared
        self.connection = connection
    }

    deinit {
        sqlite3_finalize(handle)
    }

    /// Runs the statement to its end, passing on each row.
    package func run(_ arguments: [SQLValue], onRow: (Row) throws -> Void = { _ in }) throws {
        defer {
            connection.work.statements += 1
            connection.work.steps += Int(sqlite3_stmt_status(handle, SQLITE_STMTSTATUS_VM_STEP, 1))
            sqlite3_reset(handle)
            sqlite3_clear_bindings(handle)
        }
        for (offset, value) in arguments.enumerated() where bind(value, at: Int32(offset + 1)) != SQLITE_OK {
            throw connection.lastError()
        }
        while true {
            switch sqlite3_step(handle) {
            case SQLITE_ROW: try onRow(Row(handle: handle))
            case SQLITE_DONE: return
            default: throw connection.lastError()
            }
        }
    }

    private func bind(_ value: SQLValue, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text):
            sqlite3_bind_text64(handle, index, text, UInt64(text.utf8.count), copyBytes, UInt8(SQLITE_UTF8))
        // An empty array may have no address, which would bind NULL.
        case .blob([]): sqlite3_bind_zeroblob(handle, index, 0)
        case .blob(let bytes): sqlite3_bind_blob64(handle, index, bytes, UInt64(bytes.count), copyBytes)
        }
    }
}

/// `SQLITE_TRANSIENT`, a macro that Swift does not import.
var copyBytes: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

/// The current row of a statement. It is valid only inside the closure that receives it.
package struct Row {
    let handle: OpaquePointer

    package subscript(column: Int) -> Field {
        Field(handle: sqlite3_column_value(handle, Int32(column)))
    }
}

/// A column of the current row, or an argument of a function.
package struct Field {
    let handle: OpaquePointer?

    package var isNull: Bool { sqlite3_value_type(handle) == SQLITE_NULL }
    package var int64: Int64 { sqlite3_value_int64(handle) }
    package var int: Int { Int(int64) }
    package var bool: Bool { int64 != 0 }
    /// Bytes that are not UTF-8 become U+FFFD.
    package var text: String { String(decoding: utf8, as: UTF8.self) }
    package var id: RecordID { RecordID(stored: text) }
    /// Nil for NULL, so that `field.optional?.text` reads a nullable column.
    package var optional: Field? { isNull ? nil : self }

    package var utf8: UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(start: sqlite3_value_text(handle), count: Int(sqlite3_value_bytes(handle)))
    }

    package var blob: [UInt8] {
        Array(UnsafeRawBufferPointer(start: sqlite3_value_blob(handle), count: Int(sqlite3_value_bytes(handle))))
    }

    package var value: SQLValue {
        switch sqlite3_value_type(handle) {
        case SQLITE_INTEGER: .integer(int64)
        case SQLITE_FLOAT: .real(sqlite3_value_double(handle))
        case SQLITE_TEXT: .text(text)
        case SQLITE_BLOB: .blob(blob)
        default: .null
        }
    }

    /// The text as a value. Only a damaged file, or a program that turned its checks off, makes this fail.
    package func parsed<Value: TextValue>(as type: Value.Type = Value.self) throws -> Value {
        do {
            return try Value(parsing: text)
        } catch let error as Malformed {
            throw Failure(.storage, "the file holds a value that \(error.reason)")
        }
    }
}
