import Foundation
import JSONRPC
import System

// A closed pipe and a file at its size limit must fail the write, not end the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
Memory.configure()

do {
    try Logging.start()
    exit(try Invocation(Array(CommandLine.arguments.dropFirst())).run())
} catch let error as UsageError {
    Terminal.complain(error.message)
    exit(2)
} catch let error as CommandError {
    Terminal.complain(error.message)
    for line in error.details { Terminal.status("  \(line)\n") }
    exit(1)
} catch let error as SystemError where error.code == EPIPE {
    exit(0)
} catch let error as SystemError {
    Terminal.complain("cannot write the output: \(error)")
    exit(1)
} catch {
    Terminal.complain(RPCError(error).message)
    exit(1)
}
