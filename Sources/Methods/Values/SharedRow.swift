/// A row that a query keeps between runs. A live view sees that it is the same object, and need not compare its members.
package final class SharedRow<Value: QueryRow>: QueryRow {
    package let value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package init(from decoder: any Decoder) throws {
        value = try decoder.singleValueContainer().decode(Value.self)
    }

    package func encode(to encoder: any Encoder) throws {
        try value.encode(to: encoder)
    }

    package var rowID: String { value.rowID }

    package static func == (left: SharedRow, right: SharedRow) -> Bool {
        left === right || left.value == right.value
    }
}
