import Foundation

/// A database path in a folder of its own, for tests that restart the server or write from outside it.
final class StoreFile: Sendable {
    static let name = "store.sqlite"

    let folder: TemporaryFolder

    var path: String { folder[Self.name] }

    init() throws {
        folder = try TemporaryFolder()
    }

    /// Closing the file drops this process's SQLite locks on it, so call this with no connection open.
    func bytes() throws -> Data {
        try folder.read(Self.name)
    }

    func connect() throws -> SQLConnection {
        try SQLConnection(path: path)
    }

    func execute(_ sql: String) throws {
        try connect().execute(sql)
    }

    func rows(_ sql: String) throws -> JSON {
        try connect().rows(sql)
    }

    /// Uses the `sqlite3` shell where it is installed, and the library where it is not.
    func executeInShell(_ sql: String) throws {
        guard let shell = ChildProcess.find("sqlite3") else { return try execute(sql) }
        let arguments = ["-bail", "-init", "/dev/null", "-cmd", ".timeout 30000", path, sql]
        let outcome = try ChildProcess(shell, arguments).finish()
        guard outcome.status == 0 else { throw Failure("sqlite3 refused \(sql): \(outcome.errorText)") }
    }

    /// Runs `body` while another program holds the write lock.
    func whileLocked<Value>(_ body: () throws -> Value) throws -> Value {
        let connection = try connect()
        try connection.execute("BEGIN IMMEDIATE")
        let value = try body()
        try connection.execute("ROLLBACK")
        return value
    }
}
