extension Connection {
    /// Runs `body` inside a transaction, so that its changes alone are taken back if it throws.
    package func savepoint<Value>(_ body: () throws -> Value) throws -> Value {
        try execute("SAVEPOINT part")
        defer { _ = try? execute("RELEASE part") }
        do {
            return try body()
        } catch {
            _ = try? execute("ROLLBACK TO part")
            throw error
        }
    }

    /// Runs `body` between `begin` and a commit, and rolls back if either throws. `body` may roll back itself.
    package func transaction<Value>(_ begin: SQL, _ body: () throws -> Value) throws -> Value {
        let watched = activity
        defer { activity = watched }
        do {
            try execute(begin)
            let value = try body()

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
