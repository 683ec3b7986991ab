import JSON

/// Which objects of an entity.
package struct ObjectFilter {
    package let entity: Entity
    let predicate: Predicate
    let variables: [String: JSON]

    package init(entity: Entity, predicate: String?, arguments: [JSON]?, variables: [String: JSON]?) throws {
        self.entity = entity
        let arguments = (arguments ?? []).map(\.withMeantNumbers)
        self.predicate = try PredicateParser.parse(predicate ?? "TRUEPREDICATE", arguments: arguments)
        self.variables = variables ?? [:]
    }
}
