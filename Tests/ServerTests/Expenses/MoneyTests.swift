import Testing

struct MoneyTests {
    private let server: Server

    init() throws {
        server = try Server()
    }

    @Test func decimalStringsAreExact() throws {
        let cases: [(given: JSON, stored: JSON)] = [
            ("4", "4.00"), ("4.5", "4.50"), ("0.01", "0.01"), ("4.50000", "4.50"), ("007.10", "7.10"),
            ("99999999999.99", "99999999999.99"), ("1.000000000000000000000000000000", "1.00"),
        ]
        for (given, stored) in cases { expect(try server.addTransaction("X", ["amount": given])["amount"], is: stored) }
    }

    @Test(arguments: [("19.99", "19.99"), ("19.989999999999998", "19.99"), ("1999.0", "1999.00"), ("1.5e2", "150.00")])
    func aNumberIsReadAsTheShortestDecimalOfItsDouble(number: String, stored: String) throws {
        let request =
            #"{"jsonrpc":"2.0","id":1,"method":"transaction/create","params":{"title":"X","amount":\#(number)}}"#
        expect(try server.exchange(request)["result"]["transaction"]["amount"], is: .string(stored))
    }

    @Test func anythingButAPositivePlainDecimalIsInvalid() throws {
        let wrong: [JSON] = [
            "0", "0.00", "-1", 0, -4.5, "", ".", "abc", "12abc", "1,50", "1 000", "$4", "1e2", "0x10", "1.2.3", "NaN",
            "٤", "4.501", "0.001", 0.30000000000000004, 1e-7,
        ]
        for amount in wrong {
            try server.expectInvalid("amount", "transaction/create", .transaction("X", ["amount": amount]))
        }
    }

    @Test func anAmountStaysBelowTenToTheThirteenMinorUnits() throws {
        for amount: JSON in ["100000000000", 100_000_000_000, 1e30, "123456789012345678901234567890"] {
            try server.expectError(.limit, "transaction/create", .transaction("X", ["amount": amount]))
        }
        let yen = try Server(nil, ["--currency", "JPY"])
        expect(try yen.addTransaction("X", ["amount": "9999999999999"])["amount"], is: "9999999999999")
        try yen.expectError(.limit, "transaction/create", .transaction("X", ["amount": "10000000000000"]))
    }

    @Test(arguments: [
        ("JPY", "15", "0"), ("KRW", "15", "0"), ("ISK", "15", "0"), ("EUR", "15.00", "0.00"), ("HUF", "15.00", "0.00"),
        ("KWD", "15.000", "0.000"), ("IQD", "15.000", "0.000"), ("CLF", "15.0000", "0.0000"),
    ])
    func eachCurrencyHasItsOwnDigits(currency: String, fifteen: String, zero: String) throws {
        let server = try Server(nil, ["--currency", currency])
        let created = try server.addTransaction("X", ["amount": "15.0"])
        expect(created, has: ["amount": "\(fifteen)", "signedAmount": "-\(fifteen)", "currency": "\(currency)"])
        expect(try server.totals(), is: .totals(spent: fifteen, income: zero, currency: currency))
        let tooFine = fifteen.contains(".") ? fifteen + "1" : fifteen + ".1"
        try server.expectInvalid("amount", "transaction/create", .transaction("X", ["amount": .string(tooFine)]))
    }

    @Test func aFileKeepsItsCurrencyAndStoresSignedMinorUnits() throws {
        let file = try StoreFile()
        try Server(file, ["--currency", "KWD"]).addTransaction("Out", ["amount": "1.25"])
        let later = try Server(file, ["--currency", "JPY"]).addTransaction(
            "In", ["amount": "0.005", "direction": "in"])
        expect(later, has: ["currency": "KWD", "amount": "0.005"])
        expect(try file.rows("SELECT amount FROM transactions ORDER BY key").each("amount"), is: [-1_250, 5])
    }
}
