import Basics
import JSON
import JSONRPC
import ObjectGraph

/// The open views, and the one path by which any save, local or not, reaches the client.
final class LiveViews {
    static let capacity = 256

    private struct DidChange: Encodable {
        let revision: Int64
        let views: [LiveView.Change]
    }

    private let store: ObjectStore
    private let notify: Session.Notify
    private var views: [LiveView] = []
    /// The views whose first rows are in a reply not yet sent. A splice must not overtake the rows it applies to.
    private var awaitingReply = Set<String>()

    init(store: ObjectStore, notify: @escaping Session.Notify) {
        self.store = store
        self.notify = notify
    }

    /// Whether anyone wants to hear of changes.
    var hasAudience: Bool { store.feed.isStarted || !views.isEmpty }

    func reportStoreChanges() throws {
        try store.read(store.feed.start)
    }

    func open(_ id: String, updates: LiveView.Updates, query: @escaping LiveView.Prepare, params: JSON) throws
        -> EncodedJSON
    {
        guard !views.contains(where: { $0.id == id }) else {
            throw Failure(.conflict, "the view \(id.quoted) is open already")
        }
        guard views.count < LiveViews.capacity else {
            throw Failure(.limit, "at most \(LiveViews.capacity) views may be open")
        }
        return try place(id, at: views.count, updates: updates, query: query, params: params)
    }

    func update(_ id: String, params: JSON) throws -> EncodedJSON {
        let index = try index(of: id)
        return try place(id, at: index, updates: views[index].updates, query: views[index].prepare, params: params)
    }

    func close(_ id: String) throws {
        views.remove(at: try index(of: id))
    }

    private func index(of id: String) throws -> Int {
        guard let index = views.firstIndex(where: { $0.id == id }) else {
            throw Failure(.notFound, "no view \(id.quoted) is open")
        }
        return index
    }

    /// The first rows and their revision come from one snapshot.
    private func place(
        _ id: String, at index: Int, updates: LiveView.Updates, query: @escaping LiveView.Prepare, params: JSON
    ) throws -> EncodedJSON {
        let run = try query(params)
        let (first, state) = try store.read { (try Snapshot(run($0), after: nil), store.state) }
        let view = LiveView(id: id, updates: updates, prepare: query, query: run, sent: first, shown: state)
        views.replaceSubrange(index..<min(index + 1, views.count), with: [view])
        awaitingReply.insert(id)
        return first.encoded.with(revision: state.revision)
    }

    func repliesWereSent() {
        awaitingReply = []
    }

    /// Sends what changed since the last call. If the store cannot be read now, the next call makes up for it.
    func publish() {
        guard hasAudience else { return }
        var (summaries, outcomes): ([ChangeSummary], [Outcome]) = ([], [])
        do {
            (summaries, outcomes) = try store.read(refresh)
        } catch let failure as Failure where failure.kind == .storage {
            outcomes = ready.map { ($0, .failure(RPCError(failure))) }
        } catch {
            return
        }
        let state = store.state
        let changes = outcomes.compactMap { index, outcome in views[index].advance(to: outcome, at: state) }
        for summary in summaries { send("store/didChange", StoreDidChange(summary)) }
        if !changes.isEmpty { send("view/didChange", DidChange(revision: state.revision, views: changes)) }
    }

    private typealias Outcome = (index: Int, result: Result<Snapshot, RPCError>)

    private var ready: [Int] { views.indices.filter { !awaitingReply.contains(views[$0].id) } }

    /// Only reads. Sending may have to wait for the client, and must not hold a snapshot meanwhile.
    private func refresh(_ reader: Reader) throws -> ([ChangeSummary], [Outcome]) {
        let outcomes = ready.filter { views[$0].shown != store.state }.map { index in
            (
                index,
                Result { try store.read { try Snapshot(views[index].query($0), after: views[index].sent) } }.mapError(
                    RPCError.init)
            )
        }
        return (try store.feed.take(reader), outcomes)
    }

    private func send(_ method: String, _ params: some Encodable) {
        if let encoded = try? EncodedJSON(encoding: params) { notify(method, encoded) }
    }
}
