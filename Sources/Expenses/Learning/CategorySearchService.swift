import Basics
import JSON
import Methods

package struct CategorySearchParams: Codable, Documented {
    var text: String?
    var transactionId: Unchecked<RecordID>?
    var limit: Int?

    package init(text: String, transaction: RecordID?, limit: Int) {
        self.text = text
        transactionId = transaction.map(Unchecked.init)
        self.limit = limit
    }

    package static var documentation: Documentation {
        Documentation([
            "text": "What has been typed. Each word of it must be in the path. All categories fit none.",
            "transactionId": "The transaction to be filed, whose likely categories come first.",
        ])
    }
}

package struct CategoryMatch: QueryRow, Documented {
    @Inline package var category: CategoryView
    package let reason: String?

    package var rowID: String { category.rowID }

    package static var documentation: Documentation {
        Documentation(
            "CategoryMatch", "A category that fits what has been typed.",
            ["reason": "Why it is likely for the transaction; null if it is not."])
    }
}

package struct CategorySearchSummary: Codable, Equatable, Documented {
    package let count: Int
    package let newPath: String?
    package let newKind: Category.Kind

    package static var documentation: Documentation {
        Documentation(
            "CategorySearchSummary", "How many categories fit, and the one that could be made of the text.",
            [
                "count": "How many fit.",
                "newPath": "For category/create; null if the text is no path, or names a category already.",
                "newKind": "The kind of its parent, or else the one that suits the transaction.",
            ])
    }
}

package typealias CategorySearch = QueryResult<CategoryMatch, CategorySearchSummary>

/// The choices of a category prompt, best first.
package struct CategorySearchService {
    /// How well a category fits the text, best first.
    private enum Fit: Comparable {
        case wholePath, wholeName, startOfName, startsOfWords, anywhere
    }

    private let reader: any LearningReader

    package init(_ reader: any LearningReader) {
        self.reader = reader
    }

    package func search(_ params: CategorySearchParams) throws -> CategorySearch {
        let catalog = try reader.catalog()
        let limit = try PageSize(limit: params.limit).limit
        let text = try Problems.check("text") { try (params.text ?? "").trimmed.limited(to: TextLimit.title) }
        let transaction = try params.transactionId.map { try reader.existingTransaction($0.reference) }
        let likely = try transaction.map { try likelyCategories(for: $0, catalog) } ?? []
        // A list to browse is in order of path. Among what fits a text, the most used come first.
        let uses = try text.isEmpty ? [:] : transactionCounts()

        let wanted = Folding.search.apply(to: text)
        let fitting = catalog.categories.compactMap { category in
            Self.fit(of: catalog.path(of: category), to: wanted).map { fit in
                let likelihood = likely.firstIndex { $0.id == category.id } ?? likely.count
                return (category: category, rank: (fit, likelihood, -uses[category.id, default: 0]))
            }
        }
        let rows = fitting.sorted { $0.rank < $1.rank }.prefix(limit).map { category, _ in
            CategoryMatch(
                category: CategoryView(category, in: catalog), reason: likely.first { $0.id == category.id }?.reason)
        }
        let names = try? CategoryService.names(in: text)
        let isNew = names.map { catalog.categories(endingIn: $0).all.isEmpty } == true
        let summary = CategorySearchSummary(
            count: fitting.count, newPath: isNew ? names?.joined(separator: ":") : nil,
            newKind: Self.kind(ofNew: names ?? [], for: transaction, catalog))
        return QueryResult(rows: rows, summary: summary)
    }

    /// That of its nearest ancestor, if it has one. Otherwise money that comes in is earned, unless it is into a card.
    private static func kind(ofNew names: [String], for transaction: Transaction?, _ catalog: Catalog) -> Category.Kind
    {
        let ancestors = names.indices.compactMap { catalog.categories(endingIn: Array(names[...$0])).exact }
        if let nearest = ancestors.last { return nearest.kind }
        guard let transaction, transaction.direction == .in else { return .expense }
        return catalog.account(transaction.accountID).kind.isDebt ? .expense : .income
    }

    /// Nil if it does not fit at all. `wanted` is folded.
    private static func fit(of path: String, to wanted: String) -> Fit? {
        func words(in text: String) -> [Substring] { text.split { $0 == ":" || $0.isWhitespace } }
        let path = Folding.search.apply(to: path)
        let name = path.split(separator: ":").last ?? ""
        if wanted == path { return .wholePath }
        if wanted == name { return .wholeName }
        if name.hasPrefix(wanted) { return .startOfName }
        let (wantedWords, ownWords) = (words(in: wanted), words(in: path))
        if wantedWords.allSatisfy({ word in ownWords.contains { $0.hasPrefix(word) } }) { return .startsOfWords }
        return wantedWords.allSatisfy { path.contains($0) } ? .anywhere : nil
    }

    private func likelyCategories(for transaction: Transaction, _ catalog: Catalog) throws -> [(
        id: RecordID, reason: String
    )] {
        let purchase = Purchase(
            payee: Payee(transaction.bankTitle ?? transaction.title), accountID: transaction.accountID,
            amount: catalog.account(transaction.accountID).currency.faceValue(of: abs(transaction.amount)),
            direction: transaction.direction)
        let guesser = CategoryGuesser(purchase, in: try reader.filingHistory())
        return guesser.guesses.map { ($0.categoryID, guesser.reason(for: $0)) }
    }

    private func transactionCounts() throws -> [RecordID: Int] {
        var counts: [RecordID: Int] = [:]
        for (group, sum) in try reader.breakdown(of: Selection(), by: Grouping(.category)).sums {
            if let id = group.categoryID { counts[id, default: 0] += sum.transactionCount }
        }
        return counts
    }
}
