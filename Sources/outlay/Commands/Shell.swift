import Basics
import JSON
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

    static let options = Backend.options + [Option("json", help: "Print the method's own result.")]

    let arguments: Arguments
    let session: Session

    init(_ arguments: Arguments, notify: @escaping Session.Notify = { _, _ in }) throws {
        self.arguments = arguments
        session = try Backend(arguments).session(notify: notify)
    }

    func call<Value>(
        _ method: String, _ params: some Encodable, for result: Value.Type, activity: Activity = Activity()
    )
        throws -> Reply<Value>
    {
        try Reply(JSON(parsing: session.call(method, params: JSON(encoding: params), activity: activity).bytes))
    }

    /// Prints a result as JSON if that was asked for, else as `render` has it.
    func show<Value>(_ reply: Reply<Value>, _ render: (Value) -> [String]) throws {
        try arguments.has("json") ? Terminal.print(json: reply.json) : Terminal.print(render(reply.value))
    }
}

extension JSON {
    init(encoding value: some Encodable) throws {
        self = try JSON(parsing: EncodedJSON(encoding: value).bytes)
    }
}

extension Command {
    /// A command that succeeds unless it throws.
    static func shell(
        _ name: String, _ operands: [String] = [], summary: String, options: [Option] = [],
        run: @escaping (Shell) throws -> Void
    ) -> Command {
        Command(name: name, operands: operands, summary: summary, options: options + Shell.options) {
            let shell = try Shell($0)
            try run(shell)
            shell.session.repliesWereSent()
            return 0
        }
    }
}
