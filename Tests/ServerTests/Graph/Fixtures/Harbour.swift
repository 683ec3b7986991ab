/// A small saved graph for the tests that read.
struct Harbour {
    static let model: [JSON] = [
        .named("Port", [.attribute("depth", "integer"), .toMany("ships", "Ship", inverse: "port")]),
        .named("Sailor", [.attribute("age", "integer"), .toMany("ships", "Ship", inverse: "crew")]),
        .named(
            "Ship",
            [
                .attribute("masts", "integer"), .attribute("length", "double"), .attribute("fee", "decimal"),
                .attribute("afloat", "boolean"), .attribute("built", "day"), .attribute("seen", "date"),
                .attribute("motto"), .toOne("port", "Port"), .toMany("crew", "Sailor"),
            ]),
    ]

    let graph: GraphClient
    let oslo = JSON.objectID(1)
    let cadiz = JSON.objectID(2)
    let bern = JSON.objectID(3)
    let ida = JSON.objectID(4)
    let jon = JSON.objectID(5)
    let kim = JSON.objectID(6)
    let tern = JSON.objectID(7)
    let eider = JSON.objectID(8)
    let skua = JSON.objectID(9)
    let auk = JSON.objectID(10)

    init(file: StoreFile? = nil) throws {
        graph = try GraphClient(Self.model, file: file)
        var operations: [JSON] = []
        func add(_ entity: String, _ id: JSON, _ values: String) throws {
            operations.append(.creation(entity, id: id, try JSON(parsing: "{\(values)}")))
        }
        try add("Port", oslo, #""name": "Oslo", "depth": 11"#)
        try add("Port", cadiz, #""name": "Cádiz", "depth": 7"#)
        try add("Port", bern, #""name": "Bern""#)
        try add("Sailor", ida, #""name": "Ida", "age": 30"#)
        try add("Sailor", jon, #""name": "Jon", "age": 50"#)
        try add("Sailor", kim, #""name": "Kim", "age": 30"#)
        try add(
            "Ship", tern,
            """
            "name": "Tern", "masts": 3, "length": 40.5, "fee": "0.1", "afloat": true, "built": "1901-05-01",
            "seen": "2025-06-01T12:00:00Z", "motto": "50% [wind]", "port": \(oslo), "crew": [\(ida), \(jon)]
            """)
        try add(
            "Ship", eider,
            """
            "name": "Éider", "masts": 7, "length": 90, "fee": "0.2", "afloat": false, "built": "1950-12-31",
            "seen": "2025-06-01T12:00:00.5Z", "motto": "it's a_b", "port": \(oslo), "crew": [\(ida), \(kim)]
            """)
        try add(
            "Ship", skua,
            """
            "name": "skua", "masts": 1, "length": 8.25, "fee": "10", "afloat": true, "built": "2001-01-01",
            "motto": "", "port": \(cadiz), "crew": [\(jon)]
            """)
        try add("Ship", auk, #""name": "Auk", "masts": 3, "fee": "9""#)
        try graph.batch(operations)
    }
}
