import Basics
import ObjectGraph
import SQLite

extension Feature {
    static var currencies: Feature {
        // Rows are only ever added, so the table needs no log, and is not an entity.
        Feature(
            upgrades: [keepUnrecordedDigits],
            schema: {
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

    /// Format 1 gives two digits to a code that plain SQL used without recording it, unless `Currency` knew better. It
    /// did not know these, which have none, so their amounts would grow a hundredfold.
    private static var keepUnrecordedDigits: Upgrade {
        Upgrade("digits of withdrawn currencies", toFormat: 2) {
            try $0.connection.execute(
                """
                INSERT OR IGNORE INTO currencies (code, digits)
                SELECT DISTINCT currency, 2 FROM (
                  SELECT currency FROM accounts UNION ALL SELECT currency FROM budgets
                  UNION ALL SELECT original_currency FROM transactions)
                WHERE currency IN ('ADP', 'ESP', 'ITL', 'LUF', 'MGF', 'TRL')
                """)
        }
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
