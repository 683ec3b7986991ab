import Testing

/// Calls to a server that runs a model, made on the store or in one context.
struct GraphClient {
    let server: Server
    private let model: ModelFile
    private(set) var contextID: JSON = .absent

    init(_ entities: [JSON], file: StoreFile? = nil, _ options: [String] = []) throws {
        try self.init(model: ModelFile(entities), file: file, options)
    }

    init(model: ModelFile, file: StoreFile? = nil, _ options: [String] = []) throws {
        self.model = model
        server = try Server(file, ["--model", model.path] + options)
    }

    @discardableResult
    func call(_ method: String, _ params: JSON = [:]) throws -> JSON {
        try server.call(method, scoped(params))
    }

    func stop() throws {
        #expect(try server.process.finish().status == 0)
    }

    // MARK: Writes

    /// Returns the id.
    @discardableResult
    func create(_ entity: String, _ values: JSON = [:]) throws -> JSON {
        try call("object/create", ["entity": .string(entity), "values": values])["object"]["id"]
    }

    /// Returns the id.
    @discardableResult
    func add(_ entity: String, _ name: String, _ values: JSON = [:]) throws -> JSON {
        try create(entity, values.merging(["name": .string(name)]))
    }

    func set(_ id: JSON, _ values: JSON) throws {
        try call("object/update", ["id": id, "values": values])
    }

    /// Returns the count, cascades included.
    @discardableResult
    func delete(_ ids: JSON...) throws -> JSON {
        try call("object/delete", ["ids": .array(ids)])["deleted"]
    }

    func batch(_ operations: [JSON]) throws {
        try server.call("store/batch", ["operations": .array(operations)])
    }

    // MARK: Reads

    func values(_ id: JSON, select: JSON = .absent) throws -> JSON {
        try call("object/get", ["id": id, "select": select])["object"]["values"]
    }

    func value(_ id: JSON, _ keyPath: String) throws -> JSON {
        try values(id, select: [.string(keyPath)])[keyPath]
    }

    func fetch(_ entity: String, _ params: JSON = [:]) throws -> JSON {
        try call("object/fetch", params.merging(["entity": .string(entity)]))
    }

    func names(_ entity: String, _ params: JSON = [:]) throws -> JSON {
        try fetch(entity, params)["rows"].each("values").each("name")
    }

    func names(_ entity: String, where predicate: String, _ arguments: JSON = .absent) throws -> JSON {
        try names(entity, ["predicate": .string(predicate), "arguments": arguments])
    }

    func watch(_ entity: String, _ params: JSON = [:]) throws -> LiveView {
        try server.openView("object/fetch", scoped(params).merging(["entity": .string(entity)]))
    }

    // MARK: Contexts

    /// Opens a child of this context, or a root context.
    func open(_ id: String, policy: JSON = .absent) throws -> GraphClient {
        try server.call("context/open", ["contextId": .string(id), "parentId": contextID, "mergePolicy": policy])
        var child = self
        child.contextID = .string(id)
        return child
    }

    /// Returns `merged`.
    @discardableResult
    func save() throws -> JSON {
        try call("context/save")["merged"]
    }

    func hasChanges() throws -> JSON {
        try call("context/status")["hasChanges"]
    }

    // MARK: Refusals

    @discardableResult
    func expectError(
        _ code: RPCError.Code, _ method: String, _ params: JSON = [:], sourceLocation: SourceLocation = #_sourceLocation
    ) throws -> RPCError {
        try server.expectError(code, method, scoped(params), sourceLocation: sourceLocation)
    }

    func expectInvalid(
        _ field: String, creating entity: String, _ values: JSON, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let params: JSON = ["entity": .string(entity), "values": values]
        try server.expectInvalid(field, "object/create", scoped(params), sourceLocation: sourceLocation)
    }

    private func scoped(_ params: JSON) -> JSON {
        params.merging(["contextId": contextID])
    }
}

extension JSON {
    /// A well-formed id for an object that a test must refer to before it exists.
    static func objectID(_ number: Int) -> JSON {
        .string("abcdef00-0000-4000-8000-\(100_000_000_000 + number)")
    }

    static func creation(_ entity: String, id: JSON = .absent, _ values: JSON = [:]) -> JSON {
        .operation("object/create", ["entity": .string(entity), "id": id, "values": values])
    }

    static func change(_ id: JSON, _ values: JSON) -> JSON {
        .operation("object/update", ["id": id, "values": values])
    }
}
