import Basics
import Foundation
import SQLite
import Testing

@testable import ObjectGraph

/// Upgrades of a small store to formats that do not exist yet.
@Suite struct FileFormatTests {
    private let folder = ScratchFolder()

    private var path: String { folder.path + "/notes.sqlite" }

    private func open(
        _ path: String, contents: String = "notes", adding attributes: [AttributeDeclaration] = [],
        upgrades: [Upgrade] = []
    ) throws -> ObjectStore {
        let note = EntityDeclaration(
            "Note", attributes: [.init("text", .string)] + attributes, tuning: TableTuning(isVersioned: true))
        let model = try Model([note])
        var definition = StoreDefinition(model: model, contents: contents)
        definition.seed = { try $0.insert(model.entity("Note"), [("text", "kept")]) }
        definition.format.upgrades = upgrades
        definition.format.version = upgrades.map(\.format).max() ?? definition.format.version
        return try ObjectStore(path: path, definition: definition)
    }

    private func values(_ expression: SQL, in store: ObjectStore) throws -> [String] {
        try store.read { try $0.connection.texts("SELECT \(expression) FROM Note ORDER BY key") }
    }

    private func appending(_ format: Int) -> Upgrade {
        Upgrade("append", toFormat: format) {
            try $0.connection.execute("UPDATE Note SET text = text || ' ' || \(format)")
        }
    }

    @Test func upgradesRunOnceAndInOrderAfterABackup() throws {
        _ = try open(path)
        for _ in 1...2 {
            #expect(try values("text", in: open(path, upgrades: [appending(4), appending(3)])) == ["kept 3 4"])
        }
        #expect(try values("text", in: open(path + ".backup-format-2")) == ["kept"])
    }

    @Test func aFailedUpgradeAndANewerFormatLeaveTheFileAsItWas() throws {
        _ = try open(path, upgrades: [appending(3)])
        let before = FileManager.default.contents(atPath: path)
        let broken = Upgrade("broken", toFormat: 5) { try $0.connection.execute("UPDATE Nothing SET text = 1") }
        #expect(failure { try open(path, upgrades: [appending(4), broken]) }?.message.contains("\"broken\"") == true)
        #expect(failure { try open(path) }?.message.contains("format 3, from a newer Outlay") == true)
        let stepless = failure { try open(path, adding: [.init("stars", .integer)], upgrades: [appending(4)]) }
        #expect(stepless?.message.contains("no upgrade step adds it") == true)
        #expect(FileManager.default.contents(atPath: path) == before)
    }

    @Test func oneOwnersStepsNeverRunOnAnothersFile() throws {
        _ = try open(path)
        #expect(failure { try open(path, contents: "letters", upgrades: [appending(3)]) }?.kind == .storage)
        #expect(try values("text", in: open(path)) == ["kept"])
    }

    @Test func aStepFromBeforeARequiredColumnUndoesWithItsValue() throws {
        let former = try open(path)
        try former.save(label: "add") { try $0.insert("Note", [("text", "gone")]) }
        try former.save(label: "delete") { try $0.delete("Note", keys: .list([2])) }
        let revision = former.latestRevision

        let addLength = Upgrade("lengths", toFormat: 3) {
            try $0.addColumn("size", "INTEGER", to: "Note", value: "length(text)")
        }
        let store = try open(path, adding: [.init("size", .integer, check: "size > 0")], upgrades: [addLength])
        #expect(store.latestRevision == revision)
        #expect(try values("version", in: store) == ["1"])
        try store.save(label: nil) { try $0.insert("Note", [("text", "new"), ("size", 3)]) }
        try store.save(label: nil) { try History($0).undo(nil) }

        #expect(try values("key || text || size", in: store) == ["1kept4", "2gone4", "3new3"])
        #expect(try StoreCheck(store).problems() == [])
        #expect(failure { try former.read { _ in } }?.kind == .storage)
    }
}
