import Basics
import JSON
import JSONRPC
import ObjectGraph
import System

/// One client's use of one store: its method table, its open views and its place in LSP's lifecycle.
package final class Session {
    package static let version = "0.1.0"

    package typealias Notify = (_ method: String, _ params: EncodedJSON) -> Void

    let store: ObjectStore
    let views: LiveViews
    private(set) var methods: [RPCMethod] = []
    private var methodsByName: [String: RPCMethod] = [:]
    var isShutDown = false
    package internal(set) var exitStatus: Int32?

    package init(store: ObjectStore, methods domain: [RPCMethod], notify: @escaping Notify) {
        self.store = store
        views = LiveViews(store: store, notify: notify)
        methods = lifecycleMethods + viewMethods + storeMethods + domain
        methodsByName = Dictionary(methods.map { ($0.signature.name, $0) }) { first, _ in first }
    }

    func method(named name: String) throws -> RPCMethod {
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
        let body = try method(named: name).body
        defer { if !isShutDown { views.publish() } }
        switch body {
        case .query(let run):
            return try read(activity) { try run(params, nil).encoded }
        case .read(let run):
            return try read(activity) { try run(params) }
        case .write(let prepare):
            let write = try prepare(params)
            return try act(activity) {
                try write.isSaved ? store.save(Session.label(name, params), write.run) : write.run()
            }
        case .action(let run):
            defer { Memory.release() }
            return try act(activity) { try run(params, activity) }
        case .control(let run):
            return try store.perform(activity) { try run(params) }
        }
    }

    /// What a write is called in the history: its method, and the title or name that it gave.
    private static func label(_ method: String, _ params: JSON) -> String {
        method + ((params["title"] ?? params["name"] ?? params["entity"])?.string.map { " \($0.trimmed.quoted)" } ?? "")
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

    private func read(_ activity: Activity, _ body: () throws -> EncodedJSON) throws -> EncodedJSON {
        try act(activity) { try store.read(body) }
    }

    private func act(_ activity: Activity, _ body: () throws -> EncodedJSON) throws -> EncodedJSON {
        try store.perform(activity, body).with(revision: store.latestRevision)
    }
}
