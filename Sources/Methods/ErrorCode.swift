import Basics

/// The error codes that JSON-RPC and LSP define.
package enum ErrorCode: Int, CaseIterable, Sendable {
    case parseError = -32700
    case invalidRequest = -32600
    case methodNotFound = -32601
    case invalidParams = -32602
    case internalError = -32603
    case requestCancelled = -32800
}

extension Failure.Kind {
    /// Outlay's own error codes.
    package var code: Int {
        switch self {
        case .validation: 1001
        case .notFound: 1002
        case .conflict: 1003
        case .denied: 1004
        case .busy: 1005
        case .storage: 1006
        case .limit: 1007
        case .ambiguous: 1008
        }
    }
}
