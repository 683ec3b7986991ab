import Basics
import Expenses
import ObjectGraph
import SQLite

/// The expense repositories, on an object store. Each is an extension of this class.
package final class ExpenseStore {
    package let objects: ObjectStore
    private var cachedDirectory: (directory: Directory, transactionNumber: Int, revision: Int64?)?

    private var cachedKeys: (keys: [RecordID: Int64], transactionNumber: Int) = ([:], 0)

    /// `currency` is that of a new file's default account.
    package init(path: String, currency: Currency) throws {
        objects = try ObjectStore(path: path, definition: ExpenseModel.definition(currency: currency))
        try connection.execute(script: ["CREATE TEMP TABLE outlay_matches (key INTEGER PRIMARY KEY)"])
        try connection.define("has_text", argumentCount: 3) { arguments in
            let search = arguments.cached(at: 0) { TextSearch(for: $0.text) }
            return
                (search.isFound(in: arguments[1].utf8)
                || (!arguments[2].isNull && search.isFound(in: arguments[2].utf8))).sqlValue
        }
    }

    var connection: Connection { objects.connection }
    var editor: Editor { get throws { try objects.editor } }

    func entity(_ name: String) throws -> Entity {
        try objects.model.entity(name)
    }

    /// Kept until the log shows a change to it. One that was read after unsaved changes lasts only for their transaction.
    func directory() throws -> Directory {
        if let cached = cachedDirectory {
            if cached.transactionNumber == objects.transactionNumber { return cached.directory }
            if let revision = cached.revision,
                try !objects.hasChanges(to: [entity("Account"), entity("Category")], after: revision)
            {
                cachedDirectory = (cached.directory, objects.transactionNumber, objects.latestRevision)
                return cached.directory
            }
        }
        let directory = try Directory(loadingFrom: connection)
        cachedDirectory = (
            directory, objects.transactionNumber, try objects.isUnchanged() ? objects.latestRevision : nil
        )
        return directory
    }

    /// The key of an account or a category. Unlike the directory it is not loaded whole after each change, which would
    /// make an import that adds many categories quadratic.
    func cachedKey(of id: RecordID?, in name: String) throws -> SQLValue {
        guard let id else { return .null }
        if cachedKeys.transactionNumber != objects.transactionNumber { cachedKeys = ([:], objects.transactionNumber) }
        if let known = cachedKeys.keys[id] { return .integer(known) }
        let key = try key(of: id, in: name)
        cachedKeys.keys[id] = key
        return .integer(key)
    }

    func directoryDidChange() {
        cachedDirectory = nil
        cachedKeys.keys = [:]
    }

    func key(of id: RecordID, in name: String) throws -> Int64 {
        guard let found = try objects.workspace.find(id, among: entity(name)) else {
            throw Failure.notFound(name.lowercased(), id)
        }
        return found.key
    }

    /// The keys of records that must all exist, as an SQL list.
    func keys(of ids: [RecordID], in name: String) throws -> SQL {
        .list(try ids.map { try key(of: $0, in: name) })
    }

    /// Deletes at once, so that the rest of a batch sees the records gone.
    func delete(_ ids: [RecordID], in name: String, rules: [String: DeleteRule] = [:]) throws {
        try editor.delete(entity(name), keys: keys(of: ids, in: name), rules: rules)
        try editor.applyDeletes()
    }

    /// Updates the record whose key the query gives, or else inserts one. Returns its key.
    @discardableResult
    func upsert(_ name: String, id: RecordID? = nil, existing: SQL, _ values: Editor.Values) throws -> Int64 {
        guard let key = try connection.integer(existing) else { return try editor.insert(entity(name), id: id, values) }
        try editor.update(entity(name), keys: .list([key]), values)
        return key
    }

    /// The values that file a transaction under a category as a person's choice.
    func chosen(category: RecordID?) throws -> Editor.Values {
        [("category", try cachedKey(of: category, in: "Category")), ("automaticCategoryKey", SQLValue.null)]
    }

    func record(_ currency: Currency) throws {
        guard try directory().catalog.currencies[currency.code] == nil else { return }
        try connection.record(currency)
        // The log does not cover currencies, so it could not show this being rolled back.
        cachedDirectory = (try Directory(loadingFrom: connection), objects.transactionNumber, nil)
    }
}
