import Testing

struct ObjectSortTests {
    private let graph: GraphClient

    init() throws {
        graph = try Harbour().graph
    }

    private func ships(by sort: JSON...) throws -> JSON {
        try graph.names("Ship", ["sort": .array(sort)])
    }

    @Test func nullsComeFirstAndTiesOldestFirst() throws {
        expect(try ships(by: ["key": "length"]), is: ["Auk", "skua", "Tern", "Éider"])
        expect(try ships(by: ["key": "masts"]), is: ["skua", "Tern", "Auk", "Éider"])
        expect(try ships(by: ["key": "masts", "ascending": false]), is: ["Éider", "Tern", "Auk", "skua"])
        expect(try ships(by: ["key": "masts"], ["key": "name"]), is: ["skua", "Auk", "Tern", "Éider"])
    }

    @Test func decimalsAndDatesSortByValue() throws {
        try graph.add("Ship", "Owing", ["fee": "-2"])
        try graph.add("Ship", "Ruined", ["fee": "-10"])
        expect(try ships(by: ["key": "fee"]), is: ["Ruined", "Owing", "Tern", "Éider", "Auk", "skua"])
        expect(try ships(by: ["key": "seen", "ascending": false])[0], is: "Éider")
    }

    @Test func caseCanBeIgnored() throws {
        let params: JSON = ["predicate": "masts < 7", "sort": [["key": "name"]]]
        expect(try graph.names("Ship", params), is: ["Auk", "Tern", "skua"])
        let folded = params.merging(["sort": [["key": "name", "ignoreCase": true]]])
        expect(try graph.names("Ship", folded), is: ["Auk", "skua", "Tern"])
    }

    @Test func keyPathsSort() throws {
        expect(try ships(by: ["key": "port.depth"]), is: ["Auk", "skua", "Tern", "Éider"])
        expect(try ships(by: ["key": "crew.@sum.age"]), is: ["Auk", "skua", "Éider", "Tern"])
    }

    @Test func sectionsSortFirstAndCountPastThePage() throws {
        let sort: JSON = [["key": "masts", "ascending": false]]
        let page = try graph.fetch("Ship", ["sectionBy": "port.name", "sort": sort, "limit": 2, "offset": 1])
        expect(page["rows"].each("values").each("name"), is: ["skua", "Éider"])
        expect(page["summary"]["count"], is: 4)
        expect(page["summary"]["sections"].each("name"), is: [.null, "Cádiz", "Oslo"])
        expect(page["summary"]["sections"].each("count"), is: [1, 1, 2])
    }

    @Test func aPageHoldsAHundredUnlessTold() throws {
        try graph.batch(Array(repeating: .creation("Port"), count: 100))
        let page = try graph.fetch("Port")
        #expect(page["rows"].elements.count == 100)
        expect(page["summary"]["count"], is: 103)
        try graph.expectError(.limit, "object/fetch", ["entity": "Port", "limit": 10_001])
    }

    @Test func aKeyMustGiveOneValue() throws {
        for key: JSON in ["sails", "crew.age"] {
            try graph.expectError(.validation, "object/fetch", ["entity": "Ship", "sort": [["key": key]]])
            try graph.expectError(.validation, "object/fetch", ["entity": "Ship", "sectionBy": key])
        }
    }
}
