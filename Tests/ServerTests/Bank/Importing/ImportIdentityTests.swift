import Testing

struct ImportIdentityTests {
    private let server: Server
    private let tea = "2026-03-04,Tea,-1.00"

    init() throws {
        server = try Server()
    }

    @Test func anOverlapAddsOnlyWhatIsNewAndTwinsStayTwo() throws {
        expect(try server.importCounts(BankSample.csv(tea, tea, "2026-03-06,Jam,-2.00")), is: [3, 0, 0])
        let later = BankSample.csv("2026-03-06,Jam,-2.00", tea, tea, tea, "2026-03-01,Late,-3.00")
        expect(try server.importCounts(later), is: [2, 3, 0])

        let revision = try server.revision()
        expect(try server.importFile(later), has: ["added": 0, "known": 5, "revision": revision])
        expect(try server.booked(["title"]), is: ["Late", "Tea", "Tea", "Tea", "Jam"])
    }

    @Test func editsAndDeletionsAreKept() throws {
        let text = BankSample.csv(tea, "2026-03-06,Jam,-2.00")
        try server.importFile(text)
        let ids = try server.rows("transaction/list").each("id")
        try server.updateTransaction(ids[0], ["title": "Honey", "amount": "9", "date": "2026-05-01"])
        try server.call("transaction/delete", ["ids": [ids[1]]])
        expect(try server.importCounts(text), is: [0, 2, 0])
        expect(try server.booked(), is: ["2026-05-01 -9.00 Honey"])
    }

    @Test func otherAccountsAndTypedTransactionsDoNotCount() throws {
        try server.addTransaction("Tea", ["date": "2026-03-04"])
        try server.importFile(BankSample.csv(tea), ["accountId": server.addAccount("Card")])
        expect(try server.importCounts(BankSample.csv(tea)), is: [1, 0, 0])
    }

    @Test(arguments: [
        ("20260314", "-1.00", "Tea", "A", 1, 0), ("20260314", "-1.00", "Renamed", "A", 1, 1),
        ("20260315", "-1.00", "Tea", "A", 0, 0),
        ("20260304", "-1.01", "Tea", "A", 0, 1), ("20260304", "-1.00", "Tea", "B", 0, 1),
    ])
    func idsMatchWithTheSameAmountWithinTenDays(
        date: String, amount: String, name: String, id: String, known: Int, warningCount: Int
    ) throws {
        try server.importFile(BankSample.ofx(BankSample.ofxEntry("20260304", "-1.00", "Tea", id: "A")))
        let result = try server.importFile(BankSample.ofx(BankSample.ofxEntry(date, amount, name, id: id)))
        expect(result, has: ["added": .integer(1 - known), "known": .integer(known)])
        #expect(result["warnings"].elements.count == warningCount)
    }

    @Test(arguments: [
        ("2026-03-04,Tea,Loose,-1.00", 1), ("2026-03-04,Tea,,-1.00", 1), ("2026-03-04,Tea,Bags,-1.00", 0),
        ("2026-03-05,Tea,Loose,-1.00", 0), ("2026-03-04,Teas,Loose,-1.00", 0), ("2026-03-04,Tea,Loose,1.00", 0),
    ])
    func rowsWithoutIDsMatchByDateAmountAndText(row: String, known: Int) throws {
        let header = "Date,Payee,Memo,Amount\n"
        try server.importFile(header + "2026-03-04,Tea,Loose,-1.00")
        expect(try server.importFile(header + row)["known"], is: .integer(known))
    }

    @Test func aRowIsKnownInAnotherFormat() throws {
        try server.importFile(BankSample.ofx(BankSample.ofxEntry("20260304", "-1.00", "Tea", id: "A")))
        expect(try server.importCounts(BankSample.csv(tea, tea)), is: [1, 1, 0])
    }

    @Test func aRowOfFormat1StaysKnownUnderANewTitleAndExactMatchesGoFirst() throws {
        let file = try StoreFile()
        try Server(file).importFile(BankSample.csv("2026-03-04,Ann Sample,-5.00", "2026-03-04,Bakery,-5.00"))
        try file.execute("UPDATE imported_days SET details = NULL")

        let rows = BankSample.csv("2026-03-04,Garage,-5.00", "2026-03-04,Cinema,-5.00", "2026-03-04,Bakery,-5.00")
        expect(try Server(file).importFile(rows)["preview"].each("known"), is: [true, false, true])
    }

    @Test func whatFormatOneMisreadIsKnownOrWarnedOf() throws {
        let file = try StoreFile()
        let server = try Server(file)
        let misread =
            BankSample.ofxEntry("19700101", "-4.00", "Tea", id: "A")
            + BankSample.ofxEntry("20260304", "9.00", "Bus", id: "")
        try server.importFile(BankSample.ofx(misread))
        try file.execute("UPDATE imported_days SET details = NULL")
        let result = try server.importFile(
            BankSample.ofx(
                BankSample.ofxEntry("20260303", "-4.00", "Tea", id: "A", more: "<DTUSER>19700101"),
                BankSample.ofxEntry("20260304", "-9.00", "Bus", id: "")))
        expect(result, has: ["known": 1, "added": 1])
        #expect(result.warningText.contains("an earlier release read with another amount"))
    }
}
