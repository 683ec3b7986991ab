import Basics
import Methods
import ObjectGraph

/// A step as a client sees it.
package struct StepView: QueryRow {
    package let id: RecordID
    package let label: String
    package let time: Instant
    package let undone: Bool

    init(_ step: Step) {
        id = step.id
        label = step.label
        time = step.time
        undone = step.isUndone
    }

    package var rowID: String { id.text }
}

/// Lists, undoes and redoes steps.
package struct HistoryService {
    struct StepChoice: Decodable {
        let stepId: Unchecked<RecordID>?
    }

    struct Listing: Decodable {
        let limit: Int?
    }

    package struct Reply: Codable {
        package let step: StepView
    }

    let store: ObjectStore

    var methods: [StoreMethod] {
        [
            .query("history/list", "The steps that can be undone and redone, newest first.", list),
            .action("history/undo", "Takes back the latest step, or a chosen one.", undo),
            .action("history/redo", "Makes an undone step again.", redo),
        ]
    }

    private func list(_ reader: Reader, _ params: Listing) throws -> QueryResult<StepView, CountSummary> {
        let history = History(reader)
        let steps = try history.steps(limit: PageSize(limit: params.limit).limit)
        return QueryResult(rows: steps.map(StepView.init), summary: CountSummary(count: try history.count()))
    }

    private func undo(_ params: StepChoice) throws -> Reply {
        Reply(step: StepView(try store.save(label: nil) { try History($0).undo(params.stepId?.reference) }))
    }

    private func redo(_ params: StepChoice) throws -> Reply {
        Reply(step: StepView(try store.save(label: nil) { try History($0).redo(params.stepId?.reference) }))
    }
}
