import Basics
import Methods

package protocol TitleReader: ExpenseReader {
    /// The latest transaction for each title that starts so, in any letter case, the most used title first.
    func lastUses(ofTitlesStarting prefix: String, limit: Int) throws -> [Transaction]
}

/// Past titles, to complete what a person is typing.
package struct TitleSuggestionService {
    package struct Params: Decodable {
        var prefix: String
        var limit: Int?
    }

    package struct Row: QueryRow {
        let id: String
        let title: String
        let amount: Money
        let direction: Direction
        let currency: String
        let accountId: RecordID
        let categoryId: RecordID?
        let categoryName: String?

        package var rowID: String { id }
    }

    private let repository: any TitleReader

    package init(_ repository: any TitleReader) {
        self.repository = repository
    }

    package func suggest(_ params: Params) throws -> QueryResult<Row, CountSummary> {
        let catalog = try repository.catalog()
        let limit = try PageSize(limit: params.limit, defaultLimit: 10).limit
        return QueryResult(
            rows: try repository.lastUses(ofTitlesStarting: params.prefix, limit: limit).map {
                let last = TransactionView($0, in: catalog)
                return Row(
                    id: last.id.text, title: last.title, amount: last.amount, direction: last.direction,
                    currency: last.currency,
                    accountId: last.accountId, categoryId: last.categoryId, categoryName: last.categoryName)
            })
    }
}
