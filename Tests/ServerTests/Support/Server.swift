/// A running `outlay`, seen from a front end. It reads only while a test waits for something, and mirrors open views
/// from whatever it reads.
final class Server {
    let process: ChildProcess
    let framing: Framing

    private var notifications: [JSON] = []
    private var replies: [JSON] = []
    private var views: [String: LiveView] = [:]
    private var lastNumber = 0
    /// Held so that the folder outlives the process.
    private let file: StoreFile?

    /// Serves `file`, or a throwaway store.
    convenience init(
        _ file: StoreFile? = nil, _ options: [String] = [], environment: [String: String] = [:],
        framing: Framing = .lines, wiring: Wiring = .pipes
    ) throws {
        let arguments = ["--db", file?.path ?? ":memory:"] + options
        try self.init(arguments: arguments, environment: environment, framing: framing, wiring: wiring, file: file)
        // Plain SQL needs the tables, and an answer shows that they exist.
        if file != nil { try sync() }
    }

    init(
        arguments: [String], environment: [String: String] = [:], framing: Framing = .lines, wiring: Wiring = .pipes,
        file: StoreFile? = nil
    ) throws {
        process = try ChildProcess(Outlay.binary, arguments, environment: environment, wiring: wiring)
        self.framing = framing
        self.file = file
    }

    // MARK: Calls

    /// The result, or a thrown `RPCError`.
    @discardableResult
    func call(_ method: String, _ params: JSON = .absent) throws -> JSON {
        try result(of: send(method, params))
    }

    /// The error of a call that must fail.
    func refusal(_ method: String, _ params: JSON = .absent) throws -> RPCError {
        let reply = try reply(to: send(method, params))
        guard reply["result"] == .absent else { throw Failure("\(method) accepted \(params): \(reply)") }
        return try RPCError(reply["error"])
    }

    /// Sends a request without waiting, and returns its id.
    func send(_ method: String, _ params: JSON = .absent) throws -> JSON {
        let id = JSON.integer(nextNumber())
        try write(JSON.request(method, params, id: id).text)
        return id
    }

    func notify(_ method: String, _ params: JSON = .absent) throws {
        try write(JSON.request(method, params).text)
    }

    func reply(to id: JSON) throws -> JSON {
        try waitUntil { replies.contains { $0["id"] == id } }
        return replies.remove(at: replies.firstIndex { $0["id"] == id } ?? 0)
    }

    @discardableResult
    func result(of id: JSON) throws -> JSON {
        let reply = try reply(to: id)
        guard reply["error"] == .absent else { throw try RPCError(reply["error"]) }
        return reply["result"]
    }

    /// Returns once everything sent so far has been answered, whatever the model.
    func sync() throws {
        _ = try refusal("no/such/method")
    }

    // MARK: Raw messages

    /// Frames and sends any text.
    func write(_ body: String) throws {
        try process.write(framing.frame(Array(body.utf8)))
    }

    /// The oldest reply, or array of replies, that nothing has claimed.
    func nextReply() throws -> JSON {
        try waitUntil { !replies.isEmpty }
        return replies.removeFirst()
    }

    func exchange(_ body: String) throws -> JSON {
        try write(body)
        return try nextReply()
    }

    // MARK: Pushes

    func openView(_ query: String, _ params: JSON = [:], updates: JSON = .absent) throws -> LiveView {
        let id = "view-\(nextNumber())"
        let request: JSON = ["viewId": .string(id), "query": .string(query), "params": params, "updates": updates]
        let view = LiveView(id: id, query: query, params: params, result: try call("view/open", request))
        views[id] = view
        return view
    }

    func update(_ view: LiveView, _ params: JSON) throws {
        view.reset(params: params, result: try call("view/update", ["viewId": .string(view.id), "params": params]))
    }

    /// Removes and returns the params of the notifications read so far. It reads nothing more, so after a call it
    /// shows what was sent before the reply.
    @discardableResult
    func takeNotifications(_ method: String) -> [JSON] {
        defer { notifications.removeAll { $0["method"].string == method } }
        return notifications.filter { $0["method"].string == method }.map { $0["params"] }
    }

    /// Removes and returns the params of the oldest such notification, waiting for one if need be.
    func nextNotification(_ method: String) throws -> JSON {
        try waitUntil { notifications.contains { $0["method"].string == method } }
        return notifications.remove(at: notifications.firstIndex { $0["method"].string == method } ?? 0)["params"]
    }

    /// Reads one message at a time, and sends nothing, until `condition` holds.
    func waitUntil(_ condition: () -> Bool) throws {
        let deadline = ContinuousClock.now + ChildProcess.patience
        while !condition() {
            if let message = try framing.takeMessage(from: &process.output) {
                try receive(message)
            } else {
                try process.read(until: deadline)
            }
        }
    }

    private func receive(_ message: JSON) throws {
        for part in message.elements.isEmpty ? [message] : message.elements where part["jsonrpc"] != "2.0" {
            throw Failure("Not JSON-RPC 2.0: \(message)")
        }
        guard message["method"] != .absent else { return replies.append(message) }
        notifications.append(message)
        guard message["method"] == "view/didChange" else { return }
        for entry in message["params"]["views"].elements {
            try views[entry["viewId"].string ?? ""]?.apply(entry, revision: message["params"]["revision"])
        }
    }

    private func nextNumber() -> Int {
        lastNumber += 1
        return lastNumber
    }
}
