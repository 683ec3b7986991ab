/// An error object from the server.
struct RPCError: Error, Equatable, CustomStringConvertible {
    /// The names of the positive codes are their `data.kind`.
    enum Code: Int {
        case parseError = -32700
        case invalidRequest = -32600
        case methodNotFound = -32601
        case invalidParams = -32602
        case internalError = -32603
        case cancelled = -32800
        case validation = 1001
        case notFound = 1002
        case conflict = 1003
        case denied = 1004
        case busy = 1005
        case storage = 1006
        case limit = 1007
        case ambiguous = 1008
    }

    let code: Code
    let message: String
    let data: JSON

    /// Checks what all errors have in common, so that no test has to.
    init(_ error: JSON) throws {
        guard let code = error["code"].integer.flatMap(Code.init), let message = error["message"].string,
            !message.isEmpty
        else { throw Failure("Not an error object: \(error)") }
        self.code = code
        self.message = message
        data = error["data"]
        if code.rawValue > 0, data["kind"].string != "\(code)" { throw Failure("Wrong data.kind: \(error)") }
        if code == .validation {
            let reasons = data["problems"].elements.map { $0["reason"].string ?? "" }
            if reasons.isEmpty || reasons.contains("") { throw Failure("No reason given: \(error)") }
        }
    }

    /// The fields that a validation error names, sorted.
    var fields: [String] {
        data["problems"].elements.compactMap { $0["field"].string }.sorted()
    }

    var description: String { "\(code): \(message) \(data)" }
}

extension JSON {
    /// The code of a whole reply, or nil if it succeeded.
    var errorCode: RPCError.Code? {
        self["error"]["code"].integer.flatMap(RPCError.Code.init)
    }
}
