import Testing

struct MergePolicyTests {
    private let harbour: Harbour
    private var graph: GraphClient { harbour.graph }
    private var tern: JSON { harbour.tern }

    init() throws {
        harbour = try Harbour()
    }

    private func contested(_ policy: JSON, under parent: GraphClient) throws -> GraphClient {
        let context = try parent.open("contested", policy: policy)
        try context.set(tern, ["masts": 4, "motto": "Mine"])
        try parent.set(tern, ["masts": 5, "name": "Theirs"])
        return context
    }

    @Test(arguments: [false, true])
    func theDefaultListsConflictsAndKeepsTheEdits(nested: Bool) throws {
        let parent = nested ? try graph.open("parent") : graph
        let context = try contested(.absent, under: parent)
        let error = try context.expectError(.conflict, "context/save")
        expect(error.data["conflicts"], is: [["id": tern, "field": "masts"]])
        expect(try context.value(tern, "masts"), is: 4)
        expect(try parent.value(tern, "masts"), is: 5)
    }

    @Test(arguments: ["objectTrump", "storeTrump"], [false, true])
    func aTrumpSettlesOnlyTheContestedProperty(policy: String, nested: Bool) throws {
        let parent = nested ? try graph.open("parent") : graph
        try contested(.string(policy), under: parent).save()
        let masts: JSON = policy == "objectTrump" ? 4 : 5
        expect(try parent.values(tern), has: ["masts": masts, "motto": "Mine", "name": "Theirs"])
    }

    @Test func agreementIsNoConflict() throws {
        let context = try graph.open("draft")
        try context.set(tern, ["masts": 4])
        try graph.set(tern, ["masts": 4])
        expect(try context.save(), is: [])
    }

    @Test func aChangeBeforeTheEditIsNoConflict() throws {
        let context = try graph.open("draft")
        try context.set(tern, ["motto": "Mine"])
        try graph.set(tern, ["masts": 5])
        try context.set(tern, ["masts": 6])
        try context.set(tern, ["masts": 7])
        try context.save()
        expect(try graph.value(tern, "masts"), is: 7)
    }

    @Test func aToOneChangedFromTheOtherEndConflicts() throws {
        let context = try graph.open("draft")
        try context.set(tern, ["port": harbour.cadiz])
        try graph.set(harbour.bern, ["ships": [tern]])
        expect(try context.expectError(.conflict, "context/save").data["conflicts"].each("field"), is: ["port"])
    }

    @Test func additionsToOneToManyDoNotConflict() throws {
        let context = try graph.open("draft")
        try context.call("object/update", ["id": harbour.auk, "add": ["crew": [harbour.ida]]])
        try graph.call("object/update", ["id": harbour.auk, "add": ["crew": [harbour.kim]]])
        try context.save()
        expect(try graph.value(harbour.auk, "crew.name"), is: ["Ida", "Kim"])
    }

    @Test(arguments: ["error", "objectTrump", "storeTrump"])
    func editsToAnObjectDeletedMeanwhile(policy: String) throws {
        let context = try graph.open("draft", policy: .string(policy))
        try context.set(tern, ["masts": 4])
        try context.set(harbour.auk, ["masts": 9])
        try graph.delete(tern)
        if policy == "error" { try context.expectError(.conflict, "context/save") } else { try context.save() }
        expect(try graph.value(harbour.auk, "masts"), is: policy == "error" ? 3 : 9)
        try graph.expectError(.notFound, "object/get", ["id": tern])
    }
}
