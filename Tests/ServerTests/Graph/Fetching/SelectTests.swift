import Testing

struct SelectTests {
    private let harbour: Harbour
    private var graph: GraphClient { harbour.graph }

    init() throws {
        harbour = try Harbour()
    }

    @Test func keyPathsAreKeysAsSpelt() throws {
        let select: JSON = ["port.name", "crew", "crew.@count"]
        let crew: JSON = [harbour.ida, harbour.jon]
        expect(
            try graph.values(harbour.tern, select: select), is: ["port.name": "Oslo", "crew": crew, "crew.@count": 2])
        expect(try graph.values(harbour.auk, select: select), is: ["port.name": .null, "crew": [], "crew.@count": 0])
    }

    @Test func aListHasOneEntryPerDistinctObject() throws {
        expect(try graph.value(harbour.oslo, "ships.crew.age"), is: [30, 50, 30])
        expect(try graph.value(harbour.ida, "ships.port"), is: [harbour.oslo])
    }

    @Test func aggregatesKeepTheirType() throws {
        expect(try graph.value(harbour.oslo, "ships.@sum.fee"), is: "0.3")
        expect(try graph.value(harbour.bern, "ships.@sum.fee"), is: "0")
        expect(try graph.value(harbour.oslo, "ships.@max.seen"), is: "2025-06-01T12:00:00.500Z")
        expect(try graph.value(harbour.bern, "ships.@min.built"), is: .null)
    }

    @Test func aNestedLimitAppliesToEachParent() throws {
        let ships: JSON = ["key": "ships", "select": ["name"], "sort": [["key": "length"]], "limit": 1]
        let rows = try graph.fetch("Sailor", ["select": [ships]])["rows"].each("values").each("ships")
        expect(rows[0], is: [["id": harbour.tern, "entity": "Ship", "values": ["name": "Tern"]]])
        expect(rows[1].each("id"), is: [harbour.skua])
        expect(rows[2].each("id"), is: [harbour.eider])
    }

    @Test func nestingGoesThroughToOnesAndToManys() throws {
        let select: JSON = [["key": "port", "select": [["key": "ships"]]]]
        let port = try graph.values(harbour.skua, select: select)["port"]
        expect(port["id"], is: harbour.cadiz)
        expect(port["values"]["ships"].each("values"), is: [try graph.values(harbour.skua)])
        expect(try graph.values(harbour.auk, select: select), is: ["port": .null])
    }

    @Test func badKeysAreRefusedEvenWithNoRows() throws {
        for entry: JSON in ["sails", "port.sails", ["key": "crew", "select": ["sails"]]] {
            let params: JSON = ["entity": "Ship", "predicate": "FALSEPREDICATE", "select": [entry]]
            try graph.expectError(.validation, "object/fetch", params)
        }
    }
}
