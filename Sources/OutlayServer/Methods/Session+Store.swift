import Basics
import JSON
import JSONRPC
import ObjectGraph

extension Session {
    private struct BatchParams: Decodable {
        struct Operation: Decodable {
            let method: String
            let params: Unexamined?
        }

        let operations: [Operation]

    }

    private struct BatchResult: Codable {
        let results: [EncodedJSON]

    }

    var storeMethods: [RPCMethod] {
        let history = History(store: store)
        return [
            .longAction("store/batch", "Runs writes as one save: all or nothing.") { [unowned self] in try batch($0, $1)
            },
            .action("store/backup", "Writes a whole copy of the store.", store.backUp),
            .action("store/check", "Looks for damage and broken rules.", store.check),
            .read("store/info", "The file's path and versions.", store.info),
            .query("history/list", "The steps that can be undone and redone, newest first.", history.list),
            .action("history/undo", "Takes back the latest step, or a chosen one.", history.undo),
            .action("history/redo", "Makes an undone step again.", history.redo),
        ]
    }

    private func batch(_ params: BatchParams, _ activity: Activity) throws -> BatchResult {
        let operations = params.operations
        guard operations.count <= RPCConnection.maximumBatchSize else {
            throw Failure.pastLimit("operations", "may hold at most \(RPCConnection.maximumBatchSize) calls")
        }
        let results = try store.save("store/batch") {
            let editor = try store.editor
            let results = try operations.enumerated().map { index, operation in
                try activity.advance(to: index, of: operations.count)
                editor.operation = index
                do {
                    guard case .write(let prepare) = try method(named: operation.method).body else {
                        throw Failure.invalid("method", "must be a record write, which \(operation.method) is not")
                    }
                    let write = try prepare(operation.params?.json ?? .null)
                    guard write.isSaved else {
                        throw Failure.invalid(
                            "params", "must not have contextId or dryRun in a batch, which is one save")
                    }
                    return try store.save(operation.method, write.run)
                } catch {
                    throw RPCError(error).at(index: index)
                }
            }
            do {
                try editor.settle()
            } catch let failure as Failure {
                throw RPCError(failure).at(index: try editor.culprit(of: failure))
            }
            return results
        }
        return BatchResult(
            results: results.map { $0.with(revision: store.latestRevision) })
    }
}
