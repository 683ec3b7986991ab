import Foundation
import Testing

@Suite struct RestoreTests {
    private let user: ShellUser
    private var kept: String { user.file.path + ".backup-before-restore" }

    init() throws {
        user = try ShellUser()
        try user.run("add", "Before", "1")
        try user.run("backup", "copy.sqlite")
        try user.run("add", "After", "1")
    }

    @Test func itKeepsEachStoreThatItReplaces() throws {
        try user.run("restore", "copy.sqlite")
        expect(try user.titles(), is: ["Before"])
        try user.run("restore", kept)
        expect(try user.titles(), is: ["After", "Before"])
        expect(try user.titles(["--db", kept + ".2"]), is: ["Before"])
        #expect(try user.run("undo").contains("After"))
    }

    @Test(arguments: [[], ["--read-only"]])
    func itRefusesWhileTheStoreIsInUse(options: [String]) throws {
        let server = try Server(user.file, options)
        try server.call("store/info")
        try user.expectFailure(["restore", "copy.sqlite"], saying: "in use")
        expect(try server.titles(), is: ["After", "Before"])
        #expect(!FileManager.default.fileExists(atPath: kept))
    }

    @Test func theLogOfAKilledProcessGoesWithTheStoreThatItBelongsTo() throws {
        let server = try Server(user.file)
        try server.addTransaction("Logged", ["date": "2099-01-01"])
        server.process.send(signal: SIGKILL)
        _ = try server.process.waitForExit()
        try user.run("restore", "copy.sqlite")
        expect(try user.titles(), is: ["Before"])
        expect(try user.titles(["--db", kept]), is: ["Logged", "After", "Before"])
    }

    @Test func itReplacesADamagedStoreOrAMissingOne() throws {
        try Data(repeating: 7, count: 5000).write(to: URL(fileURLWithPath: user.file.path))
        try user.run("restore", "copy.sqlite")
        expect(try user.titles(), is: ["Before"])
        try user.run("restore", "copy.sqlite", "--db", "new/store.sqlite")
        expect(try user.titles(["--db", "new/store.sqlite"]), is: ["Before"])
    }

    @Test func itFollowsALinkToAStoreThatIsLost() throws {
        try link("link", to: "lost.sqlite")
        try user.run("restore", "copy.sqlite", "--db", "link")
        expect(try user.titles(["--db", "lost.sqlite"]), is: ["Before"])
    }

    @Test func aLinkThatLeadsUpIsFollowedFromItsRealFolder() throws {
        try linkIntoASubfolder()
        try link("real/inner/second", to: "../lost.sqlite")
        try link("real/inner/first", to: "second")
        try user.run("restore", "copy.sqlite", "--db", "shortcut/first")
        expect(try user.titles(["--db", "real/lost.sqlite"]), is: ["Before"])
        #expect(!user.file.folder.contains("lost.sqlite"))
    }

    @Test func aBackupGoesWhereTheSystemSaysThatItsPathLeads() throws {
        try linkIntoASubfolder()
        try user.run("backup", "shortcut/../second.sqlite")
        #expect(user.file.folder.contains("real/second.sqlite"))
        #expect(!user.file.folder.contains("second.sqlite"))
    }

    @Test func aTildeThatNoShellExpandedIsTheHomeFolder() throws {
        try user.run("restore", "copy.sqlite", "--db=~/books.sqlite")
        try user.run("backup", "~/second.sqlite", "--db=~/books.sqlite")
        expect(try user.titles(["--db", "second.sqlite"]), is: ["Before"])
        try user.expectFailure(["backup", "~/second.sqlite"], saying: "exists already")
        #expect(!user.file.folder.contains("~"))
    }

    @Test(arguments: ["copy.sqlite/", "copy.sqlite/.", "missing/../copy.sqlite"])
    func noOtherSpellingOfItsPathOverwritesAFile(path: String) throws {
        let before = try user.file.folder.read("copy.sqlite")
        try user.expectFailure(["backup", path], saying: "must")
        #expect(try user.file.folder.read("copy.sqlite") == before)
    }

    @Test func aBackupIsNeverWrittenThroughALinkToTheStoresOwnFiles() throws {
        try link("trap", to: StoreFile.name + "-journal")
        try user.expectFailure(["backup", "trap"], saying: "store's own")
    }

    @Test func aBackupNamedAsAnUnfinishedCopyIsKept() throws {
        let partial = StoreFile.name + ".restore-partial"
        try FileManager.default.moveItem(atPath: user.file.folder["copy.sqlite"], toPath: user.file.folder[partial])
        try user.expectFailure(["restore", partial], saying: "rename it")
        expect(try user.titles(["--db", partial]), is: ["Before"])
    }

    private func link(_ name: String, to destination: String) throws {
        try FileManager.default.createSymbolicLink(atPath: user.file.folder[name], withDestinationPath: destination)
    }

    private func linkIntoASubfolder() throws {
        try FileManager.default.createDirectory(
            atPath: user.file.folder["real/inner"], withIntermediateDirectories: true)
        try link("shortcut", to: "real/inner")
    }

    @Test func aBadBackupChangesNothing() throws {
        let whole = try user.file.folder.read("copy.sqlite")
        try user.file.folder.write("short.sqlite", whole.prefix(whole.count / 2))
        try user.file.folder.write("empty.sqlite", [])
        try user.file.folder.write("notes.txt", "Date,Payee\n".utf8)
        try user.run(
            "call", "store/info", "--db", "model.sqlite", "--model", Repository.path("Examples/models/cookbook.json"))
        try user.run(
            "backup", "model-copy.sqlite", "--db", "model.sqlite", "--model",
            Repository.path("Examples/models/cookbook.json"))
        let names = try user.file.folder.names()
        for name in ["model-copy.sqlite", "short.sqlite", "empty.sqlite", "notes.txt", "missing", user.file.path] {
            try user.expectFailure(["restore", name], saying: name)
        }
        #expect(try user.file.folder.names() == names)
        expect(try user.titles(), is: ["After", "Before"])
    }
}
