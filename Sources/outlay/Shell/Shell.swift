import Basics
import JSON
import Methods
import OutlayServer

/// What a subcommand works with: the server's own methods, called in this process.
final class Shell {
    /// A method's result, both as its type and as the JSON that `--json` prints.
    struct Reply<Value: Decodable> {
        let value: Value
        let json: JSON

        init(_ json: JSON) throws {
            self.json = json
            value = try json.decode()
        }
    }

    /// The member that every write's result has.
    struct Saved: Decodable {
        let stepId: RecordID?
    }

    static let options = Backend.options + [Option("json", help: "Print the method's own result.")]

    let arguments: Arguments
    let session: Session
    let wording: Wording

    init(_ arguments: Arguments, backend: Backend, wording: Wording, notify: @escaping Session.Notify = { _, _ in }) {
        self.arguments = arguments
        self.wording = wording
        session = backend.session(notify: notify)
    }

    /// Whether to ask questions: a person is there to answer, and no program is reading the output.
    var isInteractive: Bool { Terminal.isInteractive && !arguments.has("json") }

    func call<Value>(
        _ method: String, _ params: some Encodable, for result: Value.Type, activity: Activity = Activity()
    ) throws -> Reply<Value> {
        try Reply(JSON(parsing: session.call(method, params: JSON(encoding: params), activity: activity).bytes))
    }

    func value<Value: Decodable>(_ method: String, _ params: some Encodable = Empty()) throws -> Value {
        try call(method, params, for: Value.self).value
    }

    /// Prints a result as JSON if that was asked for, else as `render` has it.
    func show<Value>(_ reply: Reply<Value>, _ render: (Value) throws -> [String]) throws {
        try arguments.has("json") ? Terminal.print(json: reply.json) : Terminal.print(render(reply.value))
    }

    func show<Value: Decodable>(_ method: String, _ params: some Encodable, _ render: (Value) throws -> [String]) throws
    {
        try show(call(method, params, for: Value.self), render)
    }

    /// Runs a write, and says what it did in the words of the history. `render` gives any further lines.
    func write<Value: Decodable>(
        _ method: String, _ params: some Encodable, _ render: (Value) throws -> [String] = { (_: Empty) in [] }
    ) throws {
        let reply = try call(method, params, for: Value.self)
        try show(reply) { try [summary(ofStep: reply.json.decode(Saved.self).stepId)] + render($0) }
    }

    private func summary(ofStep id: RecordID?) throws -> String {
        guard let id else { return "Nothing changed." }
        // Other processes may have saved since.
        let recent: StepList = try value("history/list", HistoryService.Listing(limit: 20))
        return (recent.rows.first { $0.id == id }?.summary ?? "Saved").withoutControlCharacters + "."
    }
}

typealias StepList = QueryResult<StepView, CountSummary>

/// The params of `store/batch`.
struct Batch: Encodable {
    struct Operation: Encodable {
        let method: String
        let params: JSON
    }

    var summary: String?
    private(set) var operations: [Operation] = []

    mutating func add(_ method: String, _ params: some Encodable) throws {
        operations.append(Operation(method: method, params: try JSON(encoding: params)))
    }
}

extension JSON {
    init(encoding value: some Encodable) throws {
        self = try JSON(parsing: EncodedJSON(encoding: value).bytes)
    }
}
