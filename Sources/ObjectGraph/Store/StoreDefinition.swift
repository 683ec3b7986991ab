import Basics
import JSON
import SQLite

/// What a store holds: a model, and whatever its owner keeps beside it.
package struct StoreDefinition {

    package let model: Model
    /// Tells the files of one owner from those of another.
    let contents: String
    package var extraSchema: () -> [SQL] = { [] }
    /// What `store/check` should say of the extra schema.
    package var extraProblems: (Connection) throws -> [Problem] = { _ in [] }
    /// Fills a new file.
    package var seed: (Editor) throws -> Void = { _ in }
    var storedModel: StoredModel?
    var format = FileFormat()

    package init(model: Model, contents: String) {
        self.model = model
        self.contents = contents
    }

    /// Makes the connection's file ready to serve, or refuses it unchanged.
    func prepare(_ connection: Connection, file: StoreFile?) throws {

        try connection.execute(
            script: ["PRAGMA synchronous = FULL", "PRAGMA cache_size = -10000"] + Editor.scratchDefinitions
                + Overlay.scratchDefinitions
                + Reversal.scratchDefinitions)
        if try FileFormat.version(of: connection) == 0 { try create(in: connection) }
        try format.checkReadable(connection)
        let found = try connection.texts("SELECT contents FROM outlay_store").first
        guard found == contents else {
            throw Failure(
                .storage,
                found == StoredModel.contents
                    ? "it was made with --model, and needs it" : "it holds \(found ?? "nothing"), not a \(contents)")
        }
        func backUp(as suffix: String) throws {
            // A second connection still sees the file as it was.
            guard let path = file?.path else { return }
            try Connection(path: path).copy(to: "\(path).backup-\(suffix)", overwrite: true)
        }
        try format.upgrade(connection) { try backUp(as: "format-\($0)") }
        try storedModel?.adopt(connection) { try backUp(as: "\($0)") }
        try useWriteAheadLog(connection)
    }

    /// Runs before the switch to a write-ahead log, so the file's own header always says whose it is.
    private func create(in connection: Connection) throws {
        try connection.transaction("BEGIN IMMEDIATE") {
            // Another process may have got here first.
            guard try FileFormat.version(of: connection) == 0 else { return }
            guard try !connection.exists("SELECT 1 FROM main.sqlite_schema") else {
                throw Failure(.storage, "it has tables but no format version")
            }
            let own: [SQL] = [
                "PRAGMA application_id = \(literal: Int(StoreFile.applicationID))",
                "PRAGMA user_version = \(literal: format.version)",
                """
                CREATE TABLE outlay_store (
                  contents TEXT NOT NULL,
                  model TEXT, -- as JSON, if it came from a file
                  generation INTEGER NOT NULL DEFAULT 0, -- how many migrations there have been
                  is_saving INTEGER NOT NULL DEFAULT 0 -- 1 only inside Outlay's own transactions
                ) STRICT
                """,
                "INSERT INTO outlay_store (contents, model, is_saving) VALUES (\(literal: contents), \(literal: (storedModel?.text).sqlValue), 1)",
                ChangeLog.definition,
            ]
            try connection.execute(
                script: own + History<Writer>.definitions + model.tableDefinitions + model.supportDefinitions
                    + extraSchema())
            let editor = Editor(workspace: Workspace(connection: connection, model: model))
            try seed(editor)
            try editor.settle()
            try connection.execute("UPDATE outlay_store SET is_saving = 0")
        }
    }

    /// The switch does not wait for other connections, so it is tried until they let it through.
    private func useWriteAheadLog(_ connection: Connection) throws {
        let deadline = ContinuousClock.now + connection.busyTimeout
        while true {
            do {
                return try connection.execute(script: [
                    "PRAGMA main.journal_mode = WAL", "PRAGMA main.journal_size_limit = \(literal: 8 << 20)",
                ])
            } catch let error as SQLiteError where error.isBusy && .now < deadline {
                Connection.pause()
            }
        }
    }
}
