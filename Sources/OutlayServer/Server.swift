import Basics
import JSON
import JSONRPC
import ObjectGraph
import System

/// Serves a session over a connection, and watches for other processes' saves between requests.
package final class Server: RPCHandler {
    /// The net under the file watcher, and the longest wait between two looks.
    private static let slowPoll = Duration.milliseconds(250)

    private let connection: RPCConnection
    private let session: Session
    private var isWatching = false
    private var nextLook = Server.slowPoll

    package init(store: ObjectStore, methods: [RPCMethod], connection: RPCConnection) {
        self.connection = connection
        session = Session(store: store, methods: methods) { connection.outbox.notify($0, $1) }
    }

    package var exitStatus: Int32? { session.exitStatus }

    package func call(_ method: String, params: JSON, activity: Activity) throws -> EncodedJSON {
        try session.call(method, params: params, activity: activity)
    }

    package func tend(wasNudged: Bool) -> Duration? {

        session.repliesWereSent()
        guard session.views.hasAudience, !session.isShutDown else { return nil }
        if !isWatching {
            isWatching = true
            FileWatcher.watch(session.store.watchedPaths) { [connection] in connection.nudge() }
        }
        // Changes wait for a client that is not reading, and it then gets them merged.
        if !connection.outbox.isBacklogged { session.publishChanges() }
        // The watcher sees a write before it is committed, so it is followed by looks at growing intervals.
        nextLook = wasNudged ? .milliseconds(1) : min(nextLook * 1.5, Server.slowPoll)
        return nextLook
    }
}
