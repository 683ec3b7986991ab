import Basics
import Foundation
import JSONRPC
import OutlayServer

/// `outlay [serve]`: JSON-RPC on standard input and output.
enum ServeCommand {
    static let options: [Option] =
        Backend.options + [
            Option("stdio", help: "Accepted for editors that pass it."),
            Option("version", help: "Print the version."),
            Option("help", help: "Print this help."),
        ]

    static var help: String {
        let width = options.map(\.usage.count).max() ?? 0
        return """
            Outlay, a language server for money. It speaks JSON-RPC 2.0 on standard input and output.

            Usage: outlay [serve] [OPTIONS]

            \(options.map { "  \($0.usage.padding(toLength: width, withPad: " ", startingAt: 0))  \($0.help)" }.joined(separator: "\n"))

            Try:  echo '{"jsonrpc":"2.0","id":1,"method":"transaction/list"}' | outlay --demo
            """
    }

    static func run(_ arguments: Arguments) throws -> Int32 {
        let backend = try Backend(arguments)
        if FileDescriptor.standardInput.isTerminal {
            complain("waiting for JSON-RPC, one message per line; Ctrl-D ends it, and outlay --help tells more")
        }
        // Only the connection may write to the client, so anything else that prints goes to standard error.
        let output = FileDescriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3))
        dup2(STDERR_FILENO, STDOUT_FILENO)
        let connection = RPCConnection(input: .standardInput, output: output)
        return try connection.run(Server(store: backend.store, methods: backend.methods, connection: connection))
    }
}
