import Basics
import Foundation
import System

/// Sets up the log from `OUTLAY_LOG` and `OUTLAY_LOG_FILE`.
enum Logging {
    static func start() throws {
        let environment = ProcessInfo.processInfo.environment
        let names = (environment["OUTLAY_LOG"] ?? "").split(separator: ",").compactMap(\.trimmed.nilIfEmpty)
        let topics = try names.map { name in try Problems.check("OUTLAY_LOG") { try Log.Topic(parsing: name) } }
        let file = try environment["OUTLAY_LOG_FILE"]?.nilIfEmpty.map(appending) ?? .standardError
        // Several processes may share one log.
        let process = "outlay[\(getpid())] "
        // A log that cannot be written must not fail the work that it describes.
        Log.start(topics: Set(topics)) { try? file.write(Array((process + $0).utf8)) }
    }

    private static func appending(to path: String) throws -> FileDescriptor {
        let file = FileDescriptor(open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600))
        guard file.number >= 0 else {
            throw Failure(.storage, "cannot write OUTLAY_LOG_FILE \(path): \(SystemError())")
        }
        return file
    }
}
