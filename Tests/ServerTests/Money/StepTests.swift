import Foundation
import Testing

/// What a write says of its step, and what the history says of it to a person.
@Suite struct StepTests {
    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
    }

    private func latestStep() throws -> JSON {
        try server.call("history/list", ["limit": 1])["rows"][0]
    }

    @discardableResult
    private func write(_ method: String, _ params: JSON, says summary: String) throws -> JSON {
        let result = try server.call(method, params)
        expect(try latestStep(), has: ["id": result["stepId"], "summary": .string(summary)])
        return result
    }

    private func undoRefusal(_ step: JSON) throws -> String {
        try server.expectError(.conflict, "history/undo", ["stepId": step]).message
    }

    @Test func aWriteNamesItsStepInASentence() throws {
        let tea = try write("transaction/create", .transaction("Tea"), says: #"Added "Tea", 1.00 USD"#)["transaction"][
            "id"]
        try write("account/create", ["name": "Card"], says: "Added the account Card")
        let food = try write("category/create", ["name": "Food"], says: "Added the category Food")["category"]["id"]
        try write("category/update", ["id": food, "name": "Meals"], says: "Renamed the category Food to Meals")
        try write("transaction/assignCategory", ["ids": [tea], "categoryId": food], says: #"Put "Tea" in Meals"#)
        try write("transaction/update", ["id": tea, "tags": ["a", "b"]], says: #"Changed the tags of "Tea""#)
        try write("tag/rename", ["name": "A", "newName": "B"], says: "Merged the tag a into b")
        let budget: JSON = ["categoryId": food, "amount": "60", "startMonth": "2026-01"]
        try write("budget/set", budget, says: "Set the budget for Meals to 60.00 USD from 2026-01")
        let statement = Data("Date,Payee,Amount\n2026-03-01,Jam,-2.00\n2026-03-02,Bus,-3.00\n".utf8)
        let upload: JSON = ["dataBase64": .string(statement.base64EncodedString()), "accountName": "card"]
        try write("import/run", upload, says: "Imported 2 rows into Card")
        let ids = try server.call("transaction/list")["rows"].each("id")
        try write("transaction/delete", ["ids": ids], says: "Deleted 3 transactions")
    }

    @Test func aWriteThatSavesNothingHasNoStep() throws {
        let id = try server.addTransaction("Tea")["id"]
        expect(try server.call("transaction/update", ["id": id, "amount": "1.00"])["stepId"], is: .null)
        expect(try server.call("store/batch", ["operations": []])["stepId"], is: .null)
        expect(try server.call("rule/apply", ["dryRun": true])["stepId"], is: .null)
    }

    @Test func aBatchTakesASummaryOrMakesOne() throws {
        let tea = JSON.operation("transaction/create", .transaction("Tea"))
        try write(
            "store/batch", ["operations": [tea, tea, tea]], says: #"Added "Tea", 1.00 USD, and made 2 more changes"#)
        let result = try write("store/batch", ["operations": [tea], "summary": " Breakfast "], says: "Breakfast")
        expect(result["results"][0]["stepId"], is: result["stepId"])
        try server.expectInvalid("summary", "store/batch", ["operations": [tea], "summary": ""])
    }

    @Test func aDryRunOfABatchGivesTheSameResultsAndSavesNothing() throws {
        try server.call("initialize")
        let view = try server.openView("transaction/list")
        let revision = try server.revision()
        let operations: JSON = [
            .operation("category/create", ["name": "Food"]),
            .operation("transaction/create", .transaction("Tea", ["categoryName": "Food"])),
        ]
        let result = try server.call("store/batch", ["operations": operations, "dryRun": true])

        expect(result["results"][1]["transaction"], has: ["title": "Tea", "categoryName": "Food"])
        expect(result, has: ["stepId": .null, "revision": revision])
        #expect(view.pushes.isEmpty && server.takeNotifications("store/didChange").isEmpty)
        expect(try server.call("category/list")["rows"], is: [])
    }

    @Test func aDryRunOfABatchMakesTheChecksAtItsEnd() throws {
        try server.call("settings/update", ["requireCategory": true])
        let operations: JSON = [
            .operation("account/create", ["name": "Card"]), .operation("transaction/create", .transaction("Tea")),
        ]
        let error = try server.expectError(.validation, "store/batch", ["operations": operations, "dryRun": true])
        expect(error.data["index"], is: 1)
        expect(error.data["problems"][0], has: ["field": "categoryId", "code": "required"])
    }

    @Test func anUndoConflictNamesTheRecordAndTheLaterStep() throws {
        let made = try server.call("transaction/create", .transaction("Tea", ["tags": ["hot"]]))
        let id = made["transaction"]["id"]
        let untagged = try server.call("transaction/update", ["id": id, "tags": []])["stepId"]
        try server.call("transaction/updateWhere", ["filter": [:], "set": ["addTags": ["hot"]]])

        let later = #"the transaction "Tea" has been changed by a later step (Tagged 1 transaction with hot)"#
        #expect(try undoRefusal(untagged) == #"cannot undo the step (Changed the tags of "Tea"): \#(later)"#)
        try server.call("transaction/delete", ["ids": [id]])
        #expect(try undoRefusal(made["stepId"]).hasSuffix(#""Tea" has been deleted by a later step (Deleted "Tea")"#))
    }

    @Test func anUndoConflictNamesWhatDependsOnTheStep() throws {
        let food = try server.call("category/create", ["name": "Food"])
        try server.addTransaction("Tea", ["categoryName": "Food"])
        #expect(
            try undoRefusal(food["stepId"]).hasSuffix(#"what the step made by a later step (Added "Tea", 1.00 USD)"#))

        let deleted = try server.call("category/delete", ["id": try server.addCategory("Home")["id"]])
        try server.addCategory("home")
        #expect(try undoRefusal(deleted["stepId"]).hasSuffix("by a later step (Added the category home)"))
    }

    @Test func anUndoConflictWithPlainSQLSaysSo() throws {
        let step = try server.call("transaction/create", .transaction("Tea"))["stepId"]
        try file.execute("UPDATE transactions SET notes = 'n'")
        #expect(try undoRefusal(step).hasSuffix(#"the transaction "Tea" has been changed by another program"#))
    }
}
