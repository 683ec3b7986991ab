import Basics
import JSON
import JSONRPC
import Methods
import ObjectGraph

extension Session {
    private struct BatchParams: Decodable {
        struct Operation: Decodable {
            let method: String
            let params: Unexamined?
        }

        let operations: [Operation]
        let workDoneToken: ProgressToken?
    }

    private struct BatchResult: Codable {
        let results: [EncodedJSON]
    }

    var batchMethod: StoreMethod {
        .action("store/batch", "Runs writes as one save: all or nothing.") { [unowned self] in try batch($0) }
    }

    /// Runs a write as part of a save that is in progress.
    package func perform(_ name: String, params: JSON, with writer: Writer) throws -> EncodedJSON {
        guard case .write(let prepare) = try method(named: name).body else {
            throw Failure.invalid("method", "must be a record write, which \(name) is not")
        }
        guard case .save(let save) = try prepare(params), !save.isDryRun else {
            throw Failure.invalid("params", "must not have contextId or dryRun in a batch, which is one save")
        }
        return try Failure.translatingErrors { try save.run(writer) }
    }

    private func batch(_ params: BatchParams) throws -> BatchResult {
        let operations = params.operations
        guard operations.count <= RPCConnection.maximumBatchSize else {
            throw Failure.pastLimit("operations", "may hold at most \(RPCConnection.maximumBatchSize) calls")
        }
        let results = try store.save(label: "store/batch") { writer in
            let results = try operations.enumerated().map { index, operation in
                try writer.activity.advance(to: index, of: operations.count)
                try writer.editor.beginOperation(index)
                do {
                    return try perform(operation.method, params: operation.params?.json ?? .null, with: writer)
                } catch {
                    throw RPCError(error).at(index: index)
                }
            }
            do {
                try writer.editor.settle()
            } catch let failure as Failure {
                throw RPCError(failure).at(index: try writer.editor.culprit(of: failure))
            }
            return results
        }
        return BatchResult(results: results.map { $0.with(revision: store.latestRevision) })
    }
}
