import Testing

/// A checker that accepted too much would let the schemas go stale unnoticed.
@Suite struct SchemaCheckerTests {
    @Test(arguments: [
        (#"{"type": ["string", "number"]}"#, "1", "true"),
        (#"{"type": "integer"}"#, "1", "1.5"),
        (#"{"enum": ["a"]}"#, #""a""#, #""b""#),
        (#"{"pattern": "^a+$"}"#, #""aa""#, #""ab""#),
        (#"{"anyOf": [{"type": "string"}, {"type": "null"}]}"#, "null", "1"),
        (##"{"items": {"$ref": "#/flag"}}"##, "[true]", "[true, 1]"),
        (#"{"properties": {"a": {}}, "required": ["a"]}"#, #"{"a": null}"#, "{}"),
        (#"{"properties": {"a": {}}, "additionalProperties": true}"#, #"{"a": 1}"#, #"{"b": 1}"#),
        (#"{"additionalProperties": {"type": "null"}}"#, #"{"a": null}"#, #"{"a": 1}"#),
    ])
    func tellsGoodFromBad(schema: String, good: String, bad: String) throws {
        let checker = SchemaChecker(document: ["flag": ["type": "boolean"]], refusesUndeclaredMembers: true)
        let schema = try JSON(parsing: schema)

        #expect(try checker.faults(in: JSON(parsing: good), against: schema, at: "").isEmpty)
        #expect(try !checker.faults(in: JSON(parsing: bad), against: schema, at: "").isEmpty)
    }
}
