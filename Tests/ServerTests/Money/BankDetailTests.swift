import Testing

struct BankDetailTests {
    @Test func statusPostedDateAndOriginalAmountAreSetAndCleared() throws {
        let server = try Server()
        let blank: JSON = [
            "status": "cleared", "postedDate": .null, "originalAmount": .null, "originalCurrency": .null,
        ]
        let details: JSON = [
            "status": "pending", "postedDate": "2026-03-03", "originalAmount": "980", "originalCurrency": "JPY",
        ]
        let plain = try server.addTransaction("Ramen")
        expect(plain, has: blank.merging(["tags": [], "splits": [], "receipts": [], "transferId": .null]))
        expect(try server.updateTransaction(plain["id"], details), has: details)
        expect(try server.updateTransaction(plain["id"], ["title": "Udon"]), has: details)
        expect(try server.updateTransaction(plain["id"], blank), has: blank)
    }

    @Test func badOnesAreRefused() throws {
        let server = try Server()
        try server.expectInvalid("status", "transaction/create", .transaction("X", ["status": "void"]))
        try server.expectInvalid("postedDate", "transaction/create", .transaction("X", ["postedDate": "2026-02-30"]))
        let halfAYen: JSON = ["originalAmount": "0.5", "originalCurrency": "JPY"]
        try server.expectInvalid("originalAmount", "transaction/create", .transaction("X", halfAYen))
        try server.expectError(.validation, "transaction/create", .transaction("X", ["originalAmount": "5"]))
    }
}
