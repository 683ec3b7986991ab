import Basics
import JSON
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

/// Changes every transaction that a filter matches.
package struct BulkEditService {
    private let repository: any BulkEditRepository

    package init(_ repository: any BulkEditRepository) {
        self.repository = repository
    }

    package func update(_ params: BulkEdit) throws -> Written<UpdatedCount> {
        let catalog = try repository.catalog()
        var problems = Problems()
        let selection = try catalog.selection(for: params.filter, &problems)
        let change = try change(from: params.set, catalog, &problems)
        try problems.throwIfAny()
        if let expected = params.expectedCount {
            let found = try repository.count(of: selection)
            guard found == expected else {
                throw Failure(.conflict, "\(found) transactions match, not the expected \(expected)")
            }
        }
        let count = try repository.update(selection, with: change)
        return Written(UpdatedCount(updated: count), summary: "Changed \(count.counting("transaction"))")
    }

    private func change(from fields: BulkFields, _ catalog: Catalog, _ problems: inout Problems) throws -> BulkChange {
        let title = problems.required("set.title", fields.title)
        let status = problems.required("set.status", fields.status)
        let change = BulkChange(
            categoryID: try catalog.category(fields.category, at: "set", &problems).map(\.id),
            title: try problems.read("set.title") { try title?.asLabel() },
            status: try problems.read("set.status", status),
            addTags: try problems.read("set.addTags") { try fields.addTags.map(Tag.names) } ?? [],
            removeTags: try problems.read("set.removeTags") { try fields.removeTags.map(Tag.names) } ?? [])
        let added = Set(change.addTags.map(Folding.letterCase.apply))
        if change.removeTags.map(Folding.letterCase.apply).contains(where: added.contains) {
            problems.add("set.removeTags", "must not name a tag that is in addTags", code: .conflicting)
        }
        return change
    }
}
