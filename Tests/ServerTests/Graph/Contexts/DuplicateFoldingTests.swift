import Testing

struct DuplicateFoldingTests {
    private let graph: GraphClient

    init() throws {
        let author: [JSON] = [
            .attribute("city"), .attribute("born", "integer"), .attribute("style", "string", ["default": "plain"]),
            .toMany("poems", "Poem", inverse: "author", ["deleteRule": "cascade"]),
            .toMany("reviewed", "Poem", inverse: "critics"),
        ]
        let poem: [JSON] = [.toOne("author", "Author"), .toMany("critics", "Author"), .toOne("muse", "Author")]
        graph = try GraphClient([
            .named("Author", author, ["unique": [["name"]]]), .named("Poem", poem, ["unique": [["author", "name"]]]),
        ])
    }

    @Test(arguments: ["objectTrump", "storeTrump"])
    func aDuplicateFoldsIntoTheStoredObject(policy: String) throws {
        let stored = try graph.add("Author", "Li", ["city": "Xi'an", "born": 701, "style": "ornate"])
        let old = try graph.add("Poem", "Moon", ["author": stored, "critics": [stored]])
        let context = try graph.open("draft", policy: .string(policy))
        let twin = try context.add("Author", "Li", ["city": "Chengdu", "reviewed": [old]])
        let new = try context.add("Poem", "River", ["author": twin, "critics": [twin], "muse": twin])
        expect(try context.save(), is: [["id": twin, "into": stored]])
        let city: JSON = policy == "objectTrump" ? "Chengdu" : "Xi'an"
        expect(try graph.values(stored), is: ["name": "Li", "city": city, "born": 701, "style": "ornate"])
        expect(try graph.value(stored, "poems"), is: [old, new])
        expect(try graph.value(stored, "reviewed"), is: [old, new])
        expect(try graph.value(new, "muse"), is: stored)
        try context.expectError(.notFound, "object/get", ["id": twin])
    }

    @Test func newDuplicatesFoldIntoTheFirstMade() throws {
        let context = try graph.open("draft", policy: "objectTrump")
        let ids = try (0..<3).map { _ in try context.add("Author", "Li") }
        let merged = try context.save()
        #expect(Set(merged.each("id").elements) == Set(ids.dropFirst()))
        expect(merged.each("into"), is: [ids[0], ids[0]])
        expect(try graph.fetch("Author")["rows"].each("id"), is: [ids[0]])
    }

    @Test func oneFoldCanLeadToAnother() throws {
        let poem = try graph.add("Poem", "Moon", ["author": graph.add("Author", "Li")])
        let context = try graph.open("draft", policy: "storeTrump")
        try context.add("Poem", "Moon", ["author": context.add("Author", "Li")])
        #expect(try context.save().elements.count == 2)
        expect(try graph.fetch("Poem")["rows"].each("id"), is: [poem])
    }

    @Test func aWriteWithoutAContextReturnsTheSurvivor() throws {
        let stored = try graph.add("Author", "Li")
        let values: JSON = ["name": "Li", "born": 701]
        let params: JSON = ["entity": "Author", "id": .unusedID, "values": values, "mergePolicy": "objectTrump"]
        let result = try graph.call("object/create", params)
        expect(result["merged"], is: [["id": .unusedID, "into": stored]])
        expect(result["object"]["id"], is: stored)
        expect(result["object"]["values"], has: values)
    }

    @Test func aRenameFoldsIntoTheObjectThatHadTheName() throws {
        let older = try graph.add("Author", "Du")
        let holder = try graph.add("Author", "Li")
        let result = try graph.call(
            "object/update", ["id": older, "values": ["name": "Li"], "mergePolicy": "storeTrump"])
        expect(result["merged"], is: [["id": older, "into": holder]])
    }

    @Test func theDefaultPolicyNamesTheClash() throws {
        try graph.add("Author", "Li")
        let error = try graph.expectError(.conflict, "object/create", ["entity": "Author", "values": ["name": "Li"]])
        expect(error.data["conflicts"].each("field"), is: ["name"])
    }
}
