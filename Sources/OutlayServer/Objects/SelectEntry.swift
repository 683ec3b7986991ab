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
        let sort = (try? Schema(documenting: [SortKey].self)) ?? .any
        let nested = Schema.object([
            .init("key", .string(nil), description: "A key path that leads to objects."),
            .init("select", .array(.any), .optional, description: "What to give of each, as in the outer select."),
            .init("sort", sort, .optional, description: "Their order."),
            .init("limit", .integer, .optional, description: "The most to give for each outer object."),
        ])
        return .anyOf([
            .string(nil), .named(Documentation("NestedSelect", "Related objects, with their values.", [:]), nested),
        ])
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
