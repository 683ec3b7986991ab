import Testing

struct ViewPushTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func thePushComesBeforeTheReplyAtItsRevision() throws {
        let view = try server.openView("transaction/list")
        let result = try server.call("transaction/create", .transaction("Tram"))
        expect(view.revision, is: result["revision"])
        expect(
            view.pushes.first ?? .absent,
            has: ["splices": [["index": 0, "remove": 0, "rows": [result["transaction"]]]]])
        expect(view.summary, has: ["count": 1, "totals": .totals(spent: "1.00")])
    }

    @Test func oneNotificationNamesOnlyTheAlteredViews() throws {
        try server.addCategory("Food")
        let altered = [try server.openView("transaction/list"), try server.openView("category/list")]
        _ = try server.openView("transaction/list", ["filter": ["direction": "in"]])
        _ = try server.openView("category/detail", ["categoryId": .null])
        try server.addTransaction("Lunch", ["categoryName": "Food"])
        let pushes = server.takeNotifications("view/didChange")
        #expect(pushes.count == 1)
        let named = pushes.flatMap { $0["views"].elements }.compactMap { $0["viewId"].string }
        #expect(named.sorted() == altered.map(\.id).sorted())
    }

    @Test func aChangeThatAltersNoViewSendsNothing() throws {
        let hidden = try server.addTransaction("Hidden")
        for title in ["Next", "Shown"] { try server.addTransaction(title) }
        _ = try server.openView("transaction/list", ["limit": 1])
        try server.updateTransaction(hidden["id"], ["notes": "Off the page"])
        try server.addCategory("Unused")
        #expect(server.takeNotifications("view/didChange") == [])
    }

    @Test func aChangeOffThePageSendsOnlyTheSummary() throws {
        try server.addTransaction("Shown")
        let view = try server.openView("transaction/list", ["limit": 1])
        try server.addTransaction("Older", ["date": "2020-01-01"])
        expect(view.summary["count"], is: 2)
        expect(JSON.array(view.pushes).each("splices"), is: [[]])
    }

    @Test func oneChangedRowCostsAFewRows() throws {
        let file = try StoreFile()
        let server = try Server(file)
        try file.insertTransactions(count: 80)
        let view = try server.openView("transaction/list", ["limit": 50, "offset": 5])
        let ids = view.rows.each("id")
        let writes: [(method: String, params: JSON)] = [
            ("transaction/update", ["id": ids[25], "title": "Edited in place"]),
            ("transaction/update", ["id": ids[48], "date": "2027-01-01"]),
            ("transaction/update", ["id": ids[1], "date": "2020-01-01"]),
            ("transaction/create", .transaction("Above the page")),
            ("transaction/delete", ["ids": [ids[10]]]),
        ]
        for (method, params) in writes {
            try server.call(method, params)
            #expect((1...3).contains(view.rowsInLastPush), "\(method) \(params)")
            try server.expectCurrent(view)
        }
    }

    @Test func aRowThatCrossesThePageCostsOneRow() throws {
        let ids = try (1...20).map { try server.addTransaction("Row \($0)")["id"] }
        let view = try server.openView("transaction/list")
        for (id, date) in [(ids[0], "2027-01-01"), (ids[19], "2020-01-01")] {
            try server.updateTransaction(id, ["date": .string(date)])
            #expect(view.rowsInLastPush == 1)
            try server.expectCurrent(view)
        }
    }

    @Test func aCategoryEditReachesFlattenedRows() throws {
        let food = try server.addCategory("Food")["id"]
        try server.addTransaction("Lunch", ["categoryId": food])
        let view = try server.openView("transaction/list")
        try server.updateCategory(food, ["name": "Meals", "colorHex": "#123456", "iconName": "fork"])
        expect(view.rows[0], has: ["categoryName": "Meals", "categoryColorHex": "#123456", "categoryIconName": "fork"])
    }

    @Test func movingACategoryMovesItsRowsBetweenFilters() throws {
        let (food, coffee) = (try server.addCategory("Food")["id"], try server.addCategory("Coffee")["id"])
        try server.addTransaction("Espresso", ["categoryId": coffee])
        let view = try server.openView("transaction/list", ["filter": ["categoryId": food]])
        try server.updateCategory(coffee, ["parentId": food])
        expect(view.rows.each("title"), is: ["Espresso"])
    }

    @Test func thePickerFollowsAnAssignment() throws {
        for name in ["Food", "Travel"] { try server.addCategory(name) }
        let id = try server.addTransaction("Tram", ["categoryName": "Food"])["id"]
        let view = try server.openView("category/picker", ["transactionId": id])
        try server.call("transaction/assignCategory", ["ids": [id], "categoryName": "Travel"])
        expect(view.rows.each("selected"), is: [false, true])
        expect(view.summary["transaction"]["categoryName"], is: "Travel")
    }

    @Test func aSnapshotViewGetsWholePagesThroughAnUpdate() throws {
        try server.addTransaction("A")
        let view = try server.openView("transaction/list", updates: "snapshot")
        try server.addTransaction("B")
        try server.update(view, ["ascending": true])
        try server.addTransaction("C")
        expect(.array(view.pushes.map { $0["rows"].each("title") }), is: [["B", "A"], ["A", "B", "C"]])
        expect(JSON.array(view.pushes).each("splices"), is: [.absent, .absent])
        try server.expectCurrent(view)
    }
}
