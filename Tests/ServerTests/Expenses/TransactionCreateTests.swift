import Foundation
import Testing

struct TransactionCreateTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func fillsInDefaultsAndNulls() throws {
        let created = try server.call("transaction/create", ["title": "Coffee", "amount": "4.5"])["transaction"]
        let expected: JSON = [
            "title": "Coffee", "amount": "4.50", "direction": "out", "signedAmount": "-4.50", "currency": "USD",
            "notes": .null, "accountName": "Main", "categoryId": .null, "categoryName": .null,
            "categoryColorHex": .null, "categoryIconName": .null,
        ]
        expect(created, has: expected)
        #expect(created["version"].integer != nil)
        for id in [created["id"], created["accountId"]] {
            #expect(id.string.flatMap(UUID.init)?.uuidString.lowercased() == id.string ?? "no id")
        }
        expect(try server.transaction(created["id"]), is: created)
        expect(try server.call("transaction/list")["rows"], is: [created])
    }

    @Test func keepsEveryFieldAndFlattensTheCategory() throws {
        let salary = try server.addCategory("Salary", ["kind": "income", "colorHex": "#00AA55", "iconName": "bank"])
        let fields: JSON = [
            "amount": "2500.00", "direction": "in", "date": "2024-02-29", "notes": "Leap pay",
            "categoryId": salary["id"],
        ]
        let created = try server.addTransaction("Pay", fields)
        expect(created, has: fields)
        expect(created, has: ["signedAmount": "2500.00", "categoryName": "Salary"])
        expect(created, has: ["categoryColorHex": "#00AA55", "categoryIconName": "bank"])
    }

    /// At any moment at least one of these zones is on another day than UTC.
    @Test(arguments: [("EAST-14", 14), ("WEST+12", -12)])
    func theDefaultDateIsTodayInTheLocalZone(zone: String, hours: Int) throws {
        func today() -> JSON {
            .string(String(Date().addingTimeInterval(Double(hours) * 3_600).ISO8601Format().prefix(10)))
        }
        let before = today()
        let date = try Server(environment: ["TZ": zone]).addTransaction("Now", ["date": .absent])["date"]
        #expect(date == before || date == today())
    }

    @Test func theTitleIsTrimmedAndMayNotBeEmpty() throws {
        expect(try server.addTransaction(" \t Two  words\n")["title"], is: "Two  words")
        for title in ["", "   ", "\t\n", "\u{A0}\u{3000}"] {
            try server.expectInvalid("title", "transaction/create", .transaction(title))
        }
    }

    @Test func onlyRealCalendarDaysAreDates() throws {
        let wrong = [
            "2026-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "2026-01-00", "2026-3-1", "26-03-01",
            "2026/03/01", "2026-03", "2026-03-01T10:00:00Z", " 2026-03-01", "+026-03-01", "２０２６-03-01", "today", "",
        ]
        for date in wrong {
            try server.expectInvalid("date", "transaction/create", .transaction("Tram", ["date": .string(date)]))
        }
        for date: JSON in ["2000-02-29", "1969-12-31", "1582-10-10", "9999-12-31"] {
            expect(try server.addTransaction("Tram", ["date": date])["date"], is: date)
        }
    }

    @Test func oneErrorListsEveryProblemAndNothingIsSaved() throws {
        let before = try server.revision()
        let params: JSON = ["title": " ", "amount": "1.234", "date": "2026-02-30", "direction": "sideways"]
        let error = try server.expectError(.validation, "transaction/create", params)
        #expect(error.fields == ["amount", "date", "direction", "title"])
        expect(try server.call("transaction/list"), has: ["rows": [], "revision": before])
    }

    @Test func anUnknownCategoryOrAccountIsNeverIgnored() throws {
        let references: [JSON] = [
            ["categoryId": .unusedID], ["categoryName": "Nowhere"], ["accountId": .unusedID],
            ["accountName": "Nowhere"],
        ]
        for reference in references {
            try server.expectError(.notFound, "transaction/create", .transaction("Tram", reference))
        }
        expect(try server.titles(), is: [])
    }

    @Test(arguments: ["x", "é", "🚋"])
    func lengthLimitsCountCharacters(character: String) throws {
        func text(_ count: Int) -> String { String(repeating: character, count: count) }
        let longest: JSON = ["title": .string(text(1_000)), "notes": .string(text(100_000))]
        let created = try server.addTransaction("", longest)
        expect(created, has: longest)
        for excess: JSON in [["title": .string(text(1_001))], ["notes": .string(text(100_001))]] {
            try server.expectError(.limit, "transaction/create", .transaction("Tram", excess))
            try server.expectError(.limit, "transaction/update", excess.merging(["id": created["id"]]))
        }
    }
}
