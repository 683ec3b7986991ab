extension Connection {
    /// Runs `body` between `begin` and a commit, and rolls back if either throws. `body` may roll back itself.
    package func transaction<Value>(_ begin: SQL, _ body: () throws -> Value) throws -> Value {
        let watched = activity
        defer { activity = watched }
        do {
            try execute(begin)
            let value = try body()
            if activity?.isCancelled == true { throw CancellationError() }
            // From here on a cancel is too late.
            activity = nil
            if isInTransaction { try execute("COMMIT") }
            return value
        } catch {
            activity = nil
            if isInTransaction { _ = try? execute("ROLLBACK") }
            throw watched?.isCancelled == true && (error as? SQLiteError)?.isBusy == true ? CancellationError() : error
        }
    }
}
