import Testing

/// Expects `value` to have these members, whatever else it has.
func expect(_ value: JSON, has members: JSON, sourceLocation: SourceLocation = #_sourceLocation) {
    #expect(value.members(like: members) == members, sourceLocation: sourceLocation)
}

/// Both sides are typed here, because `#expect` is slow to type-check nested literals.
func expect(_ value: JSON, is expected: JSON, sourceLocation: SourceLocation = #_sourceLocation) {
    #expect(value == expected, sourceLocation: sourceLocation)
}

extension Server {
    @discardableResult
    func expectError(
        _ code: RPCError.Code, _ method: String, _ params: JSON = .absent,
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> RPCError {
        let error = try refusal(method, params)
        #expect(error.code == code, "\(method) \(params) gave \(error)", sourceLocation: sourceLocation)
        return error
    }

    /// Expects a validation error on that field alone. A nested field may be named with its path.
    func expectInvalid(
        _ field: String, _ method: String, _ params: JSON, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let error = try expectError(.validation, method, params, sourceLocation: sourceLocation)
        let names = Set(error.fields.compactMap { $0.split(separator: ".").last.map(String.init) })
        #expect(names == [field], "\(method) \(params) gave \(error)", sourceLocation: sourceLocation)
    }
}

extension JSON {
    /// Whether both are integers and this is the larger.
    func isAfter(_ earlier: JSON) -> Bool {
        guard let later = integer, let earlier = earlier.integer else { return false }
        return later > earlier
    }
}
