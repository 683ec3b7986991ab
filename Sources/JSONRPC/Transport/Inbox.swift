import Basics
import Foundation
import JSON

/// The bounded queue from the thread that reads input to the thread that works.
/// It is `Sendable` because `condition` guards all its state.
final class Inbox: @unchecked Sendable {
    enum Event {
        case frame(Frame)
        /// Something outside the stream may need attention.
        case wake
        case timeout
        case end
    }

    /// Room for a client that writes many requests before it reads any reply.
    private static let capacity = 16 << 20
    private static let overheadPerFrame = 96

    private let condition = NSCondition()
    private var frames: ArraySlice<Frame> = []
    private var size = 0
    private var isClosed = false
    private var isWoken = false
    /// The ids named by cancels that are still in the queue, and how many name each.
    private var cancelled: [JSON: Int] = [:]
    private var running: (id: JSON, activity: Activity)?

    private static func size(of frame: Frame) -> Int {
        switch frame {
        case .message(let bytes), .oversize(let bytes): bytes.count + overheadPerFrame
        case .lost: overheadPerFrame
        }
    }

    /// Waits while the queue is full.
    func put(_ frame: Frame) {
        condition.withLock {
            frames.append(frame)
            size += Inbox.size(of: frame)
            condition.broadcast()
            while size > Inbox.capacity { condition.wait() }
        }
    }

    func close() {
        condition.withLock {
            isClosed = true
            condition.broadcast()
        }
    }

    func wake() {
        condition.withLock {
            isWoken = true
            condition.broadcast()
        }
    }

    func take(waitingAtMost timeout: Duration?) -> Event {
        let deadline = timeout.map { Date(timeIntervalSinceNow: $0 / .seconds(1)) }
        return condition.withLock {
            while frames.isEmpty, !isClosed, !isWoken {
                if let deadline {
                    if !condition.wait(until: deadline) { return .timeout }
                } else {
                    condition.wait()
                }
            }
            // Requests come first, or a busy writer elsewhere could starve them.
            if frames.isEmpty, !isClosed {
                isWoken = false
                return .wake
            }
            guard let first = frames.indices.first else { return .end }
            let frame = frames[first]
            // A slice keeps what it has dropped, so the bytes are let go of first.
            frames[first] = .message([])
            frames = frames.count == 1 ? [] : frames.dropFirst()
            size -= Inbox.size(of: frame)
            condition.broadcast()
            return .frame(frame)
        }
    }

    /// Cancels the request with this id, whether it is running or waiting, until `forgetCancel` is called.
    func cancel(_ id: JSON) {
        condition.withLock {
            cancelled[id, default: 0] += 1
            if running?.id == id { running?.activity.cancel() }
        }
    }

    /// Called when the work reaches the cancel itself: a later request may use the id again.
    func forgetCancel(_ id: JSON) {
        condition.withLock { cancelled[id] = cancelled[id].flatMap { $0 > 1 ? $0 - 1 : nil } }
    }

    func start(_ id: JSON?, as activity: Activity) {
        condition.withLock {
            running = id.map { ($0, activity) }
            if let id, cancelled[id] != nil { activity.cancel() }
        }
    }
}
