import Basics
import ObjectGraph
import SQLite

extension Feature {
    static var currencies: Feature {
        // Rows are only ever added, so the table needs no log, and is not an entity.
        Feature(schema: {
            [
                """
                CREATE TABLE currencies (
                  code TEXT PRIMARY KEY,
                  digits INTEGER NOT NULL CHECK (digits BETWEEN 0 AND \(literal: Currency.mostDigits))
                ) STRICT, WITHOUT ROWID
                """
            ]
        })
    }
}

extension Connection {
    /// Fixes a currency's digits in the file at its first use.
    func record(_ currency: Currency) throws {
        try execute("INSERT OR IGNORE INTO currencies VALUES (\(currency.code), \(currency.digits))")
    }

    /// By code.
    func recordedCurrencies() throws -> [String: Currency] {
        let currencies = try rows("SELECT code, digits FROM currencies") { row in
            Currency(code: row["code"].text, digits: min(max(0, row["digits"].int), Currency.mostDigits))
        }
        return Dictionary(currencies.map { ($0.code, $0) }) { first, _ in first }
    }
}
