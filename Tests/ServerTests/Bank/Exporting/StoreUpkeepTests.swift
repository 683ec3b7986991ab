import Testing

struct StoreUpkeepTests {
    @Test(arguments: [true, false])
    func aBackupIsAWholeStore(isOnDisk: Bool) throws {
        let server = try Server(isOnDisk ? StoreFile() : nil)
        let text = BankSample.csv("2026-03-04,Tea,-1.00")
        try server.importFile(text)
        let receipt = try server.addReceipt(to: server.rows("transaction/list")[0]["id"])
        let rows = try server.rows("transaction/list")
        let backup = try StoreFile()
        try server.call("store/backup", ["path": .string(backup.path)])
        try server.addTransaction("Too late")

        let copy = try Server(backup)
        expect(try copy.rows("transaction/list"), is: rows)
        expect(try copy.call("receipt/read", ["id": receipt])["dataBase64"], is: "aGVsbG8=")
        expect(try copy.importCounts(text), is: [0, 1, 0])
        expect(try copy.call("store/check")["ok"], is: true)
        try copy.call("history/undo")
        try copy.expectError(.notFound, "receipt/read", ["id": receipt])
    }

    @Test func whatOutlayWritesPassesTheCheck() throws {
        expect(try AwkwardBooks.server().call("store/check"), has: ["ok": true, "problems": []])
        expect(try Server(nil, ["--demo"]).call("store/check"), has: ["ok": true, "problems": []])
    }

    @Test func theCheckNamesSplitsThatNoLongerAddUp() throws {
        let file = try StoreFile()
        let server = try Server(file)
        let id = try server.addTransaction("Market", ["amount": "3", "splits": [.split("1"), .split("2")]])["id"]
        try file.execute("UPDATE transactions SET amount = -500")
        let result = try server.call("store/check")
        expect(result["ok"], is: false)
        expect(result["problems"].each("id"), is: [id])
    }

    @Test func infoNamesTheFileAndItsVersions() throws {
        let file = try StoreFile()
        let info = try Server(file).call("store/info")
        expect(info["path"], is: .string(file.path))
        expect(info["sqliteVersion"], is: try file.rows("SELECT sqlite_version() AS version")[0]["version"])
        expect(info["formatVersion"], is: try file.rows("PRAGMA user_version")[0]["user_version"])
    }

    @Test func aStoreOfAnyModelIsBackedUpAndChecked() throws {
        let model = ["--model", Repository.path("Examples/models/cookbook.json")]
        let backup = try StoreFile()
        try Server(nil, model).call("store/backup", ["path": .string(backup.path)])
        #expect(backup.folder.contains(StoreFile.name))
        expect(try Server(backup, model).call("store/check"), has: ["ok": true, "problems": []])
    }
}
