/// A predicate that must hold for every saved object of an entity.
package struct PredicateValidation: Codable, Sendable {
    package var predicate: String
    /// What to tell the user when it does not.
    package var message: String
}
