import Basics
import JSON
import Methods

package protocol LearningReader: ExpenseReader {
    func filingHistory() throws -> FilingHistory
}

package struct CategorySuggestionParams: Decodable, Documented {
    var title: String
    @Inline var account: AccountReference
    var amount: Unchecked<Amount>?
    var direction: Unchecked<Direction>?
    var limit: Int?

    package static var documentation: Documentation {
        Documentation([
            "title": "The bank's text, or what the person has typed.",
            "accountId": "The transaction's account, whose own history then counts for more.",
            "amount": "The transaction's amount, so that like amounts count for more.",
            "direction": "Which way the money went, so that pay from a shop is not taken for shopping.",
        ])
    }
}

package struct CategorySuggestion: QueryRow, Documented {
    let id: RecordID
    let categoryId: RecordID
    let categoryPath: String
    let isConfident: Bool
    let reason: String

    package var rowID: String { id.text }

    package static var documentation: Documentation {
        Documentation(
            "CategorySuggestion", "A category that the store's history suggests.",
            [
                "id": "The same as categoryId.",
                "categoryId": "The category.",
                "categoryPath": "Its path.",
                "isConfident": "Whether it is sure enough to apply unasked. Only the first can be.",
                "reason": "A sentence for a person.",
            ])
    }
}

/// The categories that a title is likely to belong in.
package struct CategorySuggestionService {
    private let reader: any LearningReader

    package init(_ reader: any LearningReader) {
        self.reader = reader
    }

    package func suggest(_ params: CategorySuggestionParams) throws -> QueryResult<CategorySuggestion, CountSummary> {
        let catalog = try reader.catalog()
        var problems = Problems()
        let title = try problems.read("title") { try params.title.limited(to: TextLimit.title) }
        let purchase = Purchase(
            payee: Payee(title ?? ""),
            accountID: try catalog.account(params.account, &problems)?.id,
            amount: try problems.read("amount") { try params.amount?.value().faceValue() },
            direction: try problems.read("direction", params.direction))
        guard let size = try problems.gather({ try PageSize(limit: params.limit) }), problems.isEmpty else {
            throw problems.failure
        }
        let guesser = CategoryGuesser(purchase, in: try reader.filingHistory())
        let rows = guesser.guesses.prefix(size.limit).compactMap { guess in
            catalog.category(guess.categoryID).map {
                CategorySuggestion(
                    id: $0.id, categoryId: $0.id, categoryPath: catalog.path(of: $0), isConfident: guess.isConfident,
                    reason: guesser.reason(for: guess))
            }
        }
        return QueryResult(rows: rows)
    }
}
