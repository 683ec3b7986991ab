import Testing

struct CurrencyTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    private func twelve(in code: String) throws -> JSON {
        let params: JSON = ["name": .string(code), "currency": .string(code), "openingBalance": "12"]
        return try server.call("account/create", params)["account"]["balance"]
    }

    @Test func withdrawnCurrenciesHaveTheDigitsThatTheyHad() throws {
        for code in ["DEM", "frf", "NLG", "ATS", "IEP", "PTE", "DDM", "SUR", "XEU", "ZWD", "HRK"] {
            expect(try twelve(in: code), is: "12.00")
        }
        for code in ["ITL", "ESP", "LUF", "TRL", "BYR"] { expect(try twelve(in: code), is: "12") }
        try server.expectInvalid(
            "amount", "transaction/create", .transaction("Caffè", ["accountName": "ITL", "amount": "0.5"]))
    }

    @Test func currentCurrenciesHaveTheStandardsDigits() throws {
        let amounts: [String: JSON] = ["ISK": "12", "HUF": "12.00", "IQD": "12.000", "CLF": "12.0000"]
        for (code, amount) in amounts { expect(try twelve(in: code), is: amount) }
    }

    @Test func aWithdrawnCurrencyCanBeAnOriginalAmount() throws {
        let bought = try server.addTransaction("Brezel", ["originalAmount": "1.5", "originalCurrency": "DEM"])
        expect(bought, has: ["originalAmount": "1.50", "originalCurrency": "DEM"])
    }

    @Test func otherCodesAreRefused() throws {
        for code: JSON in ["ZZZ", "XAU", "XXX", "DM", "M E", ""] {
            try server.expectInvalid("currency", "account/create", ["name": "Odd", "currency": code])
        }
    }
}
