import Basics
import JSON
import Methods

extension Session {
    private struct OpenParams: Decodable {
        let viewId: String
        let query: String
        let params: Unexamined?
        let updates: Unchecked<LiveView.Updates>?
    }

    private struct UpdateParams: Decodable {
        let viewId: String
        let params: Unexamined
    }

    private struct CloseParams: Decodable {
        let viewId: String
    }

    /// Any query's result, already encoded.
    private struct ViewResult: Codable, SchemaProviding {
        static let schema = Schema.object([
            .init("rows", .array(.object([.init("id", .string(nil))]))), .init("summary", .object([])),
            .init("revision", .integer),
        ])
        static let sample = ViewResult(json: .null)

        let json: EncodedJSON

        func encode(to encoder: any Encoder) throws {
            try json.encode(to: encoder)
        }
    }

    var viewMethods: [StoreMethod] {
        [
            .control("view/open", "Runs a query and keeps it live.") { [unowned self] (params: OpenParams) in
                let updates = try params.updates?.value(of: "updates") ?? .splices
                let definition = LiveView.Definition(
                    id: params.viewId, name: params.query, updates: updates, prepare: try query(named: params.query))
                return ViewResult(json: try views.open(definition, params: params.params?.json ?? .null))
            },
            .control("view/update", "Replaces an open view's params.") { [unowned self] (params: UpdateParams) in
                ViewResult(json: try views.update(params.viewId, params: params.params.json))
            },
            .control("view/close", "Closes a view.") { [unowned self] (params: CloseParams) in
                try views.close(params.viewId)
                return Empty()
            },
        ]
    }

    private func query(named name: String) throws -> (JSON) throws -> StoreMethod.Query {
        if case .query(let run) = try? method(named: name).body { return run }
        let queries = methods.filter { if case .query = $0.body { true } else { false } }.map(\.signature.name)
        throw Failure.invalid("query", "must be one of \(queries.joined(separator: ", ")), not \(name.quoted)")
    }
}
