extension Books {
    /// The rows of `budget/status` for each of some months. No budget may start before the first.
    func budgetRows(months: [String], monthStartDay: Int) -> [JSON] {
        var carried: [[JSON]: Int] = [:]
        return months.flatMap { month -> [JSON] in
            var current: [[JSON]: JSON] = [:]
            for budget in budgets where budget["start_month"].string ?? "" <= month {
                current[[budget["category_key"], budget["currency"]]] = budget
            }
            let inMonth = parts.filter { !$0.isTransfer && Self.month(of: $0, startDay: monthStartDay) == month }
            return current.compactMap { key, budget in
                let brought = carried.removeValue(forKey: key) ?? 0
                guard let amount = budget["amount"].integer else { return nil }
                let (currency, id) = (budget["currency"], category(budget["category_key"])["id"])
                let spent = sums(inMonth.filter { $0.currency == currency && isWithin($0.category, id) }).spent
                let available = brought + amount - spent
                if budget["rollover"] == "all" || (budget["rollover"] == "surplus" && available > 0) {
                    carried[key] = available
                }
                return [
                    "month": .string(month), "categoryId": id, "currency": currency,
                    "budgeted": Self.money(amount, currency), "spent": Self.money(spent, currency),
                    "remaining": Self.money(amount - spent, currency), "carried": Self.money(brought, currency),
                    "available": Self.money(available, currency),
                ]
            }
        }
    }
}
