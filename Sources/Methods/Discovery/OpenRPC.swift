import Basics
import JSON

/// The OpenRPC document that `rpc.discover` returns.
package struct OpenRPC {
    /// Every error's name and code.
    private static let errors: [(name: String, code: Int)] =
        Failure.Kind.allCases.map { ($0.text, $0.code) } + ErrorCode.allCases.map { ("\($0)", $0.rawValue) }

    private var schemas = JSONSchemaWriter(referencePrefix: "#/components/schemas/", commonMembers: CommonMembers.all)

    private init() {}

    /// `notifications` are those that the server sends, and `error` is the type of an error object.
    package static func document(
        title: String, version: String, methods: [Signature], notifications: [Signature], error: any Decodable.Type
    ) throws -> JSON {
        var writer = OpenRPC()
        let methods = try methods.map { try writer.describe(method: $0) }
        let notifications = try notifications.map { try writer.describe($0, paramsAs: .output) }
        _ = try writer.schemas.write(Schema(documenting: error), for: .output)
        return [
            "openrpc": "1.3.2",
            "info": ["title": .string(title), "version": .string(version)],
            "methods": .array(methods),
            "x-notifications": .array(notifications),
            "components": [
                "errors": .object(errors.map { .init($0.name, ["code": JSON($0.code), "message": .string($0.name)]) }),
                "schemas": .object(writer.schemas.definitions.sorted { $0.key < $1.key }.map(JSON.Member.init)),
            ],
        ]
    }

    private mutating func describe(method: Signature) throws -> JSON {
        var description = try describe(method, paramsAs: .input)
        if method.kind == .query { description = description.merging(["x-query": true]) }
        guard let result = try method.resultSchema() else { return description }
        let title: JSON = ["title": .string(OpenRPC.typeName(of: method) + "Result")]
        return description.merging([
            "result": ["name": "result", "schema": title.merging(try schemas.write(result, for: .output))],
            "errors": .array(OpenRPC.errors.map { ["$ref": .string("#/components/errors/\($0.name)")] }),
        ])
    }

    private mutating func describe(_ signature: Signature, paramsAs usage: JSONSchemaWriter.Usage) throws -> JSON {
        let params = try Schema(documenting: signature.paramsType).properties
        // OpenRPC wants the required ones first.
        let ordered = params.filter { $0.isRequired(in: usage) } + params.filter { !$0.isRequired(in: usage) }
        let descriptors: [JSON] = try ordered.map { param in
            [
                "name": .string(param.name), "description": .string(schemas.description(of: param) ?? ""),
                "required": .bool(param.isRequired(in: usage)), "schema": try schemas.write(param, for: usage),
            ]
        }
        return [
            "name": .string(signature.name), "summary": .string(signature.summary), "paramStructure": "by-name",
            "params": .array(descriptors),
        ]
    }

    /// `transaction/updateWhere` as `TransactionUpdateWhere`.
    private static func typeName(of method: Signature) -> String {
        method.name.split { !$0.isLetter }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }
}
