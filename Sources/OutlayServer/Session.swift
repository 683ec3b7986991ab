import Basics
import JSON
import JSONRPC
import Methods
import ObjectGraph
import System

/// A method of a store.
package typealias StoreMethod = Method<Reader, Writer>

/// One client's use of one store: its method table, its open views and its place in LSP's lifecycle.
package final class Session {
    package static let version = "0.1.0"

    package typealias Notify = (_ method: String, _ params: EncodedJSON) -> Void

    package let store: ObjectStore
    let views: LiveViews
    private(set) var methods: [StoreMethod] = []
    private var methodsByName: [String: StoreMethod] = [:]
    var isShutDown = false
    package internal(set) var exitStatus: Int32?

    package init(store: ObjectStore, methods domain: [StoreMethod], notify: @escaping Notify) {
        self.store = store
        views = LiveViews(store: store, notify: notify)
        methods =
            lifecycleMethods + viewMethods + [batchMethod] + UpkeepService(store: store).methods
            + HistoryService(store: store).methods + domain
        methodsByName = Dictionary(methods.map { ($0.signature.name, $0) }) { first, _ in first }
    }

    func method(named name: String) throws -> StoreMethod {
        guard let method = methodsByName[name] else {
            let hint = name.suggestion(among: methodsByName.keys)
            throw RPCError(.methodNotFound, "there is no method \(name.quoted)\(hint)")
        }
        return method
    }

    /// Runs a method. Whatever it returns or throws, open views have been brought up to date first.
    package func call(_ name: String, params: JSON, activity: Activity = Activity()) throws -> EncodedJSON {
        guard !isShutDown || name == "exit" else {
            throw RPCError(.invalidRequest, "the server has been shut down; only exit is left")
        }
        let method = try method(named: name)
        // These two are how a client gets away from a slow view, so they must not wait for one.
        defer { if !isShutDown, name != "view/close", name != EarlyCall.cancelMethod { views.publish() } }
        let start = ContinuousClock.now
        let outcome = Result { try store.perform(activity) { try run(method, params: params) } }
        // Only a request that ran long can have left much memory behind.
        if start.duration(to: .now) > .milliseconds(50) { Memory.release() }
        Log.trace(.rpc, "\(name) \(Session.describe(outcome)) (\(start.elapsedText))")
        let result = try outcome.get()
        return method.signature.kind == .control ? result : result.with(revision: store.latestRevision)
    }

    private static func describe(_ outcome: Result<EncodedJSON, any Error>) -> String {
        switch outcome {
        case .success(let result): "gave \(result.bytes.count) bytes"
        case .failure(let error): "failed with \(RPCError(error).logDescription)"
        }
    }

    private func run(_ method: StoreMethod, params: JSON) throws -> EncodedJSON {
        switch method.body {
        case .query(let prepare):
            let query = try prepare(params)
            return try store.read { try Snapshot(query($0), after: nil).encoded }
        case .read(let read):
            return try store.read { try read(params, $0) }
        case .write(let prepare):
            return try run(prepare(params), of: method)
        case .plannedWrite(let plan):
            return try run(store.read { try plan(params, $0) }, of: method)
        case .action(let run), .control(let run):
            return try run(params)
        }
    }

    private func run(_ write: StoreMethod.Write, of method: StoreMethod) throws -> EncodedJSON {
        switch write {
        case .unsaved(let run):
            return try store.read(run)
        case .save(let save):
            let label = method.signature.name + (save.subject.map { " \($0.quoted)" } ?? "")
            return try store.save(label: label, isDryRun: save.isDryRun, save.run)
        }
    }

    /// Tells the client what other processes have saved.
    package func publishChanges() {
        views.publish()
    }

    /// Call it once the replies so far are on their way. Views that they opened may then be sent changes, and upkeep
    /// keeps no one waiting.
    package func repliesWereSent() {
        views.repliesWereSent()
        store.maintain()
    }

}

extension EncodedJSON {
    func with(revision: Int64) -> EncodedJSON {
        var result = self
        result.add("revision", EncodedJSON(JSON(revision)))
        return result
    }
}
