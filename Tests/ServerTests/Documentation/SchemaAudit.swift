import Testing

/// Holds exchanges against one `rpc.discover` document, and remembers which methods it has seen.
final class SchemaAudit {
    private let checker: SchemaChecker
    private let methods: [String: JSON]
    private var succeeded: Set<String> = []

    init(_ document: JSON) {
        checker = SchemaChecker(document: document, refusesUndeclaredMembers: true)
        methods = Dictionary(document["methods"].elements.map { ($0["name"].string ?? "", $0) }) { first, _ in first }
    }

    var methodsWithResults: [String] { methods.filter { $0.value["result"] != .absent }.keys.sorted() }

    var unchecked: [String] { methodsWithResults.filter { !succeeded.contains($0) } }

    /// Returns the result, which is absent if the call failed.
    @discardableResult
    func call(_ method: String, _ params: JSON = [:], on server: Server) throws -> JSON {
        let reply = try server.reply(to: server.send(method, params))
        check(.request(method, params), reply)
        return reply["result"]
    }

    func replay(_ session: ExampleSession) throws {
        let file = try StoreFile()
        let server = try Server(file, session.options)
        var matcher = ExampleMatcher()
        var requests: [JSON: JSON] = [:]
        for step in session.steps {
            switch step.action {
            case .runSQL:
                try file.execute(step.text)
            case .send:
                let text = matcher.fillingInNames(step.text)
                // Some examples show what becomes of broken JSON.
                for request in (try? JSON(parsing: text))?.batchParts ?? [] { requests[request["id"]] = request }
                try server.write(text)
            case .receive:
                let message = try nextMessage(from: server)
                // This learns the ids that later steps use. ProtocolPageTests reports the differences.
                _ = try matcher.differences(shown: JSON(parsing: step.text), actual: message)
                checkNotification(message)
                for reply in message.batchParts where reply["method"] == .absent {
                    check(requests[reply["id"]] ?? .absent, reply)
                }
            }
        }
    }

    private func checkNotification(_ message: JSON) {
        guard message["method"] != .absent else { return }
        let described = checker.document["x-notifications"].elements.first { $0["name"] == message["method"] }
        #expect(paramFaults(in: message["params"], of: described ?? .absent) == [], "\(message)")
    }

    private func check(_ request: JSON, _ reply: JSON) {
        let name = request["method"].string ?? ""
        let method = methods[name] ?? .absent
        var faults: [String]
        if reply["error"] == .absent {
            succeeded.insert(name)
            // A view's rows and summary are its query's, so the view methods leave their members open.
            var checker = checker
            checker.refusesUndeclaredMembers = !name.hasPrefix("view/")
            faults = checker.faults(in: reply["result"], against: method["result"]["schema"], at: "result")
            faults += paramFaults(in: request["params"], of: method)
        } else {
            faults = checker.faults(in: reply["error"], against: ["$ref": "#/components/schemas/Error"], at: "error")
            let codes = method["errors"].elements.map { checker.resolved($0)["code"] }
            if method != .absent, !codes.contains(reply["error"]["code"]) { faults.append("the code is not listed") }
        }
        #expect(faults == [], "\(request)")
    }

    private func paramFaults(in params: JSON, of method: JSON) -> [String] {
        let declared = method["params"].elements
        var schema: JSON = ["required": JSON.array(declared.filter { $0["required"] == true }).each("name")]
        for param in declared { schema["properties"][param["name"].string ?? ""] = param["schema"] }
        // An editor sends `initialize` members of its own, which the server passes over.
        schema["additionalProperties"] = method["name"] == "initialize" ? [:] : false
        return checker.faults(in: .object(params.members), against: schema, at: "params")
    }

    private func nextMessage(from server: Server) throws -> JSON {
        let deadline = ContinuousClock.now + ChildProcess.patience
        while true {
            if let message = try server.framing.takeMessage(from: &server.process.output) { return message }
            try server.process.read(until: deadline)
        }
    }
}

extension JSON {
    fileprivate var batchParts: [JSON] { elements.isEmpty ? [self] : elements }
}
