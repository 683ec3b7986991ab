/// Counts and totals added up in Swift from the raw rows, independently of how the server keeps them.
struct Ledger {
    private let rows: [JSON]

    init(_ file: StoreFile) throws {
        rows = try file.rows(
            """
            SELECT amount, date, categories.id AS category, kind
            FROM transactions LEFT JOIN categories ON categories.key = category_key
            """
        ).elements
    }

    /// The `count` and `totals` of the rows that `matches` picks, which sees `amount`, `date` and `category`.
    func summary(where matches: (JSON) -> Bool) -> JSON {
        let picked = rows.filter(matches)
        var (spent, income) = (0, 0)
        for row in picked {
            let amount = row["amount"].integer ?? 0
            let isIncome = row["kind"] == .null ? amount > 0 : row["kind"] == "income"
            if isIncome { income += amount } else { spent -= amount }
        }
        let totals: JSON = picked.isEmpty ? [] : .totals(spent: Self.decimal(spent), income: Self.decimal(income))
        return ["count": .integer(picked.count), "totals": totals]
    }

    static func decimal(_ cents: Int) -> String {
        let (whole, fraction) = abs(cents).quotientAndRemainder(dividingBy: 100)
        return "\(cents < 0 ? "-" : "")\(whole).\(fraction < 10 ? "0" : "")\(fraction)"
    }
}
