import Testing

struct ImportRunTests {
    private let text = "Date,Payee,Memo,Category,Amount\n2026-03-04,Tea,Loose,Food,-1.50\n2026-03-04,Jam,,,-2.00\n"

    @Test func aDryRunPreviewsAndSavesNothing() throws {
        let server = try Server()
        try server.importFile(BankSample.csv("2026-03-04,Jam,-2.00"))
        let revision = try server.revision()
        let result = try server.importFile(text, ["dryRun": true])
        let first: JSON = [
            "line": 2, "date": "2026-03-04", "postedDate": .null, "title": "Tea", "amount": "1.50", "direction": "out",
            "signedAmount": "-1.50", "notes": "Loose", "categoryPath": "Food", "known": false, "accountName": "Main",
        ]
        expect(result, has: ["added": 1, "known": 1, "skipped": 0, "problems": [], "warnings": []])
        expect(result["preview"][0], is: first)
        expect(result["preview"][1], has: ["line": 3, "known": true])
        expect(try server.revision(), is: revision)
        expect(try server.categoryPaths(), is: [])
    }

    @Test func anImportIsOneStepThatViewsFollow() throws {
        let server = try Server()
        let view = try server.openView("transaction/list")
        try server.importFile(text)
        try server.expectCurrent(view)
        let imported = try server.rows("transaction/list")
        #expect(try server.rows("history/list").elements.count == 1)

        try server.call("history/undo")
        expect(try server.titles(), is: [])
        expect(try server.categoryPaths(), is: [])
        try server.call("history/redo")
        expect(try server.rows("transaction/list").each("id"), is: imported.each("id"))
        expect(try server.importCounts(text), is: [0, 2, 0])
        try server.call("history/undo")
        expect(try server.importCounts(text), is: [2, 0, 0])
    }

    @Test func aLongImportReportsProgressAndPreviewsFiftyRows() throws {
        let server = try Server()
        let result = try server.importFile(BankSample.longCSV(rows: 1000), ["workDoneToken": "job"])
        let progress = JSON.array(server.takeNotifications("$/progress"))
        let kinds = progress.each("value").each("kind").elements
        let percentages = progress.elements.compactMap { $0["value"]["percentage"].integer }
        expect(result["added"], is: 1000)
        #expect(result["preview"].elements.count == 50)
        #expect(Set(progress.each("token").elements) == ["job"])
        #expect(kinds.first == "begin" && kinds.last == "end")
        #expect(percentages == percentages.sorted())
    }

    @Test func aCancelledImportSavesNothing() throws {
        let file = try StoreFile()
        let server = try Server(file)
        // The lock keeps the import from finishing before the cancel arrives.
        let id = try file.whileLocked {
            let id = try server.send("import/run", .upload(text, ["workDoneToken": 1]))
            _ = try server.nextNotification("$/progress")
            try server.notify("$/cancelRequest", ["id": id])
            // More than a pipe and a read buffer hold, so that once it is written the server has read the cancel.
            try server.write(String(repeating: " ", count: 2 << 20) + JSON.request("$/padding").text)
            return id
        }
        #expect(try server.reply(to: id).errorCode == .cancelled)
        expect(try server.categoryPaths(), is: [])
        expect(try server.importCounts(text), is: [2, 0, 0])
    }

    @Test func pathsStartAtTheWorkingFolderAndNamesMeanNothing() throws {
        let folder = try TemporaryFolder()
        try folder.write("march.ofx", text.utf8)
        let input = Outlay.lines(
            .request("import/run", ["path": "march.ofx"], id: 1),
            .request("export/run", ["format": "csv", "path": "out.csv"], id: 2))
        let results = try Outlay.run(input: input, directory: folder.path).messages().each("result")
        expect(results[1]["exported"], is: 2)
        #expect(try folder.names() == ["march.ofx", "out.csv"])
    }

    @Test func theOptionsThatWereUsedReadTheSameTitlesAgain() throws {
        let text = "2026-03-14,-3.00,Ann Sample,Corner Bakery\n2026-03-15,-2.00,Green Market,Ann Sample\n"
        let server = try Server()
        let first = try server.importFile(text, ["dryRun": true])
        let again = try server.importFile(text, ["dryRun": true, "options": first["options"]])
        for result in [first, again] { expect(result["preview"].each("title"), is: ["Corner Bakery", "Green Market"]) }
    }
}
