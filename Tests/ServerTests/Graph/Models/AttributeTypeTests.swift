import Testing

struct AttributeTypeTests {
    private static let types = [
        "string", "integer", "double", "decimal", "boolean", "date", "day", "uuid", "uri", "binary", "json",
    ]

    private let graph: GraphClient

    init() throws {
        graph = try GraphClient([.entity("Sample", Self.types.map { .attribute($0, $0) })])
    }

    private func check(
        _ type: String, keeps kept: [JSON], respells respelt: [JSON: JSON] = [:], refuses refused: [JSON],
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        for given in kept + respelt.keys {
            let id = try graph.create("Sample", [type: given])
            expect(try graph.values(id)[type], is: respelt[given] ?? given, sourceLocation: sourceLocation)
        }
        for given in refused {
            try graph.expectInvalid(type, creating: "Sample", [type: given], sourceLocation: sourceLocation)
        }
    }

    @Test func strings() throws {
        try check("string", keeps: ["", " padded ", "007", "a\n\"b\" 🦆"], refuses: [7, true, ["a"]])
    }

    @Test func integers() throws {
        let kept: [JSON] = [0, .integer(.max), .integer(.min)]
        try check("integer", keeps: kept, respells: [50.0: 50], refuses: [1.5, "1", true, 1e30])
    }

    @Test func doubles() throws {
        try check("double", keeps: [0.1, -2.5e-300, 1.7976931348623157e308], refuses: ["0.5", false])
    }

    @Test func decimals() throws {
        let longest = String(repeating: "9", count: 38)
        try check(
            "decimal", keeps: ["0", "-0.001", "100", "12345678901234567890.123456789", .string(longest)],
            respells: ["1.50": "1.5", "2.000": "2", "-0.0": "0"],
            refuses: ["", "1,5", "NaN", true, .string(longest + "9")])
    }

    @Test func booleans() throws {
        try check("boolean", keeps: [true, false], refuses: [1, "true"])
    }

    @Test func dates() throws {
        let respelt: [JSON: JSON] = [
            "2025-01-01T01:30:00+02:00": "2024-12-31T23:30:00Z", "2025-01-01T00:00:00.000Z": "2025-01-01T00:00:00Z",
            "2025-01-01T00:00:00.5Z": "2025-01-01T00:00:00.500Z",
            "2025-01-01T00:00:00.1234Z": "2025-01-01T00:00:00.123400Z",
        ]
        try check(
            "date", keeps: ["2024-02-29T23:59:59Z", "1969-12-31T23:59:59.250Z", "0001-01-01T00:00:00Z"],
            respells: respelt,
            refuses: ["2025-01-01", "2025-01-01T00:00:00", "2025-02-29T00:00:00Z", "2025-01-01T25:00:00Z", 5])
    }

    @Test func days() throws {
        try check(
            "day", keeps: ["2024-02-29"], refuses: ["2025-02-29", "2025-1-1", "2025-01-01T00:00:00Z", 20_250_101])
    }

    @Test func uuids() throws {
        let respelt: [JSON: JSON] = ["0BADCAFE-0000-4000-8000-00000000BEEF": .unusedID]
        try check("uuid", keeps: [.unusedID], respells: respelt, refuses: ["0badcafe", 1])
    }

    @Test func uris() throws {
        try check("uri", keeps: ["https://example.org/a?b=c#d", "urn:isbn:0000000000"], refuses: [1, true])
    }

    @Test func binary() throws {
        try check("binary", keeps: ["", "AA==", "AP8A/w==", "AAEC"], refuses: ["not base64!", 1])
    }

    @Test func json() throws {
        let nested: JSON = ["a": [1, .null, 2.5], "b": ["c": "d"]]
        try check("json", keeps: [nested, [], [:], "12", 12, false], refuses: [])
    }

    @Test func unsetAndClearedValuesAreNull() throws {
        let id = try graph.create("Sample", ["json": [1], "string": "a", "integer": 1])
        try graph.set(id, ["json": .null, "string": .null])
        var expected: JSON = ["integer": 1]
        for type in Self.types where type != "integer" { expected[type] = .null }
        expect(try graph.values(id), is: expected)
    }
}
