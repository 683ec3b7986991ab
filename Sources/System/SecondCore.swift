import Foundation
import Synchronization

/// Runs jobs in order on another thread, while the caller makes the next ones.
///
///     try SecondCore.use { core in
///         while let batch = read() { try core.run { digest(batch) } }
///     }
///
/// The compiler does not check it: until `use` returns, the caller must leave alone whatever the jobs touch.
package final class SecondCore {
    /// Bounds the memory that waiting jobs hold.
    private static let mostWaiting = 4

    private final class Outcome: Sendable {
        let error = Mutex<(any Error)?>(nil)
    }

    private let queue = DispatchQueue(label: "second core")
    private let room = DispatchSemaphore(value: SecondCore.mostWaiting)
    private let outcome = Outcome()

    private init() {}

    /// Returns once every job has ended. After a job has thrown, the rest are not run.
    package static func use(_ body: (SecondCore) throws -> Void) throws {
        let core = SecondCore()
        defer { core.queue.sync {} }
        try body(core)
        core.queue.sync {}
        try core.rethrowFailure()
    }

    /// Throws the error of an earlier job.
    package func run(_ job: @escaping () throws -> Void) throws {
        try rethrowFailure()
        room.wait()
        nonisolated(unsafe) let job = job
        queue.async { [room, outcome] in
            defer { room.signal() }
            guard outcome.error.withLock({ $0 == nil }) else { return }
            do { try job() } catch { outcome.error.withLock { $0 = error } }
        }
    }

    private func rethrowFailure() throws {
        if let error = outcome.error.withLock({ $0 }) { throw error }
    }
}

extension Array {
    /// Calls `body` for each element, on all cores. No two calls may touch the same thing.
    package func forEachInParallel(_ body: (Element) -> Void) {
        withoutActuallyEscaping(body) { body in
            nonisolated(unsafe) let (elements, body) = (self, body)
            DispatchQueue.concurrentPerform(iterations: count) { body(elements[$0]) }
        }
    }
}
