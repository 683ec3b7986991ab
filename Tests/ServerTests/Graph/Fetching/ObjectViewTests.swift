import Testing

struct ObjectViewTests {
    @Test func aViewFollowsEveryKeyPathItUses() throws {
        let harbour = try Harbour()
        let graph = harbour.graph
        let queries: [JSON] = [
            ["select": ["port.name", "crew.name"]], ["predicate": "ANY crew.age > 40"],
            ["predicate": "SUBQUERY(crew, $c, $c.age == 30).@count == 2"],
            ["sort": [["key": "port.depth"]], "limit": 2],
            ["sectionBy": "port.name", "limit": 1], ["select": [["key": "crew", "sort": [["key": "age"]]]]],
        ]
        let views = try queries.map { try graph.watch("Ship", $0) }
        let edits: [(JSON, JSON)] = [
            (harbour.oslo, ["name": "Aker"]), (harbour.oslo, ["depth": 1]), (harbour.kim, ["age": 60]),
            (harbour.jon, ["ships": [harbour.auk]]), (harbour.bern, ["ships": [harbour.tern]]),
        ]
        for (id, values) in edits {
            try graph.set(id, values)
            for view in views { try graph.server.expectCurrent(view) }
        }
        try graph.delete(harbour.ida, harbour.cadiz)
        for view in views {
            try graph.server.expectCurrent(view)
            #expect(!view.pushes.isEmpty, "\(view.params)")
        }
    }

    @Test func onlyWhatChangedIsPushed() throws {
        let harbour = try Harbour()
        let view = try harbour.graph.watch("Ship", ["select": ["name"]])
        try harbour.graph.set(harbour.tern, ["masts": 4])
        #expect(view.pushes.isEmpty)
        try harbour.graph.set(harbour.skua, ["name": "Petrel"])
        #expect(view.rowsInLastPush == 1)
    }

    @Test func anotherProcessesSaveIsPushedUnasked() throws {
        let file = try StoreFile()
        let harbour = try Harbour(file: file)
        let params: JSON = ["select": ["port.name"]]
        let views = [try harbour.graph.watch("Ship", params), try harbour.graph.open("draft").watch("Ship", params)]
        try GraphClient(Harbour.model, file: file).set(harbour.oslo, ["name": "Aker"])
        try harbour.graph.server.waitUntil { views.allSatisfy { !$0.pushes.isEmpty } }
        for view in views { expect(view.rows[0]["values"], is: ["port.name": "Aker"]) }
    }
}
