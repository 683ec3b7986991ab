/// Summaries of every save, whoever made it, for a client that keeps its own cache. It does no work until started.
package final class ChangeFeed {
    private let log: ChangeLog
    /// The revision up to which changes have been summarised, or nil before `start`.
    private var summarised: Int64?
    private var waiting: [ChangeSummary] = []

    init(log: ChangeLog) {
        self.log = log
    }

    package var isStarted: Bool { summarised != nil }

    /// From this snapshot on, `take` reports every save.
    package func start(_ reader: Reader) {
        summarised = summarised ?? reader.revision
    }

    /// What was saved since the last call, oldest first.
    package func take(_ reader: Reader) throws -> [ChangeSummary] {
        try catchUp(to: reader.revision)
        defer { waiting = [] }
        return waiting
    }

    /// Summarises what other processes have saved.
    func catchUp(to revision: Int64) throws {
        guard let last = summarised else { return }
        if revision > last { waiting.append(try log.summary(of: last + 1...revision, origin: .external)) }
        summarised = revision
    }

    /// The summary of a save that is about to be committed, to `add` once it has been. Nil before `start`.
    func summary(ofLocal revisions: ClosedRange<Int64>) throws -> ChangeSummary? {
        isStarted ? try log.summary(of: revisions, origin: .local) : nil
    }

    func add(_ summary: ChangeSummary) {
        waiting.append(summary)
        summarised = summary.revision
    }
}
