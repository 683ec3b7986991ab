import Foundation
import Testing

/// `--read-only` and `--no-files`.
@Suite struct RestrictionTests {
    private static let statement = JSON.string(
        Data("Date,Payee,Amount\n2026-03-01,Jam,-2.00\n".utf8).base64EncodedString())

    private let file: StoreFile

    init() throws {
        file = try StoreFile()
    }

    @Test func aReadOnlyServerRefusesWritesAndLeavesTheFileAlone() throws {
        #expect(try Outlay.run(["add", "Tea", "3", "--db", file.path]).status == 0)
        let before = try file.bytes()
        let reader = try Server(file, ["--read-only", "--clientProcessId", "1"])
        let tea = JSON.operation("transaction/create", .transaction("Tea"))
        let writes: [(String, JSON)] = [
            ("transaction/create", .transaction("Jam")), ("history/undo", [:]), ("history/redo", [:]),
            ("store/batch", ["operations": [tea], "dryRun": true]), ("import/run", ["dataBase64": Self.statement]),
            ("rule/apply", [:]),
        ]
        for (method, params) in writes { try reader.expectError(.denied, method, params) }
        expect(try reader.call("store/check")["ok"], is: true)
        try reader.call("store/backup", ["path": .string(file.folder["copy.sqlite"])])
        _ = try reader.process.finish()

        #expect(try file.bytes() == before)
        #expect((try? file.folder.read(StoreFile.name + "-wal"))?.isEmpty != false)
    }

    @Test func aReadOnlyServersViewsStayLive() throws {
        _ = try Server(file).process.finish()
        let reader = try Server(file, ["--read-only"])
        let view = try reader.openView("transaction/list")
        for count in 1...2 {
            #expect(try Outlay.run(["add", "Tea", "3", "--db", file.path]).status == 0)
            try reader.waitUntil { view.rows.elements.count == count }
        }
        try reader.expectCurrent(view)
    }

    @Test func aReadOnlyServerNeitherMakesNorUpgradesAFile() throws {
        #expect(try Outlay.run(["--db", file.folder["new/store.sqlite"], "--read-only"]).status == 1)
        #expect(!FileManager.default.fileExists(atPath: file.folder["new"]))

        try FileManager.default.copyItem(
            atPath: Repository.path("Tests/Released/format-1/expenses.sqlite"), toPath: file.path)
        let before = try file.bytes()
        let outcome = try Outlay.run(["--db", file.path, "--read-only"])
        #expect(outcome.status == 1 && outcome.errorText.contains("start once without --read-only"))
        #expect(try file.bytes() == before)
    }

    @Test func theDemoCanBeReadOnly() throws {
        let server = try Server(arguments: ["--demo", "--read-only"])
        #expect(try server.call("transaction/list")["rows"].elements.count == 100)
        try server.expectError(.denied, "transaction/create", .transaction("Tea"))
    }

    @Test func withNoFilesEveryPathIsDeniedAndBytesStillTravel() throws {
        let server = try Server(file, ["--no-files"])
        try server.call("import/run", ["dataBase64": Self.statement])
        let path = JSON.string(file.folder["out"])
        let attach: JSON = ["transactionId": try server.call("transaction/list")["rows"][0]["id"], "path": path]
        let calls: [(String, JSON)] = [
            ("export/run", ["format": "csv", "path": path]), ("store/backup", ["path": path]),
            ("import/run", ["path": path]),
            ("receipt/attach", attach), ("store/batch", ["operations": [.operation("receipt/attach", attach)]]),
        ]
        for (method, params) in calls { #expect(try server.expectError(.denied, method, params).fields == ["path"]) }
        #expect(!FileManager.default.fileExists(atPath: file.folder["out"]))
    }

    @Test(arguments: ["csv", "journal"])
    func anExportWithoutAPathIsTheSameBytes(format: String) throws {
        let server = try Server(arguments: ["--demo"])
        let written = try server.call("export/run", ["format": .string(format), "path": .string(file.folder["out"])])
        let inline = try server.call("export/run", ["format": .string(format)])
        expect(written, has: ["exported": inline["exported"], "dataBase64": .null])
        #expect(try Data(base64Encoded: inline["dataBase64"].string ?? "") == file.folder.read("out"))
    }
}
