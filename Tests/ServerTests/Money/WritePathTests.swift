import Foundation
import Testing

/// Every write is held to the same constraints, whichever SQL makes it, and so is its dry run.
@Suite struct WritePathTests {
    private static let hundredTags = JSON.strings((1...100).map { "t\($0)" })

    private let file: StoreFile
    private let server: Server

    init() throws {
        file = try StoreFile()
        server = try Server(file)
    }

    private func upload(_ text: String) -> JSON {
        ["dataBase64": .string(Data(text.utf8).base64EncodedString())]
    }

    @Test(arguments: [false, true])
    func aRuleCannotAddOneTagTooMany(dryRun: Bool) throws {
        let row = try server.addTransaction("Tea", ["tags": Self.hundredTags])
        try server.call("rule/create", ["match": ["titleContains": "tea"], "set": ["addTags": ["extra"]]])

        let error = try server.expectError(.limit, "rule/apply", ["dryRun": .bool(dryRun)])
        expect(error.data["problems"][0], has: ["id": row["id"], "field": "tags"])
        expect(try server.transaction(row["id"]), is: row)
    }

    @Test(arguments: [false, true])
    func anImportNamesTheLineThatARuleGivesTooManyTags(dryRun: Bool) throws {
        let id = try server.addTransaction("Tea", ["tags": Self.hundredTags])["id"]
        try server.call("export/run", ["format": "csv", "path": .string(file.folder["out.csv"])])
        try server.call("transaction/delete", ["ids": [id]])
        try server.call("rule/create", ["match": ["titleContains": "tea"], "set": ["addTags": ["extra"]]])

        let params: JSON = ["path": .string(file.folder["out.csv"]), "dryRun": .bool(dryRun)]
        expect(
            try server.expectError(.limit, "import/run", params).data["problems"][0], has: ["line": 2, "field": "tags"])
    }

    @Test func aRowThatHasTooManyTagsAlreadyCanStillBeEdited() throws {
        let id = try server.addTransaction("Tea", ["tags": Self.hundredTags])["id"]
        try file.execute(
            """
            INSERT INTO tags (name) VALUES ('extra');
            INSERT INTO transaction_tags (transaction_key, tag_key) VALUES (1, last_insert_rowid())
            """)
        expect(try server.call("transaction/update", ["id": id, "notes": "n"])["transaction"], has: ["notes": "n"])
    }

    @Test func aBatchBlamesTheOperationThatAddedTheTag() throws {
        try server.addTransaction("Tea", ["tags": Self.hundredTags])
        try server.call("rule/create", ["match": ["titleContains": "tea"], "set": ["addTags": ["extra"]]])
        let other = JSON.operation("transaction/create", .transaction("Jam"))
        let error = try server.expectError(
            .limit, "store/batch", ["operations": [other, .operation("rule/apply", [:]), other]])
        expect(error.data["index"], is: 1)
    }

    @Test func aDryRunOfAnImportOrOfRulesIsHeldToRequireCategory() throws {
        try server.addTransaction("Tea")
        try server.call("rule/create", ["match": ["titleContains": "tea"], "set": ["title": "Green tea"]])
        try server.call("settings/update", ["requireCategory": true])
        let statement = upload("Date,Payee,Amount\n2026-03-01,Jam,-2.00\n")
        try server.expectInvalid("categoryId", "import/run", statement.merging(["dryRun": true]))
        try server.expectInvalid("categoryId", "rule/apply", ["dryRun": true])
    }

    @Test func requireCategoryDoesNotStopWhatOnlyPassesATransactionBy() throws {
        let id = try server.addTransaction("Tea", ["tags": ["a", "b", "c"]])["id"]
        try server.call("settings/update", ["requireCategory": true])
        try server.call("tag/rename", ["name": "a", "newName": "b"])
        try server.call("tag/delete", ["name": "c"])
        try server.call("receipt/attach", upload("till").merging(["transactionId": id, "fileName": "till.txt"]))

        expect(try server.transaction(id)["tags"], is: ["b"])
        try server.expectInvalid("categoryId", "transaction/update", ["id": id, "tags": []])
    }

    @Test func reassigningKeepsWhoChoseEachCategory() throws {
        let (first, second, third) = try (server.addCategory("A"), server.addCategory("B"), server.addCategory("C"))
        let rule = try server.call(
            "rule/create", ["match": ["titleContains": "x"], "set": ["categoryId": second["id"]]])
        try server.addTransaction("x by hand")
        try server.call("rule/apply")
        // Plain SQL leaves the rule's old choice, B, beside the person's.
        try file.execute("UPDATE transactions SET category_key = 1")
        try server.call("rule/update", ["id": rule["rule"]["id"], "set": ["categoryId": first["id"]]])
        try server.addTransaction("x by rule")
        try server.call("rule/apply")

        try server.call("category/delete", ["id": first["id"], "rule": "reassign", "reassignTo": second["id"]])
        try server.call("rule/update", ["id": rule["rule"]["id"], "set": ["categoryId": third["id"]]])
        expect(try server.call("rule/apply")["updated"], is: 1)
        expect(try server.call("transaction/list")["rows"].each("categoryName"), is: ["C", "B"])
    }
}
