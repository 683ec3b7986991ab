import Testing

struct DiscoveryTests {
    private let server: Server
    private let document: JSON

    init() throws {
        server = try Server()
        document = try server.call("rpc.discover")
    }

    private var names: [String] { document["methods"].elements.compactMap { $0["name"].string } }

    @Test func isAnOpenRPCDocument() throws {
        #expect(document["openrpc"].string?.hasPrefix("1.") == true)
        #expect(document["info"]["title"].string != nil)
        expect(document["info"]["version"], is: try server.call("initialize")["serverInfo"]["version"])
        #expect(Set(names).count == document["methods"].elements.count)
        for method in document["methods"].elements {
            #expect(method["summary"].string?.isEmpty == false, "\(method["name"])")
            #expect(method["params"].text.hasPrefix("["), "\(method["name"])")
            for param in method["params"].elements {
                #expect(param["name"].string != nil && param["schema"] != .absent, "\(param)")
            }
        }
    }

    @Test func listsEveryMethod() {
        let expected: Set = [
            "initialize", "shutdown", "view/open", "view/update", "view/close", "store/batch", "transaction/create",
            "transaction/get", "transaction/update", "transaction/assignCategory", "transaction/delete",
            "transaction/list", "category/create", "category/update", "category/delete", "category/list",
            "category/detail", "category/picker", "settings/get", "settings/update",
        ]
        #expect(expected.subtracting(names) == [])
    }

    @Test func saysWhichParamsAreRequired() throws {
        let create = try #require(document["methods"].elements.first { $0["name"] == "transaction/create" })
        let params = create["params"].elements
        let required = params.filter { $0["required"] == true }.compactMap { $0["name"].string }
        let all = Set(params.compactMap { $0["name"].string })
        #expect(required.sorted() == ["amount", "title"])
        #expect(all.isSuperset(of: ["id", "direction", "date", "notes", "categoryId", "categoryName", "accountId"]))
    }

    @Test func everyListedMethodExistsAndRefusesUnknownMembers() throws {
        let lifecycle = ["initialize", "initialized", "shutdown", "exit", "$/cancelRequest"]
        for name in names where !lifecycle.contains(name) {
            #expect(try server.expectError(.invalidParams, name, ["surplus": 1]).message.contains("surplus"))
        }
    }

    @Test func everyReferenceResolves() {
        func references(in value: JSON) -> [String] {
            let nested = (value.elements + value.members.values).flatMap(references)
            return nested + [value["$ref"].string].compactMap { $0 }
        }
        let dangling = references(in: document).filter { reference in
            reference.split(separator: "/").dropFirst().reduce(document) { $0[String($1)] } == .absent
        }
        #expect(dangling == [])
    }
}
