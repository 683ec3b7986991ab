import JSON
import JSONRPC
import Methods

extension Session {
    private struct InitializeResult: Codable {
        struct ServerInfo: Codable {
            var name = "outlay"
            var version = Session.version
        }

        var capabilities = Empty()
        var serverInfo = ServerInfo()
        var protocolVersion = 1
    }

    private struct CancelParams: Decodable {
        let id: JSON
    }

    var lifecycleMethods: [StoreMethod] {
        [
            ignoringParams("initialize", "Optional. Turns on store/didChange.", result: InitializeResult.self) {
                try $0.views.reportStoreChanges()
                return InitializeResult()
            },
            notification("initialized", "Accepted for LSP clients. Does nothing.", params: Empty.self) { _ in },
            ignoringParams("shutdown", "Refuses every later request but exit.", result: Empty?.self) {
                $0.isShutDown = true
                return nil
            },
            notification("exit", "Ends the process: with status 0 after shutdown, else 1.", params: Empty.self) {
                $0.exitStatus = $0.isShutDown ? 0 : 1
            },
            // The connection acts on a cancel as it reads it, long before its turn comes here.
            notification("$/cancelRequest", "Stops a waiting or running request.", params: CancelParams.self) { _ in },
            .control("rpc.discover", "The OpenRPC document of every method.") { [unowned self] (_: Empty) in
                try OpenRPC.document(
                    title: "Outlay", version: Session.version, methods: methods.map(\.signature), error: RPCError.self)
            },
        ]
    }

    private func notification(
        _ name: String, _ summary: String, params: any Decodable.Type, _ run: @escaping (Session) -> Void
    ) -> StoreMethod {
        StoreMethod(
            signature: Signature(name, summary, .control, params: params, result: nil),
            body: .control { [unowned self] _ in
                run(self)
                return EncodedJSON([:])
            })
    }

    private func ignoringParams<Output: Codable>(
        _ name: String, _ summary: String, result: Output.Type, _ run: @escaping (Session) throws -> Output
    ) -> StoreMethod {
        StoreMethod(
            signature: Signature(name, summary, .control, params: Empty.self, result: result),
            body: .control { [unowned self] _ in try EncodedJSON(encoding: run(self)) })
    }
}
