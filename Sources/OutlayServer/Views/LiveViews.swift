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
    /// The revision that every view shows, or nil if they may differ.
    private var shown: Int64?
    private var reportsStoreChanges = false
    /// The view whose first rows are in the reply about to be sent.
    private var awaitingReply: String?

    init(store: ObjectStore, notify: @escaping Session.Notify) {
        self.store = store
        self.notify = notify
    }

    /// Whether anyone wants to hear of changes.
    var hasAudience: Bool { reportsStoreChanges || !views.isEmpty }

    func reportStoreChanges() throws {
        try store.observeChanges()
        reportsStoreChanges = true
    }

    func open(_ id: String, updates: LiveView.Updates, query: @escaping (JSON) throws -> Snapshot, params: JSON) throws
        -> EncodedJSON
    {
        guard !views.contains(where: { $0.id == id }) else {
            throw Failure(.conflict, "the view \(id.quoted) is open already")
        }
        guard views.count < LiveViews.capacity else {
            throw Failure(.limit, "at most \(LiveViews.capacity) views may be open")
        }
        return try place(at: views.count) { try LiveView(id: id, updates: updates, query: query, params: params) }
    }

    func update(_ id: String, params: JSON) throws -> EncodedJSON {
        let index = try index(of: id)
        let old = views[index]
        return try place(at: index) { try LiveView(id: id, updates: old.updates, query: old.query, params: params) }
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

    /// The first rows and their revision come from one snapshot. The view then waits for its reply to be sent, since
    /// a splice must not overtake the rows that it applies to.
    private func place(at index: Int, _ make: () throws -> LiveView) throws -> EncodedJSON {
        let (view, revision) = try store.read { (try make(), try store.revision()) }
        shown = views.count == (index < views.count ? 1 : 0) || shown == revision ? revision : nil
        views.replaceSubrange(index..<min(index + 1, views.count), with: [view])
        awaitingReply = view.id
        return view.sent.encoded.with(revision: revision)
    }

    /// Sends what changed since the last call. If the store cannot be read now, the next call makes up for it.
    func publish() {
        defer { awaitingReply = nil }
        guard hasAudience, let (revision, summaries, outcomes) = try? store.read(look) else { return }
        let changes = outcomes.compactMap { index, outcome in views[index].advance(to: outcome) }
        for summary in summaries { send("store/didChange", summary) }
        if !changes.isEmpty { send("view/didChange", DidChange(revision: revision, views: changes)) }
        if !outcomes.isEmpty { shown = awaitingReply == nil ? revision : nil }
    }

    /// Only reads. Sending may have to wait for the client, and must not hold a snapshot meanwhile.
    private func look() throws -> (Int64, [ChangeSummary], [(Int, Result<Snapshot, RPCError>)]) {
        let revision = try store.revision()
        let stale = views.indices.filter { revision != shown && views[$0].id != awaitingReply }
        let outcomes = stale.map { index in
            (index, Result { try store.read { try views[index].query(views[index].params) } }.mapError(RPCError.init))
        }
        return (revision, try store.takeChanges(), outcomes)
    }

    private func send(_ method: String, _ params: some Encodable) {
        if let encoded = try? EncodedJSON(encoding: params) { notify(method, encoded) }
    }
}
