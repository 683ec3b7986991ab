import Basics
import Expenses
import Methods
import ObjectGraph
import SQLite

struct StoredRates<Database: Reader>: StoredRepository, RateReader {
    let database: Database

    init(_ database: Database) {
        self.database = database
    }

    func rates(of currency: String?, _ size: PageSize) throws -> (rates: [Rate], count: Int) {
        let matches: SQL = currency.map { "rates WHERE \($0) IN (base, quote)" } ?? "rates"
        let rates = try connection.rows(
            "SELECT * FROM \(matches) ORDER BY date DESC, base, quote LIMIT \(size.limit) OFFSET \(size.offset)",
            Rate.init)
        return (rates, try connection.count("SELECT count(*) FROM \(matches)"))
    }

    func currenciesInUse() throws -> [Currency] {
        let directory = try database.directory()
        return try connection.rows(
            "SELECT currency FROM accounts UNION SELECT currency FROM budgets WHERE amount NOTNULL"
        ) {
            directory.currency($0.first)
        }
    }
}

extension StoredRates: RateRepository where Database == Writer {
    func insert(_ rates: [Rate]) throws {
        try connection.withStatement("INSERT INTO rates (id, date, base, quote, rate) VALUES (?, ?, ?, ?, ?)") {
            statement in
            for rate in rates {
                try statement.run(
                    [rate.id.text, rate.date.text, rate.base, rate.quote, rate.value.text].map(SQLValue.text))
            }
        }
    }

    func set(_ rate: Rate) throws {
        try database.delete("Rate", keys: "(\(keys(from: rate.quote, to: rate.base, on: rate.date)))")
        try database.upsert(
            "Rate", existing: keys(from: rate.base, to: rate.quote, on: rate.date),
            [("date", rate.date), ("base", rate.base), ("quote", rate.quote), ("rate", rate.value.text)])
    }

    func deleteRate(between one: String, and other: String, on day: Day) throws {
        try database.delete(
            "Rate", keys: "(\(keys(from: one, to: other, on: day)) UNION \(keys(from: other, to: one, on: day)))")
    }

    private func keys(from base: String, to quote: String, on day: Day) -> SQL {
        "SELECT key FROM rates WHERE date = \(day) AND base = \(base) AND quote = \(quote)"
    }
}

extension Reader {
    func rateTable() throws -> RateTable {
        try cached(RateTable.self, from: ["Rate"]) {
            RateTable(try connection.rows("SELECT * FROM rates ORDER BY date, key", Rate.init))
        }
    }
}

extension Rate {
    fileprivate init(_ row: Row) throws {
        self.init(
            id: row["id"].id, date: try row["date"].parsed(), base: row["base"].text, quote: row["quote"].text,
            value: try row["rate"].parsed())
    }
}
