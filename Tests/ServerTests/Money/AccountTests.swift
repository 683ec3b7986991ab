import Testing

struct AccountTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func balancesStartFromTheOpeningBalanceAndClearedLeavesOutPending() throws {
        let card = try server.addAccount("Card", ["currency": "KWD", "openingBalance": "-1.5"])
        try server.addTransaction("Held", ["accountId": card, "amount": "2", "status": "pending"])
        try server.addTransaction("Paid", ["accountName": "card", "amount": "0.125", "status": "reconciled"])
        let rows = try server.lines(
            "account/list", [:], "name", "currency", "openingBalance", "balance", "clearedBalance", "isDefault")
        #expect(Set(rows.elements) == ["Main USD 0.00 0.00 0.00 true", "Card KWD -1.500 -3.625 -1.625 false"])
        expect(try server.totals(), is: .totals(spent: "2.125", income: "0.000", currency: "KWD"))
    }

    @Test func theKindIsCheckingUntilItIsSetAndChangesNoBalance() throws {
        let card = try server.addAccount("Card", ["kind": "credit", "openingBalance": "-20"])
        try server.addAccount("Plain")
        try server.call("account/update", ["id": card, "name": "Visa"])
        let rows = try server.lines("account/list", [:], "name", "kind")
        #expect(Set(rows.elements) == ["Main checking", "Plain checking", "Visa credit"])

        let changed = try server.call("account/update", ["id": card, "kind": "loan"])["account"]
        expect(changed, has: ["kind": "loan", "balance": "-20.00"])
        try server.call("history/undo")
        expect(try server.account("Visa"), has: ["kind": "credit"])
    }

    @Test func refusesBadValues() throws {
        try server.expectError(.conflict, "account/create", ["name": "MAIN"])
        try server.expectError(.conflict, "account/update", ["id": server.addAccount("Cash"), "name": "main"])
        try server.expectError(.notFound, "account/update", ["id": .unusedID, "name": "Lost"])
        try server.expectInvalid("name", "account/create", ["name": " "])
        try server.expectInvalid("kind", "account/create", ["name": "Odd", "kind": "piggy"])
        try server.expectInvalid("kind", "account/update", ["id": server.account("Main")["id"], "kind": .null])
        try server.expectInvalid("currency", "account/create", ["name": "Odd", "currency": "dollars"])
        try server.expectInvalid(
            "openingBalance", "account/create", ["name": "Yen", "currency": "JPY", "openingBalance": "0.5"])
    }

    @Test func aCreateWithAnIDIsSafeToRepeat() throws {
        let params: JSON = ["id": .unusedID, "name": "Cash", "openingBalance": "5"]
        let first = try server.call("account/create", params)
        expect(try server.call("account/create", params), is: first.merging(["stepId": .null]))
        try server.expectError(.conflict, "account/create", params.merging(["openingBalance": "6"]))
        try server.expectError(.conflict, "account/create", params.merging(["kind": "cash"]))
    }

    @Test func theCurrencyIsFixedOnceItHasTransactions() throws {
        let id = try server.addAccount("Trip", ["openingBalance": "5"])
        let changed = try server.call("account/update", ["id": id, "currency": "JPY", "name": "Tokyo"])["account"]
        expect(changed, has: ["name": "Tokyo", "currency": "JPY", "openingBalance": "5"])
        try server.addTransaction("Ramen", ["accountId": id])
        try server.expectInvalid("currency", "account/update", ["id": id, "currency": "EUR"])
    }

    @Test func aMoveToAnotherCurrencyNeedsAnAmount() throws {
        let yen = try server.addAccount("Yen", ["currency": "JPY"])
        let id = try server.addTransaction("Ramen")["id"]
        try server.expectInvalid("amount", "transaction/update", ["id": id, "accountId": yen])
        try server.expectInvalid("amount", "transaction/update", ["id": id, "accountId": yen, "amount": "0.5"])
        expect(
            try server.updateTransaction(id, ["accountId": yen, "amount": 980]),
            has: ["amount": "980", "currency": "JPY"])
    }

    @Test func onlyAnEmptyAccountThatIsNotTheDefaultCanBeDeleted() throws {
        let cash = try server.addAccount("Cash")
        let id = try server.addTransaction("Tea", ["accountId": cash])["id"]
        try server.expectError(.denied, "account/delete", ["id": cash])
        try server.expectError(.denied, "account/delete", ["id": server.account("Main")["id"]])
        try server.call("transaction/delete", ["ids": [id]])
        try server.call("account/delete", ["id": cash])
        expect(try server.lines("account/list", [:], "name"), is: ["Main"])
        try server.expectError(.notFound, "account/delete", ["id": cash])
    }
}
