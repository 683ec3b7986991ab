import Foundation
import JSON
import SQLite
import Testing

@Suite struct PlainSQLTests {
    private let fixture: ExpenseFixture

    init() throws {
        fixture = try ExpenseFixture()
    }

    @Test func replacingARowUpdatesIt() throws {
        try fixture.fill(rows: 1)
        try fixture.connection.execute("INSERT OR REPLACE INTO categories (key, name) VALUES (2, 'Food')")
        try fixture.connection.execute(
            """
            INSERT OR REPLACE INTO transactions (id, title, amount, date, category_key)
            SELECT id, 'Soup', -600, date, category_key FROM transactions
            """)
        let list = try fixture.call("transaction/list")
        #expect(
            list["rows"]?.elements?.map { [$0["title"], $0["categoryName"], $0["version"]] } == [
                ["Soup", "Food", JSON(2)]
            ])
        #expect(list["summary"]?["totals"]?.elements?.first?["spent"] == "6.00")
    }

    @Test func aStatementThatFailsPartWayStillMakesARevision() throws {
        let before = try fixture.call("settings/get")["revision"]?.integer ?? 0
        #expect(throws: SQLiteError.self) {
            try fixture.connection.execute(
                "INSERT OR FAIL INTO transactions (title, amount, date) VALUES ('a', -1, '2026-03-01'), ('b', -1, 'no')"
            )
        }
        #expect(try fixture.call("settings/get")["revision"]?.integer == before + 1)
    }

    @Test func aBackupRefusesAPathWhereAnotherDatabaseLeftItsLog() throws {
        let path = fixture.folder.path + "/copy.sqlite"
        try "frames".write(toFile: path + "-wal", atomically: false, encoding: .utf8)
        #expect(
            failure { try fixture.call("store/backup", #"{"path":"\#(path)","overwrite":true}"#) }?.kind == .conflict)
    }

    @Test func cursorsPassTitlesThatAreNotUTF8() throws {
        try fixture.connection.execute(
            """
            INSERT INTO transactions (title, amount, date)
            SELECT CAST(x'61e9' AS TEXT), -value, '2026-03-01' FROM json_each('[1,2,3]')
            """)
        var amounts: [JSON?] = []
        var after = JSON.null
        for _ in 1...3 {
            let page = try fixture.call(
                "transaction/list", #"{"sort":"title","limit":1,"after":\#(EncodedJSON(after).text)}"#)
            amounts.append(page["rows"]?.elements?.first?["amount"])
            after = page["summary"]?["nextCursor"] ?? .null
        }
        #expect(amounts == ["0.03", "0.02", "0.01"])
        #expect(after == .null)
    }
}
