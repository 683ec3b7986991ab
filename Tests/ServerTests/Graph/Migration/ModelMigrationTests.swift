import Testing

struct ModelMigrationTests {
    private let studio: Studio

    init() throws {
        studio = try Studio()
    }

    @Test func theSameModelInAnotherOrderIsNotMigrated() throws {
        let graph = try studio.open {
            $0.pot.reverse()
            $0.others.reverse()
        }
        expect(try graph.names("Pot"), is: ["Jug", "Bowl"])
        #expect(try studio.backups() == [])
    }

    @Test func additions() throws {
        let graph = try studio.open {
            $0.pot.append(.attribute("firings", "integer", ["optional": false, "default": 1]))
            $0.pot.append(.attribute("notes"))
            $0.pot.append(.toMany("fairs", "Fair", inverse: "pots"))
            $0.others.append(.named("Fair", [.toMany("pots", "Pot")]))
            $0.others.append(.entity("Vase", [.attribute("neck", "double")], ["parent": "Pot"]))
        }
        expect(try graph.values(studio.jug), has: ["glaze": "ash", "firings": 1, "notes": .null, "maker": studio.eva])
        try graph.add("Fair", "Easter", ["pots": [studio.jug, graph.add("Vase", "Tall")]])
        expect(try graph.names("Pot", where: "fairs.@count == 1"), is: ["Jug", "Tall"])
        expect(try graph.names("Vase"), is: ["Tall"])
    }

    @Test func renamesKeepDataAndCanStayInTheModel() throws {
        let pieces = JSON.toMany("pieces", "Piece", inverse: "artist", ["renamedFrom": "pots"])
        let piece: [JSON] = [
            .attribute("finish", "string", ["renamedFrom": "glaze"]),
            .toOne("artist", "Potter", ["renamedFrom": "maker"]),
        ]
        let model: [JSON] = [
            .named("Potter", [pieces]), .named("Piece", piece, ["renamedFrom": "Pot"]), .named("Kiln"),
        ]
        for additions: [JSON] in [[], [], [.named("Wheel")]] {
            let graph = try GraphClient(model + additions, file: studio.file)
            expect(try graph.call("object/get", ["id": studio.jug])["object"]["entity"], is: "Piece")
            expect(try graph.value(studio.eva, "pieces.finish"), is: ["ash", .null])
            try graph.stop()
        }
    }

    @Test func whatHoldsNoDataIsDroppedFreely() throws {
        let graph = try studio.open {
            $0.pot.removeLast()
            $0.others.removeLast()
        }
        expect(try graph.values(studio.jug), is: ["name": "Jug", "glaze": "ash", "maker": studio.eva])
        try graph.expectError(.notFound, "object/fetch", ["entity": "Shelf"])
    }

    @Test func dataDroppedOnRequestDoesNotComeBack() throws {
        try studio.open(["--allow-data-loss"]) {
            $0.pot.remove(at: 1)
            $0.others = []
        }.stop()
        let graph = try studio.open()
        expect(try graph.values(studio.jug), has: ["name": "Jug", "glaze": .null])
        expect(try graph.names("Kiln"), is: [])
    }

    @Test func optionalityChangesBothWays() throws {
        let strict = try studio.open {
            $0.pot[0] = .attribute("name", "string", ["optional": false])
            $0.pot[1] = .attribute("glaze", "string", ["optional": false, "default": "none"])
        }
        expect(try strict.value(studio.eva, "pots.glaze"), is: ["ash", "none"])
        try strict.expectInvalid("name", creating: "Pot", [:])
        try strict.stop()
        let loose = try studio.open()
        expect(try loose.value(loose.create("Pot"), "name"), is: .null)
    }

    @Test func aToOneBecomesAToMany() throws {
        let graph = try studio.open { $0.maker = .toMany("maker", "Potter") }
        let ravi = try graph.add("Potter", "Ravi", ["pots": [studio.jug]])
        expect(try graph.value(studio.jug, "maker"), is: [studio.eva, ravi])
        expect(try graph.value(studio.eva, "pots"), is: [studio.jug, studio.bowl])
    }

    @Test func orderingComesAndGoes() throws {
        let ordered = try studio.open { $0.potter[1]["ordered"] = true }
        try ordered.add("Pot", "Cup", ["maker": studio.eva])
        expect(try ordered.value(studio.eva, "pots.name"), is: ["Jug", "Bowl", "Cup"])
        try ordered.set(studio.eva, ["pots": [studio.bowl, studio.jug]])
        expect(try ordered.value(studio.eva, "pots.name"), is: ["Bowl", "Jug"])
        try ordered.stop()
        expect(try studio.open().value(studio.eva, "pots.name"), is: ["Jug", "Bowl"])
    }

    @Test func theBackupIsTheOldStore() throws {
        try studio.open(["--allow-data-loss"]) { $0.others = [] }.stop()
        let name = "\(StoreFile.name).backup-\(studio.revision)"
        #expect(try studio.backups() == [name])
        let restored = try StoreFile()
        try restored.folder.write(StoreFile.name, studio.file.folder.read(name))
        expect(try GraphClient(Studio.Version().entities, file: restored).names("Kiln"), is: ["Old"])
    }

    @Test func aProcessOnTheOldModelAnswersWithAStorageError() throws {
        let old = try studio.open()
        let new = try studio.open { $0.pot.append(.attribute("notes")) }
        try old.expectError(.storage, "object/fetch", ["entity": "Pot"])
        try old.expectError(.storage, "object/create", ["entity": "Pot"])
        expect(try new.names("Pot"), is: ["Jug", "Bowl"])
    }
}
