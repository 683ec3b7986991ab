/// Every figure about money, added up in Swift from the documented tables and from nothing that the server keeps.
struct Books {
    /// A transaction without splits, one split, or what splits leave over.
    private struct Part {
        let transaction: JSON
        let category: JSON
        let amount: Int
    }

    private let accounts: [JSON]
    private let budgets: [JSON]
    private let categories: [JSON: JSON]
    private let tags: [JSON: [JSON]]
    private let parts: [Part]

    init(_ database: SQLConnection) throws {
        func grouped(_ sql: String) throws -> [JSON: [JSON]] {
            Dictionary(grouping: try database.rows(sql).elements) { $0["key"] }
        }
        accounts = try database.rows("SELECT * FROM accounts").elements
        budgets = try database.rows("SELECT * FROM budgets ORDER BY start_month").elements
        categories = try grouped("SELECT * FROM categories").compactMapValues(\.first)
        tags = try grouped("SELECT transaction_key AS key, name FROM transaction_tags JOIN tags ON tags.key = tag_key")
        let splits = try grouped("SELECT transaction_key AS key, amount, category_key FROM splits")
        let transactions = try database.rows(
            """
            SELECT transactions.*, accounts.id AS account_id, accounts.name AS account_name, currency
            FROM transactions JOIN accounts ON accounts.key = account_key
            """)
        parts = transactions.elements.flatMap { Self.parts(of: $0, splits: splits[$0["key"]] ?? []) }
    }

    // MARK: Figures

    /// The `count` and `totals` of `transaction/list`.
    func summary(_ filter: JSON) -> JSON {
        let picked = parts.filter { matches($0, filter) }
        return ["count": Self.count(picked), "totals": totals(picked)]
    }

    /// What `category/list` adds to each category.
    func categoryRows() -> [JSON] {
        categories.map { key, category in
            let own = parts.filter { $0.category == key }
            return ["id": category["id"], "transactionCount": Self.count(own), "totals": totals(own)]
        }
    }

    func accountRows() -> [JSON] {
        accounts.map { account in
            func balance(_ included: [Part]) -> JSON {
                let opening = account["opening_balance"].integer ?? 0
                return Self.money(included.reduce(opening) { $0 + $1.amount }, account["currency"])
            }
            let own = parts.filter { $0.transaction["account_key"] == account["key"] }
            let cleared = own.filter { $0.transaction["status"] != "pending" }
            return ["id": account["id"], "balance": balance(own), "clearedBalance": balance(cleared)]
        }
    }

    func reportRows(groupBy: [String], filter: JSON, monthStartDay: Int) -> [JSON] {
        var groups: [JSON: [Part]] = [:]
        for part in parts where matches(part, filter) && !Self.isTransfer(part) {
            var keys: [JSON] = [["currency": part.transaction["currency"]]]
            for grouping in groupBy {
                let labels = labels(of: part, by: grouping, monthStartDay: monthStartDay)
                keys = keys.flatMap { key in labels.map(key.merging) }
            }
            for key in keys { groups[key, default: []].append(part) }
        }
        return groups.map { key, members in key.merging(totals(members)[0]).merging(["count": Self.count(members)]) }
    }

    func budgetRows(month: String, monthStartDay: Int) -> [JSON] {
        var current: [[JSON]: JSON] = [:]
        for budget in budgets where budget["start_month"].string ?? "" <= month {
            current[[budget["category_key"], budget["currency"]]] = budget
        }
        let inMonth = parts.filter { !Self.isTransfer($0) && Self.month(of: $0, startDay: monthStartDay) == month }
        return current.values.compactMap { budget in
            guard let amount = budget["amount"].integer else { return nil }
            let (currency, id) = (budget["currency"], category(budget["category_key"])["id"])
            let covered = inMonth.filter { $0.transaction["currency"] == currency && isWithin($0.category, id) }
            let spent = sums(covered).spent
            return [
                "categoryId": id, "currency": currency, "budgeted": Self.money(amount, currency),
                "spent": Self.money(spent, currency), "remaining": Self.money(amount - spent, currency),
            ]
        }
    }

    // MARK: Rules

    private static func parts(of transaction: JSON, splits: [JSON]) -> [Part] {
        var parts = splits.map {
            Part(transaction: transaction, category: $0["category_key"], amount: $0["amount"].integer ?? 0)
        }
        let remainder = parts.reduce(transaction["amount"].integer ?? 0) { $0 - $1.amount }
        if remainder != 0 {
            let category = splits.isEmpty ? transaction["category_key"] : .null
            parts.append(Part(transaction: transaction, category: category, amount: remainder))
        }
        return parts
    }

    private func matches(_ part: Part, _ filter: JSON) -> Bool {
        let row = part.transaction
        let (date, amount) = (row["date"].string ?? "", row["amount"].integer ?? 0)
        let unit = Self.unit(row["currency"])
        return filter.members.allSatisfy { member, value in
            let (text, number) = (value.string ?? "", value.integer ?? 0)
            switch member {
            case "startDate": return date >= text
            case "endDate": return date <= text
            case "categoryId": return value == .null ? part.category == .null : isWithin(part.category, value)
            case "accountId": return row["account_id"] == value
            case "direction": return (amount > 0) == (text == "in")
            case "minAmount": return abs(amount) >= number * unit
            case "maxAmount": return abs(amount) <= number * unit
            case "text": return [row["title"], row["notes"]].contains { ($0.string ?? "").lowercased().contains(text) }
            default: return tagNames(of: part).contains { $0.string?.lowercased() == text.lowercased() }
            }
        }
    }

    private func labels(of part: Part, by grouping: String, monthStartDay: Int) -> [JSON] {
        let month = Self.month(of: part, startDay: monthStartDay)
        switch grouping {
        case "category": return [["categoryId": category(part.category)["id"]]]
        case "month": return [["month": .string(month)]]
        case "year": return [["year": .string(String(month.prefix(4)))]]
        case "account": return [["accountName": part.transaction["account_name"]]]
        case "title": return [["title": part.transaction["title"]]]
        default:
            let names = tagNames(of: part)
            return (names.isEmpty ? [JSON.null] : names).map { ["tag": $0] }
        }
    }

    private func totals(_ parts: [Part]) -> JSON {
        let groups = Dictionary(grouping: parts.filter { !Self.isTransfer($0) }) { $0.transaction["currency"] }
        let entries: [JSON] = groups.sorted { $0.key.text < $1.key.text }.map { currency, members in
            let (spent, income) = sums(members)
            return ["currency": currency, "spent": Self.money(spent, currency), "income": Self.money(income, currency)]
        }
        return .array(entries)
    }

    private func sums(_ parts: [Part]) -> (spent: Int, income: Int) {
        var (spent, income) = (0, 0)
        for part in parts {
            let isIncome = part.category == .null ? part.amount > 0 : category(part.category)["kind"] == "income"
            if isIncome { income += part.amount } else { spent -= part.amount }
        }
        return (spent, income)
    }

    private func category(_ key: JSON) -> JSON {
        categories[key] ?? ["id": .null]
    }

    private func isWithin(_ key: JSON, _ ancestorID: JSON) -> Bool {
        guard let category = categories[key] else { return false }
        return category["id"] == ancestorID || isWithin(category["parent_key"], ancestorID)
    }

    private func tagNames(of part: Part) -> [JSON] {
        tags[part.transaction["key"], default: []].map { $0["name"] }
    }

    private static func isTransfer(_ part: Part) -> Bool {
        part.transaction["transfer_key"] != .null
    }

    private static func count(_ parts: [Part]) -> JSON {
        .integer(Set(parts.map { $0.transaction["key"] }).count)
    }

    private static func month(of part: Part, startDay: Int) -> String {
        let date = (part.transaction["date"].string ?? "").split(separator: "-").compactMap { Int($0) }
        let months = date[0] * 12 + date[1] - (date[2] < startDay ? 2 : 1)
        return "\(months / 12)-" + String(100 + months % 12 + 1).dropFirst()
    }

    private static func unit(_ currency: JSON) -> Int {
        currency == "JPY" ? 1 : currency == "KWD" ? 1_000 : 100
    }

    private static func money(_ minorUnits: Int, _ currency: JSON) -> JSON {
        let unit = unit(currency)
        let (whole, fraction) = abs(minorUnits).quotientAndRemainder(dividingBy: unit)
        let decimals = unit == 1 ? "" : ".\(String(unit + fraction).dropFirst())"
        return .string("\(minorUnits < 0 ? "-" : "")\(whole)\(decimals)")
    }
}
