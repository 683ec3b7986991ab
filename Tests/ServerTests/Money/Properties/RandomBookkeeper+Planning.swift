/// Random params for budgets, rates and schedules.
extension RandomBookkeeper {
    /// Halves and eighths make amounts that lie just between two cents.
    private static let rates = ["0.5", "1.125", "8", "0.0066", "151.37", "3"]
    private static let rateCurrencies = ["USD", "JPY", "KWD", "EUR"]

    func budget() throws -> JSON {
        let months = [random.pick(Self.months), random.pick(Self.months)].sorted()
        return [
            "categoryId": try id(in: "categories"),
            "amount": random.oneIn(6) ? .null : .integer(random.number(in: 0...99)),
            "startMonth": .string(months[0]), "endMonth": random.oneIn(3) ? .string(months[1]) : .absent,
            "currency": random.pick(currencies + ["USD"]),
            "rollover": random.pick([.absent, "none", "surplus", "all", "all"]),
        ]
    }

    func budgetMove() throws -> JSON {
        let budget = try database.rows(
            """
            SELECT categories.id, start_month, currency FROM budgets JOIN categories ON categories.key = category_key
            WHERE budgets.key = \(try key(in: "budgets WHERE amount > 0"))
            """)[0]
        return [
            "fromCategoryId": budget == .absent ? .unusedID : budget["id"], "toCategoryId": try id(in: "categories"),
            "month": budget == .absent ? "2026-01" : budget["start_month"], "currency": budget["currency"], "amount": 1,
        ]
    }

    func rate() -> JSON {
        let (base, quote) = currencyPair()
        return [
            "date": .string(date()), "base": .string(base), "quote": .string(quote),
            "rate": random.oneIn(8) ? .null : .string(random.pick(Self.rates)),
        ]
    }

    func rateFile() -> JSON {
        .upload("Date,USD,JPY,KWD,\n\(date()),\(random.pick(Self.rates)),\(random.pick(Self.rates)),N/A,\n")
    }

    func rateStatement() -> String {
        let (base, quote) = currencyPair()
        let values = "'\(date())', '\(base)', '\(quote)', '\(random.pick(Self.rates))'"
        return "INSERT OR REPLACE INTO rates (date, base, quote, rate) VALUES (\(values))"
    }

    func schedule() throws -> JSON {
        let amount = JSON.integer(random.number(in: 1...50))
        let isTransfer = random.oneIn(4)
        return [
            "title": .string(random.pick(titles)), "amount": amount, "startDate": .string(date()),
            "unit": random.pick(["week", "month", "month"]), "interval": random.pick([1, 1, 2]),
            "weekend": random.pick(["keep", "before", "after"]), "accountId": try id(in: "accounts"),
            "toAccountId": isTransfer ? try id(in: "accounts") : .null, "receivedAmount": isTransfer ? amount : .null,
            "categoryId": try category(), "tags": someTags(),
        ]
    }

    func occurrences() throws -> JSON {
        if random.oneIn(3) { return ["endDate": .string(date())] }
        let due = try server.rows("schedule/due", ["endDate": "2026-03-31"]).each("id").elements
        return ["ids": .array(Array(due.shuffled(using: &random).prefix(2)))]
    }

    private func currencyPair() -> (String, String) {
        let codes = Self.rateCurrencies.shuffled(using: &random)
        return (codes[0], codes[1])
    }
}
