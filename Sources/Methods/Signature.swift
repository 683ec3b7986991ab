import JSON

/// The name and types of a method. Dispatch, the check for unknown members and the OpenRPC document all read it.
package final class Signature {
    package let name: String
    package let summary: String
    private let paramsType: any Decodable.Type
    private let describeResult: () throws -> Schema?
    private var knownParams: Schema?

    package init(_ name: String, _ summary: String, params: any Decodable.Type, result: @escaping () throws -> Schema?)
    {
        self.name = name
        self.summary = summary
        paramsType = params
        describeResult = result
    }

    /// Worked out at first use, so that starting costs nothing for methods that are never called.
    package func paramsSchema() throws -> Schema {
        let schema = try knownParams ?? Schema(of: paramsType)
        knownParams = schema
        return schema
    }

    /// Nil for a notification.
    package func resultSchema() throws -> Schema? {
        try describeResult()
    }

    package func decode<Params: Decodable>(_ params: JSON) throws -> Params {
        guard let members = params == .null ? [] : params.members else {
            throw ShapeError("params must be an object that gives each by name, not \(params.typeName)")
        }
        try paramsSchema().check(.object(members))
        return try JSON.object(members).decode()
    }
}
