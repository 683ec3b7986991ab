import Basics
import JSON
import Methods

/// Which objects of an entity.
package struct ObjectFilter {
    let entity: Entity
    let predicate: Predicate
    let variables: [String: JSON]

    init(entity: Entity, predicate: String?, arguments: [JSON]?, variables: [String: JSON]?) throws {
        self.entity = entity
        self.predicate = try PredicateParser.parse(predicate ?? "TRUEPREDICATE", arguments: arguments ?? [])
        self.variables = variables ?? [:]
    }
}

/// One entry of `select`: a key path, or a key path with how to give the objects at its end.
package struct Selected: Decodable, SchemaProviding {
    private struct Nested: Decodable {
        let key: String
        let select: [Selected]?
        let sort: [SortKey]?
        let limit: Int?
    }

    /// The entries inside a nested one have the same shape, which is checked as they are decoded.
    package static var schema: Schema {
        let sort = (try? Schema(of: [SortKey].self)) ?? .any
        let nested = Schema.object([
            .init("key", .string(nil)), .init("select", .array(.any), .optional), .init("sort", sort, .optional),
            .init("limit", .integer, .optional),
        ])
        return .anyOf([.string(nil), nested])
    }

    package static var sample: Selected { Selected(key: "") }

    let key: String
    private(set) var isNested = false
    private(set) var select: [Selected]?
    private(set) var sort: [SortKey] = []
    private(set) var limit: Int?

    init(key: String) {
        self.key = key
    }

    package init(from decoder: any Decoder) throws {
        let value = try JSON(from: decoder)
        if let path = value.string {
            self.init(key: path)
            return
        }
        try Selected.schema.check(value, at: "select")
        let nested = try Nested(from: decoder)
        self.init(key: nested.key)
        (isNested, select, sort, limit) = (true, nested.select, nested.sort ?? [], nested.limit)
    }
}

/// An object as a client sees it.
package struct ObjectValue: QueryRow {
    package let id: RecordID
    package let entity: String
    package let values: EncodedJSON

    package var rowID: String { id.text }
}

package struct FetchSummary: Codable {
    package struct Section: Codable {
        let name: JSON
        let count: Int
    }

    let count: Int
    let sections: Patch<[Section]>
}
