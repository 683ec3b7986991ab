import Foundation

extension Array {
    /// Calls `body` for each element, on all cores. No two calls may touch the same thing.
    package func forEachInParallel(_ body: (Element) -> Void) {
        withoutActuallyEscaping(body) { body in
            nonisolated(unsafe) let (elements, body) = (self, body)
            DispatchQueue.concurrentPerform(iterations: count) { body(elements[$0]) }
        }
    }
}
