import Basics
import Expenses
import Foundation
import SQLite

/// A place in a sorted list. It holds the last row's sort value, so it stays good when that row is changed or deleted.
struct Cursor {
    struct Position: Hashable {
        let key: Int64
        /// A face value, or the bytes of a text: another program may have stored one that is not UTF-8.
        let value: SQLValue
    }

    let position: Position
    private let order: String

    init(after position: Position, in request: PageRequest) {
        self.position = position
        order = Cursor.order(of: request)
    }

    init(parsing text: String, for request: PageRequest) throws {
        order = Cursor.order(of: request)
        let parts = (Data(base64Encoded: text) ?? Data())
            .split(separator: UInt8(ascii: " "), maxSplits: 2, omittingEmptySubsequences: false)
        let words = parts.map { String(decoding: $0, as: UTF8.self) }
        guard words.count == 3, words[0] == order, let key = Int64(words[1]),
            let value = request.sort == .amount ? Int64(words[2]).map(SQLValue.integer) : .blob(Array(parts[2]))
        else { throw Failure.invalid("after", "must be a nextCursor from a list with the same sort and direction") }
        position = Position(key: key, value: value)
    }

    private static func order(of request: PageRequest) -> String {
        request.sort.text + (request.isAscending ? "+" : "-")
    }

    var text: String {
        let value =
            if case .blob(let bytes) = position.value { bytes } else { Array(SQL(literal: position.value).text.utf8) }
        return Data("\(order) \(position.key) ".utf8 + value).base64EncodedString()
    }
}

extension Cursor.Position {
    /// The sort value, to compare a column with.
    var sqlValue: SQL {
        if case .blob = value { "CAST(\(value) AS TEXT)" } else { "\(value)" }
    }

    /// Roughly, in bytes.
    var memoryCost: Int {
        if case .blob(let bytes) = value { 80 + bytes.count } else { 32 }
    }

    /// In a list by date.
    var day: Day? {
        if case .blob(let bytes) = value { try? Day(parsing: String(decoding: bytes, as: UTF8.self)) } else { nil }
    }

    /// The place ahead of a day's rows, in a list by date.
    init(startOf day: Day, in request: PageRequest) {
        self.init(key: request.isAscending ? .min : .max, value: .blob(Array(day.text.utf8)))
    }

    /// The place from which a list goes on with this row.
    func justBefore(in request: PageRequest) -> Cursor.Position {
        Cursor.Position(key: Int64(clamping: Int128(key) + (request.isAscending ? -1 : 1)), value: value)
    }

    /// From a row of `PageQuery`.
    init(_ row: Row, sort: TransactionSort) {
        self.init(key: row["key"].int64, value: sort == .amount ? row["value"].value : .blob(row["value"].blob))
    }
}
