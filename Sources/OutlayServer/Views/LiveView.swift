import Basics
import JSON
import JSONRPC
import Methods
import ObjectGraph

/// An open query, and what its client was last told.
struct LiveView {
    /// Reads a query's params.
    typealias Prepare = (JSON) throws -> StoreMethod.Query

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
    let prepare: Prepare
    let query: StoreMethod.Query
    var sent: Snapshot
    var sentError: RPCError?
    /// The state of the store that the client has been shown.
    var shown: ObjectStore.State

    /// Takes the outcome of running the query again, and returns what the client must be told, if anything.
    mutating func advance(to outcome: Result<Snapshot, RPCError>, at state: ObjectStore.State) -> Change? {
        switch outcome {
        case .failure(let error):
            defer { sentError = error }
            // Trouble with the file may pass, so then the view stays due for another try.
            if ![.storage, .busy].contains(error.data.value?.kind.value) { shown = state }
            return error == sentError ? nil : Change(viewId: id, error: .set(error))
        case .success(let fresh):
            shown = state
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
