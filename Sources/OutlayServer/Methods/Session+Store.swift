import Basics
import JSON
import JSONRPC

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
        let revision: Int64
    }

    var storeMethods: [RPCMethod] {
        [
            .command("store/batch", "Runs writes as one save: all or nothing.") { [unowned self] in try batch($0, $1) }
        ]
    }

    private func batch(_ params: BatchParams, _ activity: Activity) throws -> BatchResult {
        let operations = params.operations
        guard operations.count <= RPCConnection.maximumBatchSize else {
            throw Failure.pastLimit("operations", "may hold at most \(RPCConnection.maximumBatchSize) calls")
        }
        let results = try store.save {
            try operations.enumerated().map { index, operation in
                try activity.advance(to: index, of: operations.count)
                do {
                    guard case .write(let run) = try method(named: operation.method).body else {
                        throw Failure.invalid("method", "must be a record write, which \(operation.method) is not")
                    }
                    return try store.save {
                        let result = try run(operation.params?.json ?? .null)
                        try store.editor.settle()
                        return result
                    }
                } catch {
                    throw RPCError(error).at(index: index)
                }
            }
        }
        return BatchResult(
            results: results.map { $0.with(revision: store.savedRevision) }, revision: store.savedRevision)
    }
}
