import Basics
import System

extension Connection {
    /// Writes a compact copy of one snapshot of the database. `VACUUM INTO` alone would not sync it.
    package func copy(to path: String, overwrite: Bool) throws {
        // SQLite would replay these over the copy when it is next opened.
        if let stale = ["-wal", "-journal"].first(where: { FileIdentity(path: path + $0) != nil }) {
            throw Failure(
                .conflict, "\(path + stale) exists, so a database is open there or was not closed; choose another path")
        }
        try AtomicFile.create(at: path, overwrite: overwrite) { temporary, _ in
            _ = try execute("VACUUM INTO \(temporary)")
        }
    }
}
