import Basics
import JSON
import SQLite

/// What a store holds: a model, and whatever its owner keeps beside it.
package struct StoreDefinition {
    private static let storeTable: SQL = """
        CREATE TABLE outlay_store (
          contents TEXT NOT NULL,
          model TEXT, -- as JSON, if it came from a file
          generation INTEGER NOT NULL DEFAULT 0, -- how many migrations there have been
          is_saving INTEGER NOT NULL DEFAULT 0 -- 1 only inside Outlay's own transactions
        ) STRICT
        """

    package let model: Model
    /// Tells the files of one owner from those of another, so that no one's upgrades run on another's file.
    let contents: String
    package var format = FileFormat()
    package var extraSchema: () -> [SQL] = { [] }
    /// For each table of the extra schema, the model's tables that it follows from. The log does not cover it, so
    /// without an entry a view that reads it runs again after every save.
    package var derivedTables: [String: [String]] = [:]
    /// What `store/check` should say of the extra schema.
    package var extraProblems: (Reader) throws -> [Problem] = { _ in [] }
    package var lock: (any RecordLock)?
    /// Fills a new file.
    package var seed: (Editor) throws -> Void = { _ in }
    var storedModel: StoredModel?

    package init(model: Model, contents: String) {
        self.model = model
        self.contents = contents
    }

    /// The statements that make a new file for a model: this one, or the one that a file was last used with.
    func schema(for model: Model) -> [SQL] {
        [StoreDefinition.storeTable, ChangeLog.definition] + History<Writer>.definitions + model.tableDefinitions
            + model.supportDefinitions + extraSchema()
    }
}
