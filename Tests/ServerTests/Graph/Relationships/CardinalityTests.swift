import Testing

struct CardinalityTests {
    private func canoes(_ paddlers: JSON, canoe: JSON = [:]) throws -> GraphClient {
        try GraphClient([
            .named("Canoe", [.toMany("paddlers", "Paddler", inverse: "canoe", paddlers)]),
            .named("Paddler", [.toOne("canoe", "Canoe", canoe)]),
        ])
    }

    @Test func countsHoldWhicheverEndChanges() throws {
        let graph = try canoes(["minCount": 2, "maxCount": 2])
        let (first, second) = (try graph.create("Paddler"), try graph.create("Paddler"))
        try graph.expectInvalid("paddlers", creating: "Canoe", ["paddlers": [first]])
        let canoe = try graph.create("Canoe", ["paddlers": [first, second]])
        try graph.expectInvalid("paddlers", creating: "Paddler", ["canoe": canoe])
        try graph.server.expectInvalid("paddlers", "object/update", ["id": first, "values": ["canoe": .null]])
        try graph.server.expectInvalid("paddlers", "object/delete", ["ids": [first]])
        expect(try graph.delete(first, second), is: 2)
    }

    @Test func onlyARequiredToManyWithAMinimumCannotBeEmpty() throws {
        try canoes(["minCount": 1]).create("Canoe")
        try canoes(["optional": false]).create("Canoe")
        try canoes(["optional": false, "minCount": 1]).expectInvalid("paddlers", creating: "Canoe", [:])
    }

    @Test func aRequiredToOneCannotBeLostFromTheOtherEnd() throws {
        let graph = try canoes([:], canoe: ["optional": false])
        try graph.expectInvalid("canoe", creating: "Paddler", [:])
        let canoe = try graph.create("Canoe")
        let paddler = try graph.create("Paddler", ["canoe": canoe])
        try graph.server.expectInvalid("canoe", "object/update", ["id": canoe, "values": ["paddlers": []]])
        let error = try graph.expectError(.validation, "object/delete", ["ids": [canoe]])
        expect(error.data["problems"][0], has: ["id": paddler, "field": "canoe"])
    }
}
