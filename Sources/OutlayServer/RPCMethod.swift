import Basics
import JSON
import JSONRPC
import Methods
import ObjectGraph

/// One entry of the method table.
package struct RPCMethod {
    /// A write whose params have been read.
    struct Write {
        /// False for an edit that stays in a context.
        let isSaved: Bool
        let run: () throws -> EncodedJSON
    }

    enum Body {
        /// Returns rows, and so can be kept open as a view.
        case query(Snapshot.Query)
        /// Runs on one snapshot.
        case read((JSON) throws -> EncodedJSON)
        /// Runs as one save, or as part of a batch.
        case write((JSON) throws -> Write)
        /// Manages its own transactions. Its result is given the revision.
        case action((JSON, Activity) throws -> EncodedJSON)
        /// About the connection, not the store.
        case control((JSON) throws -> EncodedJSON)
    }

    let signature: Signature
    let body: Body

    static func query<Params: Decodable, Row, Summary>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> QueryResult<Row, Summary>
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: QueryResult<Row, Summary>.self)
        return RPCMethod(signature: signature, body: .query { try Snapshot(run(signature.decode($0)), after: $1) })
    }

    static func read<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: Output.self)
        return RPCMethod(signature: signature, body: .read { try EncodedJSON(encoding: run(signature.decode($0))) })
    }

    static func write<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, isSaved: @escaping (Params) -> Bool = { _ in true },
        _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: Output.self)
        return RPCMethod(
            signature: signature,
            body: .write {
                let params: Params = try signature.decode($0)
                return Write(isSaved: isSaved(params)) { try EncodedJSON(encoding: run(params)) }
            })
    }

    static func action<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: Output.self)
        return RPCMethod(
            signature: signature,
            body: .action { params, _ in try EncodedJSON(encoding: run(signature.decode(params))) })
    }

    private struct Progress: Decodable {
        let workDoneToken: ProgressToken?
    }

    /// An action that reports progress.
    static func longAction<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params, Activity) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Joined<Params, Progress>.self, revisioned: Output.self)
        return RPCMethod(
            signature: signature,
            body: .action {
                try EncodedJSON(encoding: run((signature.decode($0) as Joined<Params, Progress>).first, $1))
            })
    }

    static func control<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, params: Params.self) { try Schema(of: Output.self) }
        return RPCMethod(signature: signature, body: .control { try EncodedJSON(encoding: run(signature.decode($0))) })
    }
}

extension Signature {
    fileprivate convenience init(
        _ name: String, _ summary: String, _ params: any Decodable.Type, revisioned result: any Decodable.Type
    ) {
        self.init(name, summary, params: params) { try Schema(of: result).adding(.init("revision", .integer)) }
    }
}

extension EncodedJSON {
    func with(revision: Int64) -> EncodedJSON {
        var result = self
        result.add("revision", EncodedJSON(JSON(revision)))
        return result
    }
}
