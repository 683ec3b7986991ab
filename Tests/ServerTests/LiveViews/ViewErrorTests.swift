import Testing

struct ViewErrorTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func aDeletedSubjectIsAnErrorThatSparesOtherViews() throws {
        let food = try server.addCategory("Food")["id"]
        let lunch = try server.addTransaction("Lunch", ["categoryId": food])["id"]
        let detail = try server.openView("category/detail", ["categoryId": food])
        let picker = try server.openView("category/picker", ["transactionId": lunch])
        let list = try server.openView("transaction/list")
        try server.call("category/delete", ["id": food, "rule": "cascade"])
        #expect(detail.error?.code == .notFound)
        #expect(picker.error?.code == .notFound)
        expect(list.rows, is: [])
    }

    @Test func theViewRecoversWhenItsSubjectReturnsUnchanged() throws {
        try server.addCategory("Food")
        try server.addTransaction("Lunch", ["id": .unusedID])
        let picker = try server.openView("category/picker", ["transactionId": .unusedID])
        try server.call("transaction/delete", ["ids": [.unusedID]])
        #expect(picker.error?.code == .notFound)
        try server.addTransaction("Lunch", ["id": .unusedID])
        try server.expectCurrent(picker)
    }

    @Test func aFailedViewCanBePointedElsewhere() throws {
        let food = try server.addCategory("Food")["id"]
        let detail = try server.openView("category/detail", ["categoryId": food])
        try server.call("category/delete", ["id": food])
        try server.update(detail, ["categoryId": .null])
        try server.addTransaction("Loose")
        expect(detail.rows.each("title"), is: ["Loose"])
    }

    @Test func theSameErrorIsNotPushedAgain() throws {
        let food = try server.addCategory("Food")["id"]
        let detail = try server.openView("category/detail", ["categoryId": food])
        try server.call("category/delete", ["id": food])
        try server.addCategory("Unrelated")
        #expect(detail.pushes.count == 1)
    }
}
