import Testing

struct AwkwardNameTests {
    @Test(arguments: ["Order", "Transaction", "sqlite_master", "Größe"])
    func anyEntityNameWorks(entity: String) throws {
        let links: [JSON] = [.toMany("references", entity, inverse: "table"), .toMany("table", entity)]
        let graph = try GraphClient([.named(entity, links, ["unique": [["name"]]])])
        let first = try graph.add(entity, "First")
        try graph.add(entity, "Second", ["references": [first]])
        expect(try graph.names(entity, where: "ANY table.name == 'Second'"), is: ["First"])
    }

    @Test func anyAttributeNameWorks() throws {
        let keys = [
            "select", "group", "index", "id", "rowid", "oid", "uuid", "pk", "entity", "version", "_id", "größe",
        ]
        let graph = try GraphClient([.entity("Thing", keys.map { .attribute($0, "string", ["indexed": true]) })])
        var values: JSON = [:]
        for key in keys { values[key] = .string("my \(key)") }
        let id = try graph.create("Thing", values)
        try graph.create("Thing")
        expect(try graph.values(id), is: values)
        for key in keys {
            let sort: JSON = [["key": .string(key)]]
            let params: JSON = ["predicate": "%K == %@", "arguments": [.string(key), values[key]], "sort": sort]
            expect(try graph.fetch("Thing", params)["rows"].each("id"), is: [id])
        }
    }

    @Test func namesThatDifferOnlyInCaseStayApart() throws {
        let graph = try GraphClient([.named("Item", [.attribute("Name")]), .named("ITEM")])
        let id = try graph.add("Item", "lower", ["Name": "upper"])
        expect(try graph.values(id), is: ["name": "lower", "Name": "upper"])
        expect(try graph.names("ITEM"), is: [])
    }
}
