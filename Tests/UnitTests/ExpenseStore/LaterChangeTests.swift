import Basics
import JSON
import SQLite
import Testing

/// Undo once something else has happened to the file.
@Suite struct LaterChangeTests {
    private let fixture: ExpenseFixture
    private let id = RecordID()

    init() throws {
        fixture = try ExpenseFixture()
    }

    private func create(_ members: String) throws {
        try fixture.call("transaction/create", #"{"id":"\#(id)","title":"Shop","amount":"10",\#(members)}"#)
    }

    private func writeSomethingElse() throws {
        try fixture.connection.execute("INSERT INTO categories (name) VALUES ('Other')")
    }

    @Test func aLaterChangeOfTagsConflicts() throws {
        try create(#""tags":["x"]"#)
        try fixture.call("transaction/update", #"{"id":"\#(id)","tags":[]}"#)
        let step = try #require(fixture.call("history/list")["rows"]?.elements?.first?["id"]?.string)
        try fixture.call("transaction/update", #"{"id":"\#(id)","tags":["y"]}"#)
        #expect(failure { try fixture.call("history/undo", #"{"stepId":"\#(step)"}"#) }?.kind == .conflict)
    }

    @Test func aTransactionComesBackWithTheRemainderItHad() throws {
        try create(#""splits":[{"amount":"4"},{"amount":"6"}]"#)
        try fixture.connection.execute("UPDATE transactions SET amount = -1200")
        try fixture.call("transaction/delete", #"{"ids":["\#(id)"]}"#)
        try writeSomethingElse()
        try fixture.call("history/undo")
        try fixture.call("transaction/updateWhere", #"{"filter":{"categoryId":null},"set":{"categoryName":"Other"}}"#)
        let splits = try fixture.call("transaction/get", #"{"id":"\#(id)"}"#)["transaction"]?["splits"]?.elements
        #expect(
            splits?.map { [$0["amount"], $0["categoryName"]] } == [
                ["4.00", "Other"], ["6.00", "Other"], ["2.00", "Other"],
            ])
    }

    @Test func moneyDoesNotComeBackInAnotherCurrency() throws {
        try create(#""notes":null"#)
        try fixture.call("transaction/delete", #"{"ids":["\#(id)"]}"#)
        try fixture.connection.execute("UPDATE accounts SET currency = 'JPY'")
        #expect(failure { try fixture.call("history/undo") }?.kind == .conflict)
        try fixture.connection.execute("UPDATE accounts SET currency = 'USD'")
        try fixture.call("history/undo")
        #expect(try fixture.call("transaction/get", #"{"id":"\#(id)"}"#)["transaction"]?["amount"] == "10.00")
    }
}
