import Basics
import Foundation
import JSON
import Methods
import OutlayServer
import Testing

/// When a view's query runs, which a client cannot tell from what is pushed.
@Suite struct ViewRefreshTests {
    private final class Runs {
        var names: [String] = []

        /// The same method, which notes each run if it is a query.
        func counting(_ method: StoreMethod) -> StoreMethod {
            guard case .query(let prepare) = method.body else { return method }
            let body = StoreMethod.Body.query { params in
                let query = try prepare(params)
                return {
                    self.names.append(method.signature.name)
                    return try query($0)
                }
            }
            return StoreMethod(signature: method.signature, body: body)
        }
    }

    private struct DayRow: QueryRow {
        let id: String
        var rowID: String { id }
    }

    private let runs = Runs()

    @Test(arguments: [
        ("settings/update", #"{"requireCategory":true}"#, []),
        ("rule/create", #"{"match":{"titleContains":"x"},"set":{"title":"y"}}"#, ["rule/list"]),
        ("budget/set", #"{"categoryName":"c1","amount":"5","startMonth":"2026-01"}"#, ["budget/status"]),
        // It is in none of the filters and in another month, so only the sums of everything change. The picker looks
        // its transaction up by id, which counts as reading the whole table.
        (
            "transaction/create", #"{"title":"Tea","amount":"2","date":"2020-01-01","categoryName":"c2"}"#,
            ["account/list", "category/list", "category/picker"]
        ),
    ])
    func aWriteRunsOnlyTheQueriesThatItConcerns(method: String, params: String, concerned: [String]) throws {
        let fixture = try ExpenseFixture { $0.map(runs.counting) }
        try fixture.fill(rows: 200)
        try fixture.call("account/create", #"{"name":"Card"}"#)
        try fixture.call("budget/set", #"{"categoryName":"c2","amount":"5","startMonth":"2026-01"}"#)
        let row = try #require(fixture.call("transaction/list")["rows"]?.elements?.first?["id"]?.string)
        for query in ["account/list", "category/list", "rule/list", "tag/list", "transfer/suggestions"] {
            try fixture.open(query)
        }
        try fixture.open("transaction/list", #"{"filter":{"text":"t3"}}"#)
        try fixture.open("category/detail", #"{"categoryName":"c1"}"#)
        try fixture.open("category/picker", #"{"transactionId":"\#(row)"}"#)
        try fixture.open("report/spending", #"{"groupBy":["title"],"filter":{"startDate":"2026-01-01"}}"#)
        try fixture.open("budget/status", #"{"month":"2026-03"}"#)
        runs.names = []
        try fixture.call(method, params)
        #expect(runs.names == concerned)
    }

    @Test func aViewOfTodayIsPushedWhenTheDayChangesAndNotBefore() throws {
        let today = StoreMethod.query("test/today", "The day.") { (_, _: Empty) in
            QueryResult(rows: [DayRow(id: Day.today.text)])
        }
        let fixture = try ExpenseFixture { ($0 + [today]).map(runs.counting) }
        let midnight = try #require(
            Calendar(identifier: .gregorian).date(from: DateComponents(year: 2026, month: 1, day: 15)))
        func at(_ seconds: TimeInterval, _ body: () throws -> Void) rethrows {
            try WallClock.$source.withValue({ midnight + seconds }, operation: body)
        }
        try at(-36_000) { for query in ["test/today", "account/list"] { try fixture.open(query) } }
        runs.names = []

        at(-1, fixture.session.publishChanges)
        #expect(runs.names.isEmpty)
        at(0, fixture.session.publishChanges)
        #expect(fixture.pushes.map { $0.contains("2026-01-15") } == [true])
        at(36_000, fixture.session.publishChanges)
        #expect(runs.names == ["test/today"])
    }

    @Test func whatIsDueChangesAtMidnightWithNoSave() throws {
        let fixture = try ExpenseFixture()
        try fixture.call("schedule/create", #"{"title":"Rent","amount":"900","startDate":"2026-01-14","unit":"month"}"#)
        let midnight = try #require(
            Calendar(identifier: .gregorian).date(from: DateComponents(year: 2026, month: 1, day: 15)))
        try WallClock.$source.withValue({ midnight - 1 }) {
            try fixture.open("schedule/due")
            try fixture.open("report/forecast", #"{"endDate":"2026-01-31"}"#)
        }
        WallClock.$source.withValue({ midnight }, operation: fixture.session.publishChanges)
        let push = try #require(fixture.pushes.first)
        for news in [#""isOverdue":true"#, "2026-02-14", "2026-01-15"] { #expect(push.contains(news)) }
    }
}
