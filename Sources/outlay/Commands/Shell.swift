import Basics
import JSON
import OutlayServer

/// What a subcommand works with: the server's own methods, called in this process.
final class Shell {
    static let options = Backend.options + [Option("json", help: "Print the method's own result.")]

    let arguments: Arguments
    let session: Session

    init(_ arguments: Arguments, notify: @escaping Session.Notify = { _, _ in }) throws {
        self.arguments = arguments
        session = try Backend(arguments).session(notify: notify)
    }

    func call(_ method: String, _ params: JSON = [:], activity: Activity = Activity()) throws -> JSON {
        defer { session.repliesWereSent() }
        return try JSON(parsing: session.call(method, params: params, activity: activity).bytes)
    }

    /// Prints a result as JSON if that was asked for, else as `render` has it.
    func show(_ result: JSON, _ render: (JSON) -> [String]) throws {
        try arguments.has("json") ? Terminal.print(json: result) : Terminal.print(render(result))
    }
}

extension Command {
    /// A command that succeeds unless it throws.
    static func shell(
        _ name: String, _ operands: [String] = [], summary: String, options: [Option] = [],
        run: @escaping (Shell) throws -> Void
    ) -> Command {
        Command(name: name, operands: operands, summary: summary, options: options + Shell.options) {
            try run(Shell($0))
            return 0
        }
    }
}
