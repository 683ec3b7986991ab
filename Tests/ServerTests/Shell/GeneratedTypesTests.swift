import Testing

@Suite struct GeneratedTypesTests {
    private static let compiler = OutsideTool(command: "swiftc", debianPackage: "swiftlang")

    /// Names that are keywords, hide a type, or become the same once they are made into identifiers.
    private static let model = #"""
        {"entities": [
          {"name": "class", "attributes": [
            {"name": "default", "type": "string", "optional": false}, {"name": "self", "type": "integer"},
            {"name": "unit price", "type": "decimal"}, {"name": "unit_price", "type": "double"},
            {"name": "2nd", "type": "boolean"}, {"name": "id", "type": "uuid"}, {"name": "init", "type": "binary"},
            {"name": "Type", "type": "json"}, {"name": "say \"é\\", "type": "date"}, {"name": "日", "type": "day"},
            {"name": "description", "type": "uri"}, {"name": "encode", "type": "string"}],
           "relationships": [{"name": "in", "destination": "String", "inverse": "all", "optional": false}]},
          {"name": "String", "relationships": [{"name": "all", "destination": "class", "toMany": true}]},
          {"name": "Sub class", "parent": "class", "attributes": [{"name": "values", "type": "integer"}]},
          {"name": "Values"}, {"name": "Int"}, {"name": "Array"}, {"name": "Hasher"}, {"name": "any"}]}
        """#

    private static let values = #"""
        {"default": "a", "self": 9007199254740993, "unit price": "0.1", "unit_price": 1.5, "2nd": true,
         "id": "00000000-0000-4000-8000-000000000001", "init": "AAE=", "Type": {"a": [1, 2.5, null, false, "x"]},
         "say \"é\\": "2026-03-01T10:00:00Z", "日": "2026-03-01", "description": "urn:x", "encode": "b", "values": 3}
        """#

    private static let program = """
        import Foundation

        func next<Object: Codable>(_: Object.Type) throws -> Object {
            let object = try JSONDecoder().decode(Object.self, from: Data((readLine() ?? "").utf8))
            print(String(decoding: try JSONEncoder().encode(object), as: UTF8.self))
            return object
        }

        _ = try next(String_.self)
        _ = try next(Sub_class.self)
        let sparse = try next(`class`.self).values
        // These compile only if required members are not optional, and the others are.
        let _: (String, String) = (sparse.default, sparse.in)
        let _ = sparse._2nd?.description
        """

    @Test(.needs(compiler)) func typesCompileAndDecodeRealReplies() throws {
        let user = try ShellUser()
        let folder = user.file.folder
        let model = try folder.write("model.json", Self.model.utf8)
        let server = try Server(nil, ["--model", model])
        func create(_ entity: JSON, _ values: JSON) throws -> JSON {
            try server.call("object/create", ["entity": entity, "values": values])["object"]
        }
        let owner = try create("String", [:])
        let full = try create("Sub class", JSON(parsing: Self.values).merging(["in": owner["id"]]))
        let sparse = try create("class", ["default": "b", "in": owner["id"]])

        let sources = try [
            folder.write("Types.swift", user.run("types", "--model", model).utf8),
            folder.write("main.swift", Self.program.utf8),
        ]
        let options = ["-swift-version", "6", "-warnings-as-errors", "-o", folder["decode"]]
        let build = try Self.compiler.run(sources + options)
        try #require(build.status == 0, "\(build.errorText)")
        let decoder = try ChildProcess(folder["decode"], [])
        try decoder.write(Array(Outlay.lines(owner, full, sparse).utf8))
        let outcome = try decoder.finish()

        #expect(outcome.status == 0, "\(outcome.errorText)")
        let encoded = try outcome.messages()
        expect(encoded[0], is: owner)
        expect(encoded[1], is: full)
        expect(encoded[2]["values"], is: ["default": "b", "in": owner["id"]])
    }
}
