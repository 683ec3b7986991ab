import Testing

struct UniqueTests {
    private let graph: GraphClient

    init() throws {
        let seat: [JSON] = [.attribute("price", "decimal"), .toOne("hall", "Hall", inverse: "seats")]
        graph = try GraphClient([
            .named("Hall", [.toMany("seats", "Seat")], ["unique": [["name"]]]),
            .entity("Annex", [], ["parent": "Hall"]),
            .named("Seat", seat, ["unique": [["hall", "name"], ["price"]]]),
        ])
    }

    private func expectClash(_ entity: JSON, _ values: JSON, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let params: JSON = ["entity": entity, "values": values]
        try graph.expectError(.conflict, "object/create", params, sourceLocation: sourceLocation)
    }

    @Test func caseCountsAndNullsDoNot() throws {
        for name: JSON in ["East", "east", .null, .null] { try graph.create("Hall", ["name": name]) }
        try expectClash("Hall", ["name": "East"])
        expect(try graph.names("Hall"), is: ["East", "east", .null, .null])
    }

    @Test func aConstraintSpansSubentities() throws {
        try graph.add("Hall", "East")
        try expectClash("Annex", ["name": "East"])
    }

    @Test func aCompoundConstraintMayHoldARelationship() throws {
        let east = try graph.add("Hall", "East")
        try graph.add("Seat", "A1", ["hall": east])
        let loose = try graph.add("Seat", "A1", ["hall": graph.add("Hall", "West")])
        try expectClash("Seat", ["name": "A1", "hall": east])
        try graph.expectError(.conflict, "object/update", ["id": east, "add": ["seats": [loose]]])
    }

    @Test func decimalsClashByValue() throws {
        try graph.create("Seat", ["price": "1.5"])
        try expectClash("Seat", ["price": "1.50"])
    }

    @Test func valuesCanBeSwappedInOneSave() throws {
        let (east, west) = (try graph.add("Hall", "East"), try graph.add("Hall", "West"))
        try graph.batch([.change(east, ["name": "West"]), .change(west, ["name": "East"])])
        expect(try graph.names("Hall"), is: ["West", "East"])
    }
}
