import Basics
import JSON
import Methods

package protocol ShortIDReader: ExpenseReader {
    /// The newest few, and how many there are in all.
    func transactions(matching id: ShortID, limit: Int) throws -> (newest: [Transaction], count: Int)
}

package struct ShortIDParams: Codable, Documented {
    var shortId: Unchecked<ShortID>
    var limit: Int?

    package init(_ id: ShortID, limit: Int) {
        shortId = Unchecked(id)
        self.limit = limit
    }

    package static var documentation: Documentation {
        Documentation(["shortId": "The last 7 or more characters of an id, or the start of its last 7."])
    }
}

/// Finds the transactions that a typed id could mean.
package struct ShortIDService {
    private let reader: any ShortIDReader

    package init(_ reader: any ShortIDReader) {
        self.reader = reader
    }

    package func find(_ params: ShortIDParams) throws -> QueryResult<TransactionView, CountSummary> {
        let id = try params.shortId.value(of: "shortId")
        let (newest, count) = try reader.transactions(matching: id, limit: PageSize(limit: params.limit).limit)
        let catalog = try reader.catalog()
        return QueryResult(rows: newest.map { TransactionView($0, in: catalog) }, summary: CountSummary(count: count))
    }
}
