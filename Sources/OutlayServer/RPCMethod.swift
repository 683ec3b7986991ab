import Basics
import JSON
import JSONRPC
import ObjectGraph

/// One entry of the method table.
package struct RPCMethod {
    enum Body {
        /// Returns rows, and so can be kept open as a view.
        case query((JSON) throws -> Snapshot)
        /// Runs on one snapshot.
        case read((JSON) throws -> EncodedJSON)
        /// Runs as one save, or as part of a batch.
        case write((JSON) throws -> EncodedJSON)
        /// Manages its own transactions, if it needs any.
        case command((JSON, Activity) throws -> EncodedJSON)
    }

    let signature: Signature
    let body: Body

    static func query<Params: Decodable, Row, Summary>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> QueryResult<Row, Summary>
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: QueryResult<Row, Summary>.self)
        return RPCMethod(signature: signature, body: .query { try Snapshot(run(signature.decode($0))) })
    }

    static func read<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: Output.self)
        return RPCMethod(signature: signature, body: .read { try EncodedJSON(encoding: run(signature.decode($0))) })
    }

    static func write<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, Params.self, revisioned: Output.self)
        return RPCMethod(signature: signature, body: .write { try EncodedJSON(encoding: run(signature.decode($0))) })
    }

    static func command<Params: Decodable, Output: Codable>(
        _ name: String, _ summary: String, _ run: @escaping (Params, Activity) throws -> Output
    ) -> RPCMethod {
        let signature = Signature(name, summary, params: Params.self) { try Schema(of: Output.self) }
        return RPCMethod(
            signature: signature, body: .command { try EncodedJSON(encoding: run(signature.decode($0), $1)) })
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
