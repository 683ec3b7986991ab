import Synchronization

/// One running request, as long work sees it: a flag that another thread may raise, and a place to report progress.
package final class Activity: Sendable {
    private let cancelled = Atomic(false)
    private let onProgress: @Sendable (_ percentage: Int) -> Void

    package init(onProgress: @escaping @Sendable (_ percentage: Int) -> Void = { _ in }) {
        self.onProgress = onProgress
    }

    package var isCancelled: Bool { cancelled.load(ordering: .relaxed) }

    package func cancel() {
        cancelled.store(true, ordering: .relaxed)
    }

    /// Reports progress, and throws if the request was cancelled.
    package func advance(to done: Int, of total: Int) throws {
        if isCancelled { throw CancellationError() }
        onProgress(min(100, done * 100 / max(1, total)))
    }
}
