import JSON
import ObjectGraph

/// One entry of `select` as a client writes it: `"author.name"`, or `{"key": "books", "select": ["title"]}`.
struct SelectEntry: Decodable, SchemaProviding {
    private struct Nested: Decodable {
        let key: String
        let select: [SelectEntry]?
        let sort: [SortKey]?
        let limit: Int?
    }

    /// The entries inside a nested one have the same shape, which is checked as they are decoded.
    static var schema: Schema {
        let sort = (try? Schema(of: [SortKey].self)) ?? .any
        let nested = Schema.object([
            .init("key", .string(nil)), .init("select", .array(.any), .optional), .init("sort", sort, .optional),
            .init("limit", .integer, .optional),
        ])
        return .anyOf([.string(nil), nested])
    }

    static var sample: SelectEntry { SelectEntry(selected: Selected(key: "")) }

    let selected: Selected
}

extension SelectEntry {
    init(from decoder: any Decoder) throws {
        let value = try JSON(from: decoder)
        if let path = value.string {
            selected = Selected(key: path)
            return
        }
        try SelectEntry.schema.check(value, at: "select")
        let nested = try Nested(from: decoder)
        selected = Selected(
            nested: nested.key, select: nested.select?.map(\.selected), sort: nested.sort ?? [], limit: nested.limit)
    }
}
