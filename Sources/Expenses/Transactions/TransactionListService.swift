import Basics
import JSON
import Methods

package struct TransactionListParams: Codable, Documented {
    package var filter: Filter?
    package var sort: Unchecked<TransactionSort>?
    package var ascending: Bool?
    @Inline package var paging = Paging()
    package var runningBalance: Bool?
    var around: PageAnchorParams?

    package init() {}

    package static var documentation: Documentation {
        Documentation([
            "sort": "By date by default. Equal rows are in order of creation, in the same direction.",
            "ascending": "False by default.",
            "runningBalance": "Gives each row its account's balance after it, whatever the filter and sort.",
            "around": "Gives the page that has a row in its middle, in place of offset and after.",
        ])
    }
}

struct PageAnchorParams: Codable, Documented {
    var id: Unchecked<RecordID>?
    var date: Unchecked<Day>?

    static var documentation: Documentation {
        Documentation(
            "PageAnchor", "The row for the middle of a page. Give one of the two members.",
            [
                "id": "This transaction, or its place in the order if it does not match the filter.",
                "date": "The first row of the nearest day that has one.",
            ])
    }

    /// Nil once a problem is noted.
    func anchor(beside paging: Paging, _ problems: inout Problems) throws -> PageRequest.Anchor? {
        if paging.after != nil || (paging.offset ?? 0) != 0 {
            problems.add("around", "must not be given beside offset or after", code: .conflicting)
        }
        guard (id == nil) != (date == nil) else {
            problems.add("around", "must have either id or date", code: id == nil ? .required : .conflicting)
            return nil
        }
        if let id { return .transaction(id.reference) }
        return try problems.read("around.date", date).map(PageRequest.Anchor.day)
    }
}

package struct TransactionListSummary: Codable, Equatable, Sendable, Documented {
    package let count: Int
    package let totals: [Totals]
    package let nextCursor: String?
    package let offset: Int?

    package static var documentation: Documentation {
        Documentation(
            "TransactionListSummary", "All the transactions that match, on this page or not.",
            [
                "count": "How many match.", "totals": "Their money, by currency.",
                "nextCursor": "The next page's after; null on the last page.",
                "offset": "The position of the page's first row, from 0; null under after.",
            ])
    }
}

package typealias TransactionList = QueryResult<TransactionView, TransactionListSummary>

/// A page of transactions, with the totals of every match.
package struct TransactionListService {
    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func list(_ params: TransactionListParams) throws -> TransactionList {
        let catalog = try reader.catalog()
        var problems = Problems()
        let selection = try catalog.selection(for: params.filter, &problems)
        let sort = try problems.read("sort", params.sort) ?? .date
        let anchor = try params.around?.anchor(beside: params.paging, &problems)
        guard var request = try params.paging.request(&problems), problems.isEmpty else { throw problems.failure }
        request.sort = sort
        request.anchor = anchor
        request.hasRunningSums = params.runningBalance == true
        request.isAscending = params.ascending ?? false
        return try list(selection, request, catalog)
    }

    func list(_ selection: Selection, _ request: PageRequest, _ catalog: Catalog) throws -> TransactionList {
        let page = try reader.page(of: selection, request)
        let summary = TransactionListSummary(
            count: page.sums.transactionCount, totals: page.sums.totals, nextCursor: page.nextCursor,
            offset: page.offset)
        let rows = page.transactions.map { transaction in
            var row = TransactionView(transaction, in: catalog)
            if let sum = page.runningSums[transaction.id] {
                let account = catalog.account(transaction.accountID)
                row.balance = Money(Int128(account.openingBalance) + sum, in: account.currency)
            }
            return row
        }
        return QueryResult(rows: rows, summary: summary)
    }
}
