/// A store with all that an export can get wrong: splits, refunds, transfers, three currencies, and text that means
/// something to a spreadsheet or in a journal.
enum AwkwardBooks {
    static let accounts = ["Main": "USD", "Savings": "USD", "Tokyo": "JPY", "Kuwait": "KWD"]

    static let texts = [
        "=1+2", "+1", "-2+3", "@SUM(A1)", "'=quoted", "a,b;c \"d\"", "(open", "* star ; date:2001-01-01", "x  y\tz",
        "Total", "Crème 茶 🍵", "a | b", "; [2001-02-03]", "key:: 1/0",
    ]

    static func server() throws -> Server {
        let server = try Server()
        let savings = try server.addAccount("Savings", ["openingBalance": "250.75"])
        let tokyo = try server.addAccount("Tokyo", ["currency": "JPY", "openingBalance": "-300"])
        let kuwait = try server.addAccount("Kuwait", ["currency": "KWD"])
        let food = try server.addCategory("Food")["id"]
        let bread = try server.addCategory("Bread", ["parentId": food])["id"]
        let odd = try server.addCategory("=Odd  (one); [x]")["id"]
        let pay = try server.addCategory("Pay", ["kind": "income"])["id"]
        let splits: JSON = [.split("20", bread), .split("12.5", odd), .split("2.5", food, ["direction": "in"])]
        let transactions: [(String, JSON)] = [
            ("Wages", ["amount": "1234.56", "direction": "in", "categoryId": pay]),
            ("Wages returned", ["amount": "34", "categoryId": pay]),
            ("Market", ["amount": "30", "splits": splits, "tags": ["a,b", "trip: one"]]),
            ("Refund", ["amount": "4", "direction": "in", "categoryId": food, "accountId": savings]),
            ("Found", ["amount": "0.05", "direction": "in", "status": "pending"]),
            ("Ramen", ["amount": "1500", "accountId": tokyo, "categoryId": food]),
            ("Dates", ["amount": "1.250", "accountId": kuwait, "categoryId": food]),
        ]
        for (title, fields) in transactions { try server.addTransaction(title, fields) }
        for text in texts {
            let notes = "\(text)\n2026-01-01 Forged\n    Expenses:Forged  9 USD\n    Assets:Main"
            try server.addTransaction(text, ["date": "2026-03-04", "notes": .string(notes)])
        }
        try server.addTransfer(to: savings, ["amount": "100", "date": "2026-03-05"])
        try server.addTransfer(to: tokyo, ["amount": "20", "receivedAmount": "3100", "date": "2026-03-06"])
        return server
    }
}
