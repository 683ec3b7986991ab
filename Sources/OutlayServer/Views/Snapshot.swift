import Basics
import JSON
import Methods

/// A query's result as it was sent. Rows are compared as bytes, so any query can be live.
struct Snapshot {
    struct Row: Equatable {
        let id: String
        let json: EncodedJSON
    }

    /// For a larger result the values are not kept, as they would double a view's memory.
    private static let mostBytesKept = 1 << 19

    let rows: [Row]
    let summary: EncodedJSON
    private let values: (any Collection)?

    /// Given the query's last result, it need not encode again the rows that are the same.
    init<Result: AnyQueryResult>(_ result: Result, after previous: Snapshot?) throws {
        let former = previous?.values as? [Result.Row] ?? []
        let places = Dictionary(zip(former.lazy.map(\.rowID), 0...)) { first, _ in first }
        var budget = ReplyBudget()
        rows = try result.rows.map { value in
            let id = value.rowID
            let same = places[id].flatMap { former[$0] == value ? previous?.rows[$0] : nil }
            let row = try same ?? Row(id: id, json: EncodedJSON(encoding: value))
            try budget.spend(row.json.bytes.count)
            return row
        }
        summary = try EncodedJSON(encoding: result.summary)
        values = rows.reduce(0) { $0 + $1.json.bytes.count } <= Snapshot.mostBytesKept ? result.rows : nil
    }

    var encoded: EncodedJSON {
        EncodedJSON(object: ["rows": EncodedJSON(array: rows.map(\.json)), "summary": summary])
    }
}
