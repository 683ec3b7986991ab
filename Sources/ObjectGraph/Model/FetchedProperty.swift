import JSON

/// A list of objects that a predicate finds, read like a to-many relationship but never stored.
package struct FetchedProperty: Codable, Sendable {
    package var name: String
    package var destination: String
    package var predicate: String?
    package var sort: [SortKey]?
    package var userInfo: [String: JSON]?

    package init(
        name: String, destination: String, predicate: String?, sort: [SortKey]? = nil, userInfo: [String: JSON]?
    ) {
        self.name = name
        self.destination = destination
        self.predicate = predicate
        self.sort = sort
        self.userInfo = userInfo
    }
}
