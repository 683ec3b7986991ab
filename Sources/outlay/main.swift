import Basics
import Foundation
import JSONRPC
import OutlayServer

func complain(_ message: String) {
    try? FileDescriptor.standardError.write(Array("outlay: \(message.withoutControlCharacters)\n".utf8))
}

func run(_ words: [String]) throws -> Int32 {
    let arguments = try Arguments(words, options: ServeCommand.options)
    if let extra = arguments.positional.dropFirst(arguments.positional.first == "serve" ? 1 : 0).first {
        throw UsageError("unknown command \(extra.quoted)")
    }
    guard arguments.has("help") || arguments.has("version") else { return try ServeCommand.run(arguments) }
    print(arguments.has("help") ? ServeCommand.help : "outlay \(Session.version)")
    return 0
}

// A closed pipe and a file at its size limit must fail the write, not end the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
    exit(try run(Array(CommandLine.arguments.dropFirst())))
} catch let error as UsageError {
    complain("\(error.message); see outlay --help")
    exit(2)
} catch {
    complain(RPCError(error).message)
    exit(1)
}
