import Basics
import JSON
import Methods

extension Session {
    private struct OpenParams: Decodable, Documented {
        let viewId: String
        let query: String
        let params: Unexamined?
        let updates: Unchecked<LiveView.Updates>?

        static var documentation: Documentation {
            Documentation([
                "viewId": "Any string that no open view has.", "query": "The name of a method marked x-query.",
                "params": "That method's params.", "updates": "How changes are sent; as splices by default.",
            ])
        }
    }

    private struct UpdateParams: Decodable, Documented {
        let viewId: String
        let params: Unexamined

        static var documentation: Documentation {
            Documentation(["viewId": "The view.", "params": "Its query's params, in place of the old ones."])
        }
    }

    private struct CloseParams: Decodable, Documented {
        let viewId: String

        static var documentation: Documentation { Documentation(["viewId": "The view."]) }
    }

    /// Any query's result, already encoded.
    private struct ViewResult: Codable, SchemaProviding {
        static let schema = Schema.object([
            .init(
                "rows",
                .array(.named(anyRow, .object([.init("id", .string(nil), description: "No other row has it.")])))),
            .init("summary", .object([])),
            .init("revision", .integer),
        ])
        private static let anyRow = Documentation("Row", "A row of any query, with that query's other members.", [:])
        static let sample = ViewResult(json: .null)

        let json: EncodedJSON

        func encode(to encoder: any Encoder) throws {
            try json.encode(to: encoder)
        }
    }

    var viewMethods: [StoreMethod] {
        [
            .control("view/open", "Runs a query and keeps it live.") { [unowned self] (params: OpenParams) in
                var problems = Problems()
                let updates = try problems.read("updates", params.updates) ?? .splices
                let prepare = try problems.gather { try query(named: params.query) }
                guard let prepare, problems.isEmpty else { throw problems.failure }
                let definition = LiveView.Definition(
                    id: params.viewId, name: params.query, updates: updates, prepare: prepare)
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
        if let method = try? method(named: name), case .query(let prepare) = method.body {
            return { [unowned self] params in
                try checkFiles(in: params, of: method)
                return try prepare(params)
            }
        }
        let queries = methods.map(\.signature).filter { $0.kind == .query }.map(\.name)
        throw Failure.invalid("query", "must be one of \(queries.joined(separator: ", ")), not \(name.quoted)")
    }
}
