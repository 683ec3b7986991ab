import Foundation
import Testing

struct UnusableFileTests {
    private let file: StoreFile

    init() throws {
        file = try StoreFile()
    }

    private func expectRefusal(of path: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let input = Outlay.lines(.request("transaction/create", .transaction("Tram"), id: 1))
        let outcome = try Outlay.run(["--db", path], input: input)
        #expect(outcome.status > 0, sourceLocation: sourceLocation)
        #expect(outcome.text == "", sourceLocation: sourceLocation)
        #expect(outcome.errorLines.count == 1, "\(outcome.errorText)", sourceLocation: sourceLocation)
    }

    private func expectRefusedAndUntouched(sourceLocation: SourceLocation = #_sourceLocation) throws {
        let bytes = try file.bytes()
        try expectRefusal(of: file.path, sourceLocation: sourceLocation)
        #expect(try file.bytes() == bytes, sourceLocation: sourceLocation)
    }

    @Test(arguments: [1, 20, 10_000])
    func aFileThatIsNotSQLite(size: Int) throws {
        try file.folder.write(StoreFile.name, String(repeating: "x", count: size).utf8)
        try expectRefusedAndUntouched()
        #expect(try file.folder.names() == [StoreFile.name])
    }

    @Test(arguments: [
        "CREATE TABLE recipes (name TEXT)",
        "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name TEXT)",
        "PRAGMA user_version = 1; CREATE TABLE transactions (title TEXT, amount INTEGER, date TEXT)",
        "PRAGMA application_id = 12345",
    ])
    func anotherProgramsDatabase(setup: String) throws {
        try file.execute(setup)
        try expectRefusedAndUntouched()
        #expect(try file.folder.names() == [StoreFile.name])
    }

    @Test func aNewerFormat() throws {
        #expect(try Outlay.run(["--db", file.path]).status == 0)
        try file.execute("PRAGMA user_version = 3")
        try expectRefusedAndUntouched()
    }

    @Test func aStoreCutShort() throws {
        #expect(try Outlay.run(["--db", file.path]).status == 0)
        try file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        try file.folder.write(StoreFile.name, try file.bytes().prefix(5_000))
        try expectRefusedAndUntouched()
    }

    @Test func aFolder() throws {
        try expectRefusal(of: file.folder.path)
        #expect(try file.folder.names() == [])
    }

    @Test func aPathThroughAFile() throws {
        try expectRefusal(of: try file.folder.write("plain", "text".utf8) + "/store.sqlite")
    }

    @Test func anEmptyFileIsANewStore() throws {
        try file.folder.write(StoreFile.name, [])
        expect(try Server(file).addTransaction("Tram")["title"], is: "Tram")
    }

    @Test func aFileDeletedWhileServedFailsWrites() throws {
        let server = try Server(file)
        try server.addTransaction("Tram")
        try FileManager.default.removeItem(atPath: file.path)
        try server.expectError(.storage, "transaction/create", .transaction("Lost"))
    }
}
