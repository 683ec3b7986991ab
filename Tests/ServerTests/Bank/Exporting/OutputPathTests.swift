import Foundation
import Testing

struct OutputPathTests {
    private static let writers: [(String, JSON)] = [
        ("export/run", ["format": "csv"]), ("export/run", ["format": "journal"]), ("store/backup", [:]),
    ]

    @Test(arguments: writers)
    func aFileIsReplacedOnlyWhenAsked(method: String, params: JSON) throws {
        let server = try Server()
        try server.addTransaction("Tea")
        let folder = try TemporaryFolder()
        let params = params.merging(["path": .string(try folder.write("out", "precious".utf8))])
        try server.expectError(.conflict, method, params)
        #expect(try folder.read("out") == Data("precious".utf8))

        try server.call(method, params.merging(["overwrite": true]))
        #expect(try folder.read("out").range(of: Data("Tea".utf8)) != nil)
        #expect(try folder.names() == ["out"])
    }

    @Test(arguments: writers)
    func aFailureLeavesNoFile(method: String, params: JSON) throws {
        let server = try Server()
        let folder = try TemporaryFolder()
        try folder.write("taken/file", [])
        for name in ["missing/out", "taken"] {
            let error = try server.refusal(method, params.merging(["path": .string(folder[name]), "overwrite": true]))
            #expect(error.code != .internalError)
        }
        #expect(try folder.names() == ["taken"])
    }

    @Test func theStoresOwnFilesAreRefusedUnderAnyName() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try server.addTransaction("Tea")
        try FileManager.default.createSymbolicLink(atPath: file.folder["link"], withDestinationPath: file.path)
        for path in [file.path, file.path + "-wal", file.folder["./\(StoreFile.name)-shm"], file.folder["link"]] {
            try server.expectInvalid("path", "import/run", ["path": .string(path)])
            for (method, params) in Self.writers {
                try server.expectInvalid("path", method, params.merging(["path": .string(path), "overwrite": true]))
            }
        }
        expect(try Server(file).titles(), is: ["Tea"])
    }
}
