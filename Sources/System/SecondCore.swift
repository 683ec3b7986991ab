import Foundation

/// Runs jobs in order on another thread, while the caller makes the next ones.
///
///     SecondCore.use { core in
///         while let batch = read() { core.run { digest(batch) } }
///     }
///
/// The compiler does not check it: until `use` returns, the caller must leave alone whatever the jobs touch.
package final class SecondCore {
    /// Bounds the memory that waiting jobs hold.
    private static let mostWaiting = 4

    private let queue = DispatchQueue(label: "second core")
    private let room = DispatchSemaphore(value: SecondCore.mostWaiting)

    private init() {}

    /// Returns once every job has ended.
    package static func use(_ body: (SecondCore) throws -> Void) rethrows {
        let core = SecondCore()
        defer { core.queue.sync {} }
        try body(core)
    }

    package func run(_ job: @escaping () -> Void) {
        room.wait()
        nonisolated(unsafe) let job = job
        queue.async { [room] in
            job()
            room.signal()
        }
    }
}
