import Basics
import Methods

/// What to change in many transactions at once.
package struct BulkChange {
    package var categoryID: Patch<RecordID> = .absent
    package var title: String?
    package var status: Transaction.Status?
    package var addTags: [String] = []
    package var removeTags: [String] = []
}

package protocol BulkEditRepository: ExpenseReader {
    /// Returns how many transactions changed. Under a category filter, a new category goes to the matching splits.
    func update(_ selection: Selection, with change: BulkChange) throws -> Int
}

package struct BulkEditService {
    package struct Params: Decodable {
        struct Change: Decodable, NamesCategory {
            var categoryId: Patch<Unchecked<RecordID>>
            var categoryName: Patch<String>
            var title: Patch<String>
            var status: Patch<Unchecked<Transaction.Status>>
            var addTags: [String]?
            var removeTags: [String]?
        }

        var filter: Filter
        var set: Change
        var expectedCount: Int?
    }

    private let repository: any BulkEditRepository

    package init(_ repository: any BulkEditRepository) {
        self.repository = repository
    }

    package func update(_ params: Params) throws -> UpdatedCount {
        let catalog = try repository.catalog()
        let selection = try catalog.selection(for: params.filter)
        var problems = Problems()
        let title = problems.required("title", params.set.title)
        let status = problems.required("status", params.set.status)
        let change = BulkChange(
            categoryID: try catalog.category(in: params.set).map(\.id),
            title: try problems.read("title") { try title?.asLabel() },
            status: try problems.read("status", status),
            addTags: try problems.read("addTags") { try params.set.addTags.map(Tag.names) } ?? [],
            removeTags: try problems.read("removeTags") { try params.set.removeTags.map(Tag.names) } ?? [])
        if !Set(change.addTags.map(Folding.letterCase.apply)).isDisjoint(
            with: change.removeTags.map(Folding.letterCase.apply))
        {
            problems.add("removeTags", "must not name a tag that is in addTags")
        }
        try problems.throwIfAny()
        if let expected = params.expectedCount, case let found = try repository.count(of: selection), found != expected
        {
            throw Failure(.conflict, "\(found) transactions match, not the expected \(expected)")
        }
        return UpdatedCount(updated: try repository.update(selection, with: change))
    }
}
