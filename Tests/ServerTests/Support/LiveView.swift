import Testing

/// What a front end would show for an open view: its first result, with every push applied.
final class LiveView {
    let id: String
    let query: String
    private(set) var params: JSON
    private(set) var rows: JSON
    private(set) var summary: JSON
    private(set) var revision: JSON
    /// Set while the latest push is a failed refresh.
    private(set) var error: RPCError?
    /// This view's entries in `view/didChange`, oldest first.
    private(set) var pushes: [JSON] = []

    init(id: String, query: String, params: JSON, result: JSON) {
        self.id = id
        self.query = query
        self.params = params
        (rows, summary, revision) = (result["rows"], result["summary"], result["revision"])
    }

    func reset(params: JSON, result: JSON) {
        self.params = params
        (rows, summary, revision) = (result["rows"], result["summary"], result["revision"])
        error = nil
    }

    func apply(_ entry: JSON, revision: JSON) throws {
        pushes.append(entry)
        self.revision = revision
        error = entry["error"] == .absent ? nil : try RPCError(entry["error"])
        guard error == nil else { return }
        var changed = entry["rows"] == .absent ? rows.elements : entry["rows"].elements
        for splice in entry["splices"].elements {
            guard let index = splice["index"].integer, let remove = splice["remove"].integer,
                case .array(let inserted) = splice["rows"], index >= 0, remove >= 0, index + remove <= changed.count
            else { throw Failure("\(splice) does not fit \(changed.count) rows") }
            changed.replaceSubrange(index..<(index + remove), with: inserted)
        }
        rows = .array(changed)
        summary = entry["summary"]
    }

    /// How many rows the latest push carried.
    var rowsInLastPush: Int {
        (pushes.last ?? .absent)["splices"].elements.reduce(0) { $0 + $1["rows"].elements.count }
    }

    func shows(_ result: JSON) -> Bool {
        error == nil && rows == result["rows"] && summary == result["summary"]
    }
}

extension Server {
    /// Expects the mirror to equal the same query run afresh.
    func expectCurrent(_ view: LiveView, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let fresh = try call(view.query, view.params)
        let comment: Comment = "\(view.query) \(view.params)"
        #expect(view.error == nil, comment, sourceLocation: sourceLocation)
        #expect(view.rows == fresh["rows"], comment, sourceLocation: sourceLocation)
        #expect(view.summary == fresh["summary"], comment, sourceLocation: sourceLocation)
    }
}

extension Server {
    /// Requires each mirror to equal what another process on the file answers, be it rows or `notFound`. With
    /// `unasked`, this server is sent nothing, and so has to notice the changes by itself.
    func requireCurrent(_ views: [LiveView], asking other: Server, unasked: Bool, _ context: @autoclosure () -> String)
        throws
    {
        // Any method brings the views up to date before it is answered.
        if !unasked { try call("store/info") }
        let requests = try views.map { try other.send($0.query, $0.params) }
        for (view, request) in zip(views, requests) {
            let fresh = try other.reply(to: request)
            let isCurrent = {
                fresh.errorCode == .notFound ? view.error?.code == .notFound : view.shows(fresh["result"])
            }
            // On a timeout the check below fails, and says more than the timeout would.
            if unasked { try? waitUntil(isCurrent) }
            guard !isCurrent() else { continue }
            let shown = view.error?.description ?? "\(view.rows) \(view.summary)"
            throw Failure("\(context())\n\(view.query) \(view.params) shows\n\(shown)\nand not\n\(fresh)")
        }
    }
}
