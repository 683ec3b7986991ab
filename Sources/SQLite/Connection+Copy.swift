import Basics

extension Connection {
    /// Writes a compact copy of one snapshot of the database. `VACUUM INTO` alone would not sync it.
    package func copy(to path: String, overwrite: Bool) throws {
        try AtomicFile.create(at: path, overwrite: overwrite) { temporary, _ in
            _ = try execute("VACUUM INTO \(temporary)")
        }
    }
}
