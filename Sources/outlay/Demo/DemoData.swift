import Basics
import Expenses
import JSON
import ObjectGraph
import OutlayServer

/// A year of a household's records up to today, written through the methods that a client would call.
struct DemoData {
    private typealias Purchase = (titles: [String], category: String, everyDays: Int, least: Int, most: Int)

    private static let categories: [(name: String, children: [String])] = [
        ("Home", ["Rent", "Utilities", "Household"]), ("Food", ["Groceries", "Eating out"]), ("Transport", []),
        ("Clothing", []), ("Leisure", []), ("Travel", []),
    ]

    private static let purchases: [Purchase] = [
        (["Corner grocer", "Green market", "Bakery"], "Groceries", 4, 900, 6800),
        (["Café Lumen", "Noodle bar", "Pizzeria"], "Eating out", 5, 380, 3200),
        (["Tram", "Taxi", "Bike repair"], "Transport", 9, 280, 2600),
        (["Cinema", "Bookshop", "Swimming pool"], "Leisure", 13, 700, 3400),
    ]

    private let session: Session
    private let writer: Writer
    private let currency: Currency
    private let today = Day.today
    private var dice: UInt64 = 2026

    init(session: Session, writer: Writer, currency: Currency) {
        self.writer = writer
        self.session = session
        self.currency = currency
    }

    mutating func load() throws {
        try setUp()
        for daysAgo in (0..<365).reversed() {
            guard let day = today.adding(days: -daysAgo) else { continue }
            try addMonthly(on: day)
            for purchase in DemoData.purchases where daysAgo % purchase.everyDays == 0 {
                let title = purchase.titles[roll(0, purchase.titles.count - 1)]
                let status: JSON = daysAgo < 2 ? "pending" : daysAgo > 45 ? "reconciled" : "cleared"
                try add(
                    title, roll(purchase.least, purchase.most), on: day,
                    ["categoryName": .string(purchase.category), "status": status])
            }
            try addEvents(daysAgo: daysAgo, on: day)
        }
    }

    private func setUp() throws {
        for (name, children) in DemoData.categories {
            let parent = try call("category/create", ["name": .string(name)])["category"]?["id"] ?? .null
            for child in children { try call("category/create", ["name": .string(child), "parentId": parent]) }
        }
        try call("category/create", ["name": "Salary", "kind": "income"])
        try call("account/create", ["name": "Savings", "openingBalance": money(420_000)])
        try call("account/create", ["name": "Travel cash", "currency": .string(foreign.code)])
        let start = JSON.string((today.month.adding(months: -12) ?? today.month).text)
        for (name, amount) in [("Food", 45_000), ("Leisure", 6000), ("Transport", 7000)] {
            try call("budget/set", ["categoryName": .string(name), "amount": money(amount), "startMonth": start])
        }
    }

    private mutating func addMonthly(on day: Day) throws {
        switch day.number {
        case 1: try add("Rent", 115_000, on: day, ["categoryName": "Rent"])
        case 6: try add("Power and water", roll(7200, 13_500), on: day, ["categoryName": "Utilities"])
        case 14:
            let (food, soap) = (roll(4000, 9000), roll(900, 3000))
            let splits: JSON = [
                ["amount": money(food), "categoryName": "Groceries"],
                ["amount": money(soap), "categoryName": "Household"],
            ]
            try add("Supermarket", food + soap, on: day, ["splits": splits])
        case 25: try add("Payroll", 286_000, on: day, ["categoryName": "Salary", "direction": "in"])
        case 26: try transfer(to: "Savings", on: day, ["amount": money(50_000)])
        default: break
        }
    }

    private func addEvents(daysAgo: Int, on day: Day) throws {
        let trip: JSON = ["holiday"]
        switch daysAgo {
        case 364: try add("Payroll", 286_000, on: day, ["categoryName": "Salary", "direction": "in"])
        case 120:
            try transfer(
                to: "Travel cash", on: day, ["amount": money(27_000), "receivedAmount": money(25_000, in: foreign)])
        case 118:
            let original: JSON = [
                "originalAmount": money(38_000, in: foreign), "originalCurrency": .string(foreign.code),
            ]
            try add("Harbour hotel", 41_260, on: day, original.merging(["categoryName": "Travel", "tags": trip]))
        case 115...117:
            let fields: JSON = ["accountName": "Travel cash", "categoryName": "Travel", "tags": trip]
            try add("Ferry and museum", 4200, on: day, fields.merging(["amount": money(4200, in: foreign)]))
        case 21:
            let boots = try add(
                "Shoe shop", 13_990, on: day, ["categoryName": "Clothing", "notes": "Two pairs, one to go back"])
            try call(
                "receipt/attach",
                ["transactionId": boots, "fileName": "shoes.txt", "dataBase64": "VHdvIHBhaXJzIG9mIGJvb3RzCg=="])
        case 16: try add("Shoe shop refund", 6500, on: day, ["categoryName": "Clothing", "direction": "in"])
        // Two legs not linked yet, for transfer/suggestions.
        case 7: try add("From savings", 20_000, on: day, ["direction": "in"])
        case 8: try add("To main account", 20_000, on: day, ["accountName": "Savings"])
        case 3: try add("Team lunch", 2450, on: day, ["categoryName": "Eating out", "tags": ["work"]])
        default: break
        }
    }

    private var foreign: Currency { Currency(code: currency.code == "EUR" ? "CHF" : "EUR", digits: 2) }

    private func money(_ minorUnits: Int, in other: Currency? = nil) -> JSON {
        .string(Money(minorUnits, in: other ?? currency).text)
    }

    /// The same numbers on every run.
    private mutating func roll(_ least: Int, _ most: Int) -> Int {
        dice = dice &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return least + Int(dice >> 33) % (most - least + 1)
    }

    @discardableResult
    private func add(_ title: String, _ amount: Int, on day: Day, _ fields: JSON) throws -> JSON {
        let base: JSON = ["title": .string(title), "amount": money(amount), "date": .string(day.text)]
        return try call("transaction/create", base.merging(fields))["transaction"]?["id"] ?? .null
    }

    private func transfer(to account: JSON, on day: Day, _ fields: JSON) throws {
        try call(
            "transfer/create",
            fields.merging(["fromAccountName": "Main", "toAccountName": account, "date": .string(day.text)]))
    }

    @discardableResult
    private func call(_ method: String, _ params: JSON) throws -> JSON {
        try JSON(parsing: session.perform(method, params: params, with: writer).result.bytes)
    }
}
