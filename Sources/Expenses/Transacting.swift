import BankFiles

/// Runs work in the store's transactions, for services that choose between reading and saving.
package protocol Transacting {
    func read<Value>(_ body: () throws -> Value) throws -> Value
    /// One save and one step of the history.
    func save<Value>(_ label: String, _ body: () throws -> Value) throws -> Value
}
