import Basics
import Expenses
import Foundation
import SQLite

/// A place in a sorted list. It holds the last row's sort value, so it stays good when that row is changed or deleted.
struct Cursor {
    struct Position {
        let key: Int64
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
            .map { String(decoding: $0, as: UTF8.self) }
        guard parts.count == 3, parts[0] == order, let key = Int64(parts[1]),
            let value = request.sort == .amount ? Int64(parts[2]).map(SQLValue.integer) : .text(parts[2])
        else { throw Failure.invalid("after", "must be a nextCursor from a list with the same sort and direction") }
        position = Position(key: key, value: value)
    }

    private static func order(of request: PageRequest) -> String {
        request.sort.text + (request.isAscending ? "+" : "-")
    }

    var text: String {
        let value = if case .text(let text) = position.value { text } else { SQL(literal: position.value).text }
        return Data("\(order) \(position.key) \(value)".utf8).base64EncodedString()
    }
}
