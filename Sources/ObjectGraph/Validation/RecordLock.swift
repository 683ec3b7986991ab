import SQLite

/// Keeps some of a store's records from changing. A constraint sees only what a record has become; a lock also sees
/// what it was, in the log's old rows. It is asked about every save, an undo too, whoever's SQL made it.
package protocol RecordLock {
    /// Throws if it forbids one of the changes that these revisions of the log stand for.
    func check(_ revisions: ClosedRange<Int64>, in reader: Reader) throws
    /// Why one of these rows is locked and how to free it, for a refused undo to add. Nil if none has been locked
    /// after this revision.
    func explanation(for keys: SQL, of table: String, lockedAfter revision: Int64, in reader: Reader) throws -> String?
}
