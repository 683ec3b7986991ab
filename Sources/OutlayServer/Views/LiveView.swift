import Basics
import JSON
import JSONRPC

/// An open query, and what its client was last told.
struct LiveView {
    enum Updates: String, Choice {
        case splices, snapshot
    }

    /// An entry of `view/didChange`.
    struct Change: Encodable {
        let viewId: String
        var splices = Patch<[Splice]>.absent
        var rows = Patch<[EncodedJSON]>.absent
        var summary = Patch<EncodedJSON>.absent
        var error = Patch<RPCError>.absent
    }

    let id: String
    let updates: Updates
    let query: (JSON) throws -> Snapshot
    let params: JSON
    private(set) var sent: Snapshot
    private(set) var sentError: RPCError?

    init(id: String, updates: Updates, query: @escaping (JSON) throws -> Snapshot, params: JSON) throws {
        self.id = id
        self.updates = updates
        self.query = query
        self.params = params
        sent = try query(params)
    }

    /// Takes the outcome of running the query again, and returns what the client must be told, if anything.
    mutating func advance(to outcome: Result<Snapshot, RPCError>) -> Change? {
        switch outcome {
        case .failure(let error):
            defer { sentError = error }
            return error == sentError ? nil : Change(viewId: id, error: .set(error))
        case .success(let fresh):
            guard sentError != nil || fresh.rows != sent.rows || fresh.summary != sent.summary else { return nil }
            var change = Change(viewId: id, summary: .set(fresh.summary))
            switch updates {
            case .splices: change.splices = .set(Splice.between(sent.rows, fresh.rows))
            case .snapshot: change.rows = .set(fresh.rows.map(\.json))
            }
            sent = fresh
            sentError = nil
            return change
        }
    }
}
