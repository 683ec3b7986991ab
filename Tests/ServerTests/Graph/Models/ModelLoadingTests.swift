import Testing

struct ModelLoadingTests {
    @Test func describeListsWhatEachEntityDeclaresItself() throws {
        let graph = try GraphClient([
            .named("Plant", [], ["abstract": true, "unique": [["name"]]]),
            .entity("Tree", [.attribute("rings", "integer", ["optional": false, "min": 1])], ["parent": "Plant"]),
        ])
        let model = try graph.call("model/describe")
        expect(model["warnings"], is: [])
        expect(model["entities"][0], has: ["name": "Plant", "abstract": true, "parent": .null, "unique": [["name"]]])
        expect(model["entities"][0]["attributes"][0], has: ["name": "name", "type": "string", "optional": true])
        expect(model["entities"][1]["attributes"].each("name"), is: ["rings"])
        expect(model["entities"][1]["attributes"][0], has: ["optional": false, "min": 1])
    }

    @Test func aDescriptionIsTheSameModel() throws {
        let file = try StoreFile()
        let first = try Harbour(file: file).graph
        let description = try first.call("model/describe")
        try first.stop()
        let second = try GraphClient(description["entities"].elements, file: file)
        expect(try second.call("model/describe"), is: description)
        expect(try second.names("Port"), is: ["Oslo", "Cádiz", "Bern"])
        #expect(try file.folder.names().filter { $0.contains("backup") } == [])
    }

    @Test func aRelationshipWithoutAnInverseIsAWarning() throws {
        let graph = try GraphClient([.named("Sign", [.toOne("pointsAt", "Sign")])])
        let warnings = try graph.call("model/describe")["warnings"]
        #expect(warnings.elements.count == 1)
        #expect(warnings.text.contains("pointsAt"))
    }

    @Test func aModelTakesThePlaceOfExpenses() throws {
        let graph = try GraphClient([.named("Sign")])
        try graph.expectError(.methodNotFound, "transaction/list")
        let methods = try graph.call("rpc.discover")["methods"].each("name").elements
        #expect(methods.contains("object/fetch"))
        #expect(!methods.contains("transaction/list"))
    }

    @Test func everyProblemIsNamedAndNoFileIsMade() throws {
        let properties: [JSON] = [
            .attribute("colour", "paint"), .attribute("twice"), .attribute("twice"),
            .attribute("span", "integer", ["min": 5, "max": 1]), .attribute("code", "string", ["pattern": "[a"]),
            .attribute("tails", "integer", ["default": "many"]), .toOne("owner", "Nobody"),
            .toOne("twin", "Kite", inverse: "missing"), .toOne("spare", "Kite", ["deleteRule": "explode"]),
        ]
        let file = try StoreFile()
        let names = ["colour", "twice", "span", "code", "tails", "owner", "twin", "spare"].map { "Kite.\($0)" }
        try ModelFile([.entity("Kite", properties)]).expectRefused(on: file, naming: names)
        #expect(try file.folder.names() == [])
    }

    @Test func badEntities() throws {
        try ModelFile([.named("Kite"), .named("Kite")]).expectRefused(naming: ["Kite"])
        try ModelFile([.named("Kite", [], ["parent": "Toy"])]).expectRefused(naming: ["Kite", "Toy"])
        try ModelFile([.entity("Hen", [], ["parent": "Egg"]), .entity("Egg", [], ["parent": "Hen"])])
            .expectRefused(naming: ["Hen"])
        try ModelFile([.named("Toy"), .named("Kite", [], ["parent": "Toy"])]).expectRefused(naming: ["Kite.name"])
        try ModelFile([.named("Kite", [], ["unique": [["serial"]]])]).expectRefused(naming: ["Kite.serial"])
    }

    @Test func inversesThatDisagree() throws {
        let kite = JSON.named("Kite", [.toOne("reel", "Reel", inverse: "kite"), .toOne("spare", "Reel")])
        let reel = JSON.named("Reel", [.toOne("kite", "Kite", inverse: "spare")])
        try ModelFile([kite, reel]).expectRefused(naming: ["Kite.reel"])
    }

    @Test func badPredicatesInTheModel() throws {
        let validation: JSON = ["predicate": "height > 1", "message": "Too low."]
        try ModelFile([.named("Kite", [], ["validations": [validation]])]).expectRefused(naming: ["Kite", "height"])
        let fetched: JSON = ["name": "rivals", "destination": "Kite", "predicate": "name =="]
        try ModelFile([.named("Kite", [], ["fetchedProperties": [fetched]])]).expectRefused(naming: ["Kite.rivals"])
    }

    @Test(arguments: ["", "{", "[]", #"{"entities": 3}"#, "<model><entity name=", "<html></html>"])
    func aFileThatIsNoModel(text: String) throws {
        try ModelFile("model", files: ["model": text]).expectRefused()
    }

    @Test func aMissingFile() throws {
        try ModelFile("nowhere.json", files: [:]).expectRefused(naming: ["nowhere.json"])
    }

    @Test func anExpenseFileIsNotServedWithAModel() throws {
        let file = try StoreFile()
        #expect(try Outlay.run(["--db", file.path]).status == 0)
        let bytes = try file.bytes()
        try ModelFile([.named("Kite")]).expectRefused(on: file)
        #expect(try file.bytes() == bytes)
    }
}
