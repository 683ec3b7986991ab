/// A file saved with the first version of a model, and later versions to open it with.
struct Studio {
    /// The first version, until a test changes a part.
    struct Version {
        var potter: [JSON] = [.attribute("name"), .toMany("pots", "Pot", inverse: "maker")]
        var pot: [JSON] = [.attribute("name"), .attribute("glaze"), .attribute("unused")]
        var maker = JSON.toOne("maker", "Potter")
        var potOptions: JSON = [:]
        var others: [JSON] = [.named("Kiln"), .named("Shelf")]

        var entities: [JSON] { [.entity("Potter", potter), .entity("Pot", pot + [maker], potOptions)] + others }
    }

    let file: StoreFile
    let revision: JSON
    let eva = JSON.objectID(1)
    let jug = JSON.objectID(2)
    let bowl = JSON.objectID(3)

    init() throws {
        file = try StoreFile()
        let graph = try GraphClient(Version().entities, file: file)
        try graph.batch([
            .creation("Potter", id: eva, ["name": "Eva"]), .creation("Kiln", ["name": "Old"]),
            .creation("Pot", id: jug, ["name": "Jug", "glaze": "ash", "maker": eva]),
            .creation("Pot", id: bowl, ["name": "Bowl", "maker": eva]),
        ])
        revision = try graph.fetch("Pot")["revision"]
        try graph.stop()
    }

    func open(_ options: [String] = [], _ change: (inout Version) -> Void = { _ in }) throws -> GraphClient {
        var version = Version()
        change(&version)
        return try GraphClient(version.entities, file: file, options)
    }

    func backups() throws -> [String] {
        try file.folder.names().filter { $0.contains("backup") }
    }
}
