import Testing

struct ObjectWriteTests {
    private let harbour: Harbour
    private var graph: GraphClient { harbour.graph }

    init() throws {
        harbour = try Harbour()
    }

    @Test func aResultHoldsAttributesAndToOnes() throws {
        let result = try graph.call("object/create", ["entity": "Port", "id": .unusedID, "values": ["name": "Riga"]])
        expect(result["object"], is: ["id": .unusedID, "entity": "Port", "values": ["name": "Riga", "depth": .null]])
        expect(result["merged"], is: [])
        expect(try graph.values(harbour.tern), has: ["port": harbour.oslo])
    }

    @Test func aCreateWithAnIDIsSafeToRetry() throws {
        let params: JSON = ["entity": "Port", "id": .unusedID, "values": ["name": "Riga", "ships": [harbour.auk]]]
        let first = try graph.call("object/create", params)
        expect(try graph.call("object/create", params), is: first.merging(["stepId": .null]))
        try graph.expectError(.conflict, "object/create", params.merging(["values": ["name": "Kiel"]]))
        try graph.expectError(.conflict, "object/create", ["entity": "Sailor", "id": .unusedID])
    }

    @Test func aWriteThatChangesNothingMakesNoRevision() throws {
        let revision = try graph.fetch("Ship")["revision"]
        try graph.set(harbour.tern, ["fee": "0.10", "port": harbour.oslo, "crew": [harbour.jon, harbour.ida]])
        expect(try graph.fetch("Ship")["revision"], is: revision)
    }

    @Test func whatRefersToNothingIsNotFound() throws {
        try graph.expectError(.notFound, "object/create", ["entity": "Raft"])
        try graph.expectError(.notFound, "object/fetch", ["entity": "Raft"])
        try graph.expectError(.notFound, "object/get", ["id": .unusedID])
        try graph.expectError(.notFound, "object/update", ["id": harbour.auk, "values": ["port": .unusedID]])
        try graph.expectError(.notFound, "object/delete", ["ids": [harbour.auk, .unusedID]])
        expect(try graph.value(harbour.auk, "name"), is: "Auk")
    }

    @Test func unknownKeysAndWrongShapesAreInvalid() throws {
        try graph.expectInvalid("sails", creating: "Ship", ["sails": 1])
        try graph.expectInvalid("port", creating: "Ship", ["port": [harbour.oslo]])
        try graph.expectInvalid("port", creating: "Ship", ["port": harbour.ida])
        try graph.expectInvalid("crew", creating: "Ship", ["crew": harbour.ida])
        try graph.expectError(.validation, "object/update", ["id": harbour.auk, "add": ["port": [harbour.oslo]]])
    }

    @Test func aPredicateDeleteChecksItsCount() throws {
        let params: JSON = ["entity": "Ship", "predicate": "masts == %@", "arguments": [3]]
        try graph.expectError(.conflict, "object/delete", params.merging(["expectedCount": 1]))
        expect(try graph.call("object/delete", params.merging(["expectedCount": 2]))["deleted"], is: 2)
        expect(try graph.names("Ship"), is: ["Éider", "skua"])
    }

    @Test func savesAreAnnouncedByEntity() throws {
        try graph.call("initialize")
        let id = try graph.add("Port", "Riga")
        let changes = try graph.server.nextNotification("store/didChange")["changes"]
        expect(changes, is: [["entity": "Port", "inserted": [id], "updated": [], "deleted": []]])
    }
}
