import Basics
import JSON

/// A query's result as it was sent. Rows are compared as bytes, so any query can be live.
struct Snapshot {
    struct Row: Equatable {
        let id: String
        let json: EncodedJSON
    }

    let rows: [Row]
    let summary: EncodedJSON

    init<Value, Summary>(_ result: QueryResult<Value, Summary>) throws {
        var budget = ReplyBudget()
        rows = try result.rows.map {
            let json = try EncodedJSON(encoding: $0)
            try budget.spend(json.bytes.count)
            return Row(id: $0.rowID, json: json)
        }
        summary = try EncodedJSON(encoding: result.summary)
    }

    var encoded: EncodedJSON {
        EncodedJSON(object: ["rows": EncodedJSON(array: rows.map(\.json)), "summary": summary])
    }
}
