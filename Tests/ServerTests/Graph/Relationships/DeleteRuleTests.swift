import Testing

struct DeleteRuleTests {
    private static let chain: [JSON] = [
        .named(
            "Link",
            [.toOne("next", "Link", inverse: "previous", ["deleteRule": "cascade"]), .toOne("previous", "Link")])
    ]

    private func hives(_ rule: JSON, hive: JSON = [:]) throws -> (graph: GraphClient, hive: JSON, bee: JSON) {
        let graph = try GraphClient([
            .named("Hive", [.toMany("bees", "Bee", inverse: "hive", ["deleteRule": rule])]),
            .named("Bee", [.toOne("hive", "Hive", hive)]),
        ])
        let hive = try graph.add("Hive", "Top")
        return (graph, hive, try graph.add("Bee", "Maja", ["hive": hive]))
    }

    @Test func nullify() throws {
        let (graph, hive, bee) = try hives("nullify")
        expect(try graph.delete(hive), is: 1)
        expect(try graph.value(bee, "hive"), is: .null)
    }

    @Test func cascade() throws {
        let (graph, hive, _) = try hives("cascade", hive: ["optional": false])
        try graph.add("Bee", "Other", ["hive": graph.create("Hive")])
        expect(try graph.delete(hive), is: 2)
        expect(try graph.names("Bee"), is: ["Other"])
    }

    @Test func denyHoldsOnlyWhileADestinationSurvives() throws {
        let (graph, hive, bee) = try hives("deny")
        try graph.expectError(.denied, "object/delete", ["ids": [hive]])
        expect(try graph.value(bee, "hive"), is: hive)
        expect(try graph.delete(hive, bee), is: 2)
    }

    @Test func denyIsJudgedAtTheEndOfABatch() throws {
        let (graph, hive, bee) = try hives("deny")
        try graph.batch([.operation("object/delete", ["ids": [hive]]), .operation("object/delete", ["ids": [bee]])])
        expect(try graph.names("Hive"), is: [])
    }

    @Test func aDeniedDeleteInAContextIsRefusedAtSave() throws {
        let (graph, hive, bee) = try hives("deny")
        let draft = try graph.open("draft")
        try draft.delete(hive)
        expect(try draft.value(bee, "hive"), is: .null)
        try draft.expectError(.denied, "context/save")
        try draft.delete(bee)
        try draft.save()
        expect(try graph.names("Hive"), is: [])
    }

    @Test func noActionLeavesALinkThatReadsAsNull() throws {
        let (graph, hive, bee) = try hives("noAction", hive: ["optional": false])
        expect(try graph.delete(hive), is: 1)
        try graph.add("Hive", "Newcomer")
        expect(try graph.values(bee)["hive"], is: .null)
        expect(try graph.names("Bee", where: "hive == nil"), is: ["Maja"])
    }

    @Test func aCascadeBothWaysTakesTheSiblings() throws {
        let (graph, hive, bee) = try hives("cascade", hive: ["deleteRule": "cascade"])
        try graph.create("Bee", ["hive": hive])
        expect(try graph.delete(bee), is: 3)
    }

    @Test func aDenyDeepInACascadeStopsAllOfIt() throws {
        let node: [JSON] = [
            .toMany("parts", "Node", inverse: "whole", ["deleteRule": "cascade"]), .toOne("whole", "Node"),
            .toMany("needs", "Node", inverse: "neededBy"), .toMany("neededBy", "Node", ["deleteRule": "deny"]),
        ]
        let graph = try GraphClient([.named("Node", node)])
        let root = try graph.add("Node", "Root")
        let part = try graph.add("Node", "Part", ["whole": root])
        let user = try graph.add("Node", "User", ["needs": [part]])
        try graph.expectError(.denied, "object/delete", ["ids": [root]])
        expect(try graph.names("Node"), is: ["Root", "Part", "User"])
        try graph.set(user, ["whole": root])
        expect(try graph.delete(root), is: 3)
    }

    @Test func aJoinEntityGoesWithEitherSide() throws {
        let graph = try GraphClient([
            .named("Bee", [.toMany("visits", "Visit", inverse: "bee", ["deleteRule": "cascade"])]),
            .named("Flower", [.toMany("visits", "Visit", inverse: "flower", ["deleteRule": "cascade"])]),
            .entity("Visit", [.toOne("bee", "Bee", ["optional": false]), .toOne("flower", "Flower")]),
        ])
        let bee = try graph.create("Bee")
        let (rose, iris) = (try graph.create("Flower"), try graph.create("Flower"))
        for flower in [rose, rose, iris] { try graph.create("Visit", ["bee": bee, "flower": flower]) }
        expect(try graph.value(bee, "visits.flower"), is: [rose, iris])
        expect(try graph.delete(rose), is: 3)
        expect(try graph.value(bee, "visits.flower"), is: [iris])
    }

    /// The longest is past SQLite's limit of 1,000 nested triggers.
    @Test(arguments: [1, 3, 1_100])
    func aRingIsDeletedOnce(length: Int) throws {
        let graph = try GraphClient(Self.chain)
        let links: [JSON] = (0..<length).map { number in
            .creation("Link", id: .objectID(number), ["next": number == 0 ? .null : .objectID(number - 1)])
        }
        try graph.batch(links + [.change(.objectID(0), ["next": .objectID(length - 1)])])
        expect(try graph.delete(.objectID(0)), is: .integer(length))
        expect(try graph.names("Link"), is: [])
    }
}
