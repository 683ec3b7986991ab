import Foundation
import Testing

struct ValidationTests {
    @Test func defaultsFillOnlyWhatIsAbsent() throws {
        let graph = try GraphClient([.named("Loaf", [.attribute("slices", "integer", ["default": 12])])])
        expect(try graph.value(graph.create("Loaf"), "slices"), is: 12)
        expect(try graph.value(graph.create("Loaf", ["slices": 0]), "slices"), is: 0)
        expect(try graph.value(graph.create("Loaf", ["slices": .null]), "slices"), is: .null)
    }

    @Test func generatedDefaultsRunOnceAtInsert() throws {
        let properties: [JSON] = [
            .attribute("baked", "date", ["default": "now()"]), .attribute("batch", "uuid", ["default": "uuid()"]),
        ]
        let graph = try GraphClient([.named("Loaf", properties)])
        let draft = try graph.open("draft")
        let id = try draft.create("Loaf")
        let first = try draft.values(id)
        #expect(UUID(uuidString: first["batch"].string ?? "") != nil)
        #expect(first["baked"].string?.hasSuffix("Z") == true)
        #expect(try graph.value(graph.create("Loaf"), "batch") != first["batch"])
        try draft.save()
        expect(try graph.values(id), is: first)
    }

    @Test func boundsIncludeBothEnds() throws {
        let properties: [JSON] = [
            .attribute("slices", "integer", ["min": 1, "max": 20]), .attribute("code", "string", ["min": 2, "max": 3]),
            .attribute("price", "decimal", ["min": "0.5", "max": "9.5"]), .attribute("kilos", "double", ["max": 1.5]),
        ]
        let graph = try GraphClient([.entity("Loaf", properties)])
        try graph.create("Loaf", ["slices": 1, "code": "ab", "price": "0.5"])
        try graph.create("Loaf", ["slices": 20, "code": "äöü", "price": "9.50", "kilos": 1.5])
        let outside: [(String, JSON)] = [
            ("slices", 0), ("slices", 21), ("code", "ä"), ("code", "abcd"), ("price", "10"),
            ("price", "9.500000000000000000001"), ("price", "0.49"), ("kilos", 1.51),
        ]
        for (field, value) in outside { try graph.expectInvalid(field, creating: "Loaf", [field: value]) }
    }

    @Test func aPatternCoversTheWholeString() throws {
        let graph = try GraphClient([.entity("Loaf", [.attribute("code", "string", ["pattern": #"rye|\d{2}"#])])])
        for code: JSON in ["rye", "42", .null] { try graph.create("Loaf", ["code": code]) }
        for code: JSON in ["ryes", "x42", "42\n", ""] {
            try graph.expectInvalid("code", creating: "Loaf", ["code": code])
        }
    }

    @Test func everyProblemIsListedWithItsObject() throws {
        let properties: [JSON] = [
            .attribute("flour", "string", ["optional": false]), .attribute("slices", "integer", ["min": 1]),
        ]
        let graph = try GraphClient([.entity("Loaf", properties)])
        let params: JSON = ["entity": "Loaf", "id": .objectID(1), "values": ["slices": 0]]
        let error = try graph.expectError(.validation, "object/create", params)
        #expect(error.fields == ["flour", "slices"])
        expect(error.data["problems"].each("id"), is: [.objectID(1), .objectID(1)])
        expect(try graph.fetch("Loaf")["rows"], is: [])
    }

    @Test func aCustomValidationGivesItsMessage() throws {
        let rule: JSON = ["predicate": "sold <= baked", "message": "More sold than baked."]
        let properties: [JSON] = [.attribute("sold", "integer"), .attribute("baked", "integer")]
        let graph = try GraphClient([.entity("Tray", properties, ["validations": [rule]])])
        let id = try graph.create("Tray", ["sold": 2, "baked": 2])
        let error = try graph.expectError(.validation, "object/update", ["id": id, "values": ["baked": 1]])
        expect(error.data["problems"][0], has: ["id": id, "reason": "More sold than baked."])
        expect(try graph.value(id, "baked"), is: 2)
    }

    @Test func aCustomValidationSeesAChangeMadeFromTheOtherEnd() throws {
        let rule: JSON = ["predicate": "loaves.@count < 2", "message": "The tray is full."]
        let graph = try GraphClient([
            .named("Tray", [.toMany("loaves", "Loaf", inverse: "tray")], ["validations": [rule]]),
            .named("Loaf", [.toOne("tray", "Tray")]),
        ])
        let tray = try graph.create("Tray")
        try graph.create("Loaf", ["tray": tray])
        let error = try graph.expectError(.validation, "object/create", ["entity": "Loaf", "values": ["tray": tray]])
        expect(error.data["problems"].each("id"), is: [tray])
    }
}
