import Basics
import Methods

/// All that the view-model services need of storage.
package protocol ExpenseReader {
    func catalog() throws -> Catalog
    func transaction(_ id: RecordID) throws -> Transaction?
    func page(of selection: Selection, _ request: PageRequest) throws -> TransactionPage
    /// Gives the selection's tallies to an accumulator. Under a category filter, only the matching splits of a split
    /// transaction are summed.
    func accumulate<Accumulator: TallyAccumulator>(_ selection: Selection, by grouping: Grouping) throws -> Accumulator
}

extension ExpenseReader {
    func breakdown(of selection: Selection, by grouping: Grouping = Grouping()) throws -> Breakdown {
        try accumulate(selection, by: grouping)
    }

    func count(of selection: Selection) throws -> Int {
        try breakdown(of: selection).transactionCount
    }

    func existingTransaction(_ id: RecordID) throws -> Transaction {
        guard let transaction = try transaction(id) else { throw Failure.notFound("transaction", id) }
        return transaction
    }
}

package enum TransactionSort: String, Choice {
    case date, amount, title
}

/// Which rows of a sorted selection to load.
package struct PageRequest: Hashable, Sendable {
    package var sort = TransactionSort.date
    package var isAscending = false
    package var size: PageSize
    /// The `nextCursor` of the page before.
    package var after: String?
}

package struct TransactionPage {
    package var transactions: [Transaction]
    package var nextCursor: String?
    /// Of every match, not only the page.
    package var sums: Breakdown

    package init(transactions: [Transaction], nextCursor: String?, sums: Breakdown) {
        self.transactions = transactions
        self.nextCursor = nextCursor
        self.sums = sums
    }
}

/// The paging members of a query.
package struct Paging: Decodable {
    var limit: Int?
    var offset: Int?
    var after: String?

    func request() throws -> PageRequest {
        guard after == nil || offset ?? 0 == 0 else {
            throw Failure.invalid("after", "must not be given beside offset")
        }
        return PageRequest(size: try PageSize(limit: limit, offset: offset), after: after)
    }
}
