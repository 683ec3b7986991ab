import JSON
import Synchronization

/// Sends LSP's `$/progress` for one request: `begin` at its first report, then each new percentage, then `end`.
final class ProgressReporter: Sendable {
    private let token: JSON
    private let title: String
    private let outbox: Outbox
    private let lastPercentage = Mutex<Int?>(nil)

    init(token: JSON, title: String, outbox: Outbox) {
        self.token = token
        self.title = title
        self.outbox = outbox
    }

    func report(_ percentage: Int) {
        lastPercentage.withLock { last in
            if last == nil {
                send(["kind": "begin", "title": .string(title), "cancellable": true, "percentage": JSON(0)])
            }
            // The write lock may be held here, so a client that is not reading must not be waited for.
            if percentage > last ?? 0, !outbox.isBacklogged {
                send(["kind": "report", "percentage": JSON(percentage)])
            }
            last = max(percentage, last ?? 0)
        }
    }

    func end() {
        if lastPercentage.withLock({ $0 != nil }) { send(["kind": "end"]) }
    }

    private func send(_ value: JSON) {
        outbox.notify("$/progress", EncodedJSON(["token": token, "value": value]), waits: false)
    }
}
