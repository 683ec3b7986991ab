extension Books {
    private typealias Fraction = (top: Int128, bottom: Int128)

    /// Each transaction's `balance`, by its id.
    var runningBalances: [JSON: JSON] {
        var balances = Dictionary(
            uniqueKeysWithValues: accounts.map { ($0["key"], $0["opening_balance"].integer ?? 0) })
        var after: [JSON: JSON] = [:]
        for row in transactions {
            balances[row["account_key"], default: 0] += row["amount"].integer ?? 0
            after[row["id"]] = Self.money(balances[row["account_key"], default: 0], row["currency"])
        }
        return after
    }

    /// The rows of `account/list` under `convert`.
    func accountRows(on day: String) -> [JSON] {
        accounts.map { account in
            let (all, currency) = (balance(of: account, on: day), account["currency"])
            let home = convert(all, from: currency, on: day)
            return [
                "id": account["id"], "balance": Self.money(all, currency),
                "clearedBalance": Self.money(balance(of: account, on: day, without: "pending"), currency),
                "homeBalance": home.currency == homeCurrency ? Self.money(home.amount, homeCurrency) : .null,
            ]
        }
    }

    /// The rows of `report/balance` for one day.
    func balanceRows(on day: String, converts: Bool) -> [JSON] {
        var sums: [JSON: Int] = [:]
        for account in accounts {
            var money = (amount: balance(of: account, on: day), currency: account["currency"])
            if converts { money = convert(money.amount, from: money.currency, on: day) }
            sums[money.currency, default: 0] += money.amount
        }
        return sums.map { ["date": .string(day), "currency": $0, "balance": Self.money($1, $0)] }
    }

    private func balance(of account: JSON, on day: String, without status: JSON = .null) -> Int {
        transactions.filter {
            $0["account_key"] == account["key"] && $0["date"].string ?? "" <= day && $0["status"] != status
        }
        .reduce(account["opening_balance"].integer ?? 0) { $0 + ($1["amount"].integer ?? 0) }
    }

    // MARK: Rates

    /// In the home currency if there is a rate, and else as it is.
    func convert(_ amount: Int, from currency: JSON, on day: String) -> (amount: Int, currency: JSON) {
        guard currency != homeCurrency, let rate = homeRate(of: currency, on: day) else { return (amount, currency) }
        let top = Int128(abs(amount)) * rate.top * Int128(Self.unit(homeCurrency))
        let bottom = rate.bottom * Int128(Self.unit(currency))
        var rounded = (2 * top + bottom) / (2 * bottom)
        if 2 * (top % bottom) == bottom, rounded % 2 == 1 { rounded -= 1 }
        return (Int(rounded) * amount.signum(), homeCurrency)
    }

    private func homeRate(of currency: JSON, on day: String) -> Fraction? {
        if let direct = newestRate(from: currency, to: homeCurrency, on: day) { return direct.rate }
        let codes = Set(rates.flatMap { [$0["base"], $0["quote"]] }).sorted { $0.text < $1.text }
        let crossed = codes.compactMap { between -> (date: String, rate: Fraction)? in
            guard let first = newestRate(from: currency, to: between, on: day),
                let second = newestRate(from: between, to: homeCurrency, on: day)
            else { return nil }
            return (
                min(first.date, second.date), (first.rate.top * second.rate.top, first.rate.bottom * second.rate.bottom)
            )
        }
        return crossed.first { candidate in crossed.allSatisfy { $0.date <= candidate.date } }?.rate
    }

    private func newestRate(from source: JSON, to target: JSON, on day: String) -> (date: String, rate: Fraction)? {
        let row = rates.last { Set([$0["base"], $0["quote"]]) == [source, target] && $0["date"].string ?? "" <= day }
        guard let row, let text = row["rate"].string, let digits = Int128(text.filter { $0 != "." }) else { return nil }
        let scale = text.drop { $0 != "." }.dropFirst().reduce(Int128(1)) { scale, _ in scale * 10 }
        return (row["date"].string ?? "", row["base"] == source ? (digits, scale) : (scale, digits))
    }
}
