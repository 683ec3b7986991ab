import Testing

struct InheritanceTests {
    private let graph: GraphClient

    init() throws {
        let rule: JSON = ["predicate": "name != 'Nameless'", "message": "Give it a name."]
        graph = try GraphClient([
            .named("Animal", [.toOne("pen", "Pen", inverse: "animals")], ["abstract": true, "validations": [rule]]),
            .entity("Bird", [.attribute("size", "integer", ["optional": false])], ["parent": "Animal"]),
            .entity("Owl", [.attribute("hoots", "boolean", ["default": true])], ["parent": "Bird"]),
            .entity("Goat", [.attribute("size")], ["parent": "Animal"]),
            .named("Pen", [.toMany("animals", "Animal"), .toOne("lookout", "Bird")]),
        ])
    }

    @Test func aFetchIncludesSubentitiesWithTheirOwnValues() throws {
        try graph.add("Owl", "Otto", ["size": 2])
        try graph.add("Goat", "Gus", ["size": "large"])
        try graph.add("Bird", "Bea", ["size": 1])
        let rows = try graph.fetch("Animal")["rows"]
        expect(rows.each("entity"), is: ["Owl", "Goat", "Bird"])
        expect(rows[0]["values"], is: ["name": "Otto", "pen": .null, "size": 2, "hoots": true])
        expect(rows[1]["values"], is: ["name": "Gus", "pen": .null, "size": "large"])
        expect(try graph.names("Bird"), is: ["Otto", "Bea"])
        expect(try graph.names("Owl"), is: ["Otto"])
    }

    @Test func anAbstractEntityHasNoObjectsOfItsOwn() throws {
        try graph.expectError(.validation, "object/create", ["entity": "Animal"])
    }

    @Test func rulesPassDownButNotAcross() throws {
        try graph.expectInvalid("size", creating: "Owl", [:])
        try graph.expectError(.validation, "object/create", ["entity": "Goat", "values": ["name": "Nameless"]])
        try graph.expectInvalid("hoots", creating: "Goat", ["hoots": true])
        expect(try graph.value(graph.create("Goat"), "size"), is: .null)
    }

    @Test func aRelationshipTakesSubentitiesOfItsDestinationOnly() throws {
        let owl = try graph.add("Owl", "Otto", ["size": 2])
        let goat = try graph.add("Goat", "Gus")
        let pen = try graph.create("Pen", ["animals": [goat, owl], "lookout": owl])
        expect(try graph.value(pen, "animals.name"), is: ["Otto", "Gus"])
        try graph.expectInvalid("lookout", creating: "Pen", ["lookout": goat])
    }

    @Test func aPredicateDeleteSparesSiblings() throws {
        try graph.add("Owl", "Otto", ["size": 2])
        try graph.add("Goat", "Gus")
        expect(try graph.call("object/delete", ["entity": "Bird", "predicate": "TRUEPREDICATE"])["deleted"], is: 1)
        expect(try graph.names("Animal"), is: ["Gus"])
    }
}
