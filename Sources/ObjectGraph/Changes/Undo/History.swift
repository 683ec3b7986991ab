import Basics
import Methods
import SQLite

/// The steps that can be undone and redone. They are kept in the file, so any process can, at any later time.
///
/// A step is a range of the change log. Undoing it writes a new range, which the step then stands for, so redoing is
/// the same operation again.
package struct History {
    package struct Step: QueryRow {
        package let id: RecordID
        package let label: String
        package let time: Instant
        package let undone: Bool

        package var rowID: String { id.text }
    }

    package struct Choice: Decodable {
        let stepId: Unchecked<RecordID>?
    }

    package struct Listing: Decodable {
        let limit: Int?
    }

    package struct Reply: Codable {
        package let step: Step
    }

    private struct Record {
        let key: Int64
        let step: Step
        let revisions: ClosedRange<Int64>
        let intactAt: Int64
    }

    static let retainedSteps: Int64 = 1000

    static let definitions: [SQL] = [
        """
        CREATE TABLE outlay_steps (
          key INTEGER PRIMARY KEY AUTOINCREMENT,
          id TEXT NOT NULL,
          label TEXT NOT NULL,
          time TEXT NOT NULL,
          is_undone INTEGER NOT NULL DEFAULT 0,
          first_revision INTEGER NOT NULL, -- the changes that last did, undid or redid the step
          last_revision INTEGER NOT NULL,
          intact_at INTEGER NOT NULL -- the latest revision at which the store was just as those changes left it
        ) STRICT
        """,
        "CREATE INDEX outlay_steps_undone ON outlay_steps (last_revision) WHERE is_undone",
    ]

    private let store: ObjectStore

    package init(store: ObjectStore) {
        self.store = store
    }

    private var connection: Connection { store.connection }

    /// Makes a step of the save in progress. Now and then it also forgets the oldest steps, and the log behind them.
    func record(_ label: String, revisions: ClosedRange<Int64>) throws {
        try connection.execute("DELETE FROM outlay_steps WHERE is_undone")
        try connection.execute(
            """
            INSERT INTO outlay_steps (id, label, time, first_revision, last_revision, intact_at)
            VALUES (\(RecordID()), \(label), \(Instant.now.text), \(revisions.lowerBound), \(revisions.upperBound), \(revisions.upperBound))
            """)
        guard connection.lastInsertedKey % 64 == 0 else { return }
        try connection.execute(
            """
            DELETE FROM outlay_steps
            WHERE key <= (SELECT key FROM outlay_steps ORDER BY key DESC LIMIT 1 OFFSET \(History.retainedSteps))
            """)
        try store.log.prune(before: connection.integer("SELECT min(first_revision) FROM outlay_steps") ?? 0)
    }

    package func list(_ params: Listing) throws -> QueryResult<Step, CountSummary> {
        let size = try PageSize(limit: params.limit)
        return QueryResult(
            rows: try records("ORDER BY key DESC LIMIT \(size.limit)").map(\.step),
            summary: CountSummary(count: try connection.count("SELECT count(*) FROM outlay_steps")))
    }

    package func undo(_ params: Choice) throws -> Reply {
        try turn(params, verb: "undo", isUndone: false, latestBy: "key")
    }

    package func redo(_ params: Choice) throws -> Reply {
        try turn(params, verb: "redo", isUndone: true, latestBy: "last_revision")
    }

    private func turn(_ choice: Choice, verb: String, isUndone: Bool, latestBy order: SQL) throws -> Reply {
        try store.save(nil) {
            let chosen: SQL = choice.stepId.map { "id = \($0.reference)" } ?? "1"
            guard
                let record = try records("WHERE is_undone = \(isUndone) AND \(chosen) ORDER BY \(order) DESC LIMIT 1")
                    .first
            else { throw Failure(.notFound, "there is no \(choice.stepId == nil ? "" : "such ")step to \(verb)") }
            let before = store.latestRevision
            let isIntact = record.intactAt == before
            do {
                try Reversal(of: record.revisions, editor: store.editor, log: store.log).run(isChecked: !isIntact)
            } catch {
                guard let failure = Failure.translating(error) as? Failure,
                    [.validation, .conflict].contains(failure.kind)
                else { throw error }
                var refusal = Failure(
                    .conflict, "cannot \(verb) \(record.step.label) after a later change: \(failure.message)")
                refusal.conflicts = failure.conflicts
                throw refusal
            }
            if try store.log.revision() == before { try store.log.addBlankEntry() }
            let after = try store.log.revision()
            if isIntact {
                // The store is now as it was just before the step's changes.
                try connection.execute(
                    "UPDATE outlay_steps SET intact_at = \(after) WHERE intact_at = \(record.revisions.lowerBound - 1)")
            }
            try connection.execute(
                """
                UPDATE outlay_steps SET is_undone = NOT is_undone, first_revision = \(before + 1), last_revision = \(after),
                  intact_at = \(after) WHERE key = \(record.key)
                """)
            let step = record.step
            return Reply(step: Step(id: step.id, label: step.label, time: step.time, undone: !isUndone))
        }
    }

    private func records(_ clauses: SQL) throws -> [Record] {
        try connection.rows(
            "SELECT key, id, label, time, is_undone, first_revision, last_revision, intact_at FROM outlay_steps \(clauses)"
        ) { row in
            Record(
                key: row[0].int64,
                step: Step(id: row[1].id, label: row[2].text, time: try row[3].parsed(), undone: row[4].bool),
                revisions: row[5].int64...max(row[5].int64, row[6].int64), intactAt: row[7].int64)
        }
    }
}
