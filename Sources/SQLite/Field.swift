import Basics
import CSQLite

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

    package var blob: [UInt8] { Array(rawBytes) }

    /// Without a copy, so it lasts only as long as the row.
    package var rawBytes: UnsafeRawBufferPointer {
        UnsafeRawBufferPointer(start: sqlite3_value_blob(handle), count: Int(sqlite3_value_bytes(handle)))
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
