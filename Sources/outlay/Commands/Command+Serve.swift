import Foundation
import JSONRPC
import OutlayServer
import System

extension Command {
    static var serve: Command {
        Command(
            name: "serve", summary: "Speak JSON-RPC 2.0 on standard input and output.",
            options: Backend.options + [
                Option("stdio", help: "Accepted for editors that pass it."),
                Option("clientProcessId", "N", help: "Accepted for editors that pass it."),
            ], speaksProtocol: true
        ) { arguments in
            let backend = try Backend(arguments)
            if FileDescriptor.standardInput.isTerminal {
                Terminal.complain(
                    "waiting for JSON-RPC, one message per line; Ctrl-D ends it, and outlay --help tells more")
            }
            // Only the connection may write to the client, so anything else that prints goes to standard error.
            let output = FileDescriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3))
            dup2(STDERR_FILENO, STDOUT_FILENO)
            let connection = RPCConnection(input: .standardInput, output: output, earlyMethods: Server.earlyMethods)
            let session = backend.session { connection.outbox.notify($0, $1) }
            return try connection.run(Server(session, connection: connection))
        }
    }
}
