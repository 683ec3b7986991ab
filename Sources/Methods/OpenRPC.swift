import Basics
import JSON

/// The OpenRPC document that `rpc.discover` returns.
package enum OpenRPC {
    package static func document(title: String, version: String, methods: [Signature], error: any Decodable.Type) throws
        -> JSON
    {
        let errors =
            Failure.Kind.allCases.map { ($0.text, $0.code) } + ErrorCode.allCases.map { ("\($0)", $0.rawValue) }
        let references = errors.map { name, _ -> JSON in ["$ref": .string("#/components/errors/\(name)")] }
        return [
            "openrpc": "1.3.2",
            "info": ["title": .string(title), "version": .string(version)],
            "methods": .array(try methods.map { try describe($0, errors: references) }),
            "components": [
                "errors": .object(errors.map { .init($0, ["code": JSON($1), "message": .string($0)]) }),
                "schemas": ["Error": try Schema(of: error).jsonSchema(for: .output)],
            ],
        ]
    }

    private static func describe(_ method: Signature, errors: [JSON]) throws -> JSON {
        let params = try method.paramsSchema().properties
        // OpenRPC wants the required ones first.
        let ordered = params.filter { $0.isRequired(in: .input) } + params.filter { !$0.isRequired(in: .input) }
        let description: JSON = [
            "name": .string(method.name),
            "summary": .string(method.summary),
            "paramStructure": "by-name",
            "params": .array(
                ordered.map {
                    [
                        "name": .string($0.name), "required": .bool($0.isRequired(in: .input)),
                        "schema": $0.jsonSchema(for: .input),
                    ]
                }),
        ]
        guard let result = try method.resultSchema(), let members = description.members else { return description }
        let reply: JSON = ["name": "result", "schema": result.jsonSchema(for: .output)]
        return .object(members + [.init("result", reply), .init("errors", .array(errors))])
    }
}
