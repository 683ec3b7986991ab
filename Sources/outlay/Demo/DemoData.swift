import Basics
import Expenses
import JSON
import OutlayServer

/// Sample records, written through the same methods that a client would call.
struct DemoData {
    private static let categories: [(name: String, kind: Category.Kind)] = [
        ("Home", .expense), ("Food", .expense), ("Transport", .expense), ("Salary", .income),
    ]

    private static let entries: [(daysAgo: Int, title: String, amount: Int, category: String)] = [
        (12, "Payroll", 3200, "Salary"), (11, "Rent", -1150, "Home"), (8, "Corner grocer", -54, "Food"),
        (5, "Transit pass", -49, "Transport"), (2, "Noodle bar", -16, "Food"), (1, "Bakery", -6, "Food"),
    ]

    let currency: Currency

    func load(into session: Session) throws {
        for (name, kind) in DemoData.categories {
            _ = try session.call("category/create", params: ["name": .string(name), "kind": .string(kind.text)])
        }
        for (daysAgo, title, amount, category) in DemoData.entries {
            _ = try session.call(
                "transaction/create",
                params: [
                    "title": .string(title), "amount": .string(Money(abs(amount) * 100, in: currency).text),
                    "direction": amount < 0 ? "out" : "in", "categoryName": .string(category),
                    "date": .string((Day.today.adding(days: -daysAgo) ?? .today).text),
                ])
        }
    }
}
