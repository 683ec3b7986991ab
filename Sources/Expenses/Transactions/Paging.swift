import Basics
import JSON
import Methods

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
package struct Paging: Codable, Documented {
    package var limit: Int?
    package var offset: Int?
    var after: String?

    package static var documentation: Documentation {
        Documentation(["after": "The previous page's nextCursor, in place of offset and with the same sort."])
    }

    /// Nil once a problem is noted.
    func request(_ problems: inout Problems) throws -> PageRequest? {
        if after != nil, let offset, offset != 0 {
            problems.add("after", "must not be given beside offset", code: .conflicting)
        }
        return try problems.gather { PageRequest(size: try PageSize(limit: limit, offset: offset), after: after) }
    }
}
