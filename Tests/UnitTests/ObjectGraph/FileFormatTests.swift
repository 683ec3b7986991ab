import Basics
import Foundation
import SQLite
import Testing

@testable import ObjectGraph

@Suite struct FileFormatTests {
    private let folder = ScratchFolder()

    private var path: String { folder.path + "/notes.sqlite" }

    private func open(_ path: String, upgrades: [FileFormat.Upgrade] = []) throws -> ObjectStore {
        let model = try Model([EntityDeclaration("Note", attributes: [.init("text", .string)])])
        var definition = StoreDefinition(model: model, contents: "notes")
        definition.seed = { try $0.insert(model.entity("Note"), [("text", "kept")]) }
        definition.format.upgrades = upgrades
        return try ObjectStore(path: path, definition: definition)
    }

    private func texts(in store: ObjectStore) throws -> [String] {
        try store.read { try $0.connection.texts("SELECT text FROM Note") }
    }

    private func appending(_ suffix: String) -> FileFormat.Upgrade {
        { try $0.execute("UPDATE Note SET text = text || \(suffix)") }
    }

    @Test func upgradesRunOnceAndInOrderAfterABackup() throws {
        _ = try open(path)
        for _ in 1...2 {
            #expect(try texts(in: open(path, upgrades: [appending(" 2"), appending(" 3")])) == ["kept 2 3"])
        }
        #expect(try texts(in: open(path + ".backup-format-1")) == ["kept"])
    }

    @Test func aFailedUpgradeAndANewerFormatLeaveTheFileAsItWas() throws {
        _ = try open(path, upgrades: [appending(" never run on a new file")])
        let before = FileManager.default.contents(atPath: path)
        let broken: FileFormat.Upgrade = { try $0.execute("UPDATE Nothing SET text = 1") }
        #expect(failure { try open(path, upgrades: [appending(""), appending(" 3"), broken]) }?.kind == .storage)
        #expect(failure { try open(path) }?.message.contains("format 2, from a newer Outlay") == true)
        #expect(FileManager.default.contents(atPath: path) == before)
    }
}
