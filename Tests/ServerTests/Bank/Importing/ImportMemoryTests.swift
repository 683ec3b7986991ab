import Testing

struct ImportMemoryTests {
    private let unclear = BankSample.csv("03/04/2026,Tea,-1.00")
    private let dayFirst = BankSample.csv("13/01/2026,Jam,-2.00")

    private func firstDate(of text: String, on server: Server, options: JSON = [:]) throws -> JSON {
        try server.importFile(text, ["dryRun": true, "options": options])["preview"][0]["date"]
    }

    @Test func optionsBeatEvidenceWhichBeatsMemoryWhichOutlivesTheProcess() throws {
        let file = try StoreFile()
        try Server(file).importFile(dayFirst)
        let server = try Server(file)
        expect(try firstDate(of: unclear, on: server), is: "2026-04-03")
        expect(try firstDate(of: unclear + "03/14/2026,Oats,-1.00", on: server), is: "2026-03-04")
        expect(try firstDate(of: unclear, on: server, options: ["dateOrder": "mdy"]), is: "2026-03-04")
    }

    @Test func memoryBelongsToOneAccountAndLayout() throws {
        let server = try Server()
        try server.importFile(dayFirst)
        let card: JSON = ["accountId": try server.addAccount("Card")]
        expect(try server.questions(about: unclear, card).each("option"), is: ["dateOrder"])
        expect(try server.questions(about: "Payee,Date,Amount\nTea,03/04/2026,-1.00").each("option"), is: ["dateOrder"])
    }

    @Test func aDryRunAndAnUndoneImportTeachNothing() throws {
        let server = try Server()
        try server.importFile(dayFirst, ["dryRun": true])
        expect(try server.questions(about: unclear).each("option"), is: ["dateOrder"])
        try server.importFile(dayFirst)
        try server.call("history/undo")
        expect(try server.questions(about: unclear).each("option"), is: ["dateOrder"])
    }

    @Test func aCardsSignSurvivesTheMonthItIsPaidOff() throws {
        let server = try Server()
        try server.importFile(BankSample.csv("2026-03-04,Tea,1.00"), ["options": ["outflowSign": "positive"]])
        try server.importFile(BankSample.csv("2026-04-01,Payment,-1.00", "2026-04-02,Jam,2.00"))
        expect(try server.booked(["signedAmount"]), is: ["-1.00", "1.00", "-2.00"])
    }
}
