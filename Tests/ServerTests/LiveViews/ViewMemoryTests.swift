import Testing

struct ViewMemoryTests {
    /// Four rows, which cost a view about 800 kB when their notes are as long as can be.
    private static let noted: JSON = ["filter": ["endDate": "2020-12-31"]]

    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
        try file.insertTransactions(count: 1_100)
        try file.execute(
            """
            UPDATE transactions SET title = replace(printf('%.1000c', 'x'), 'x', '💰') WHERE key > 4;
            UPDATE transactions SET date = '2020-01-01' WHERE key <= 4
            """)
    }

    @Test func aViewThatDoesNotFitIsRefusedAndClosingOneMakesRoom() throws {
        try setNotes(length: 100_000)
        let small = try server.openView("transaction/list", ["limit": 1])
        let fillers = try fillTheBudget()
        try server.expectError(
            .limit, "view/open", ["viewId": "noted", "query": "transaction/list", "params": Self.noted])
        try server.expectError(.limit, "view/update", ["viewId": .string(small.id), "params": Self.noted])

        try server.addTransaction("Newest", ["date": "2026-04-01"])
        expect(small.rows.each("title"), is: ["Newest"])
        try server.call("view/close", ["viewId": .string(fillers[0].id)])
        #expect(try server.openView("transaction/list", Self.noted).rows.elements.count == 4)
    }

    @Test func aViewThatOutgrowsTheBudgetFailsAloneAndRecoversWhenItShrinks() throws {
        let view = try server.openView("transaction/list", Self.noted)
        let fillers = try fillTheBudget()
        try setNotes(length: 100_000)
        #expect(view.error?.code == .limit)
        #expect(fillers.allSatisfy { $0.error == nil })
        try setNotes(length: 5)
        try server.expectCurrent(view)
    }

    @Test func itAlsoRecoversWhenAnotherIsClosed() throws {
        let view = try server.openView("transaction/list", Self.noted)
        let fillers = try fillTheBudget()
        try setNotes(length: 100_000)
        try #require(view.error?.code == .limit)
        try server.call("view/close", ["viewId": .string(fillers[0].id)])
        try server.expectCurrent(view)
    }

    /// Leaves less than 600 kB. A page keeps the sort values of the rows above it, so long titles fill the budget
    /// without the 64 MiB of JSON that notes would take, which a debug build needs ten seconds to write.
    private func fillTheBudget() throws -> [LiveView] {
        var views: [LiveView] = []
        for offset: JSON in [1_000, 100] {
            do {
                for _ in 1...40 {
                    views.append(
                        try server.openView("transaction/list", ["sort": "title", "offset": offset, "limit": 1]))
                }
                throw Failure("No view was refused")
            } catch let error as RPCError where error.code == .limit {
                try #require(views.count > 28, "each holds about 4 MB of 128 MiB")
            }
        }
        return views
    }

    private func setNotes(length: Int) throws {
        try file.execute("UPDATE transactions SET notes = printf('%.\(length)c', 'n') WHERE key <= 4")
        _ = try server.revision()
    }
}
