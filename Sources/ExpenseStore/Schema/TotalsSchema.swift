import ObjectGraph
import SQLite

/// Running sums that triggers keep, so that totals cost the same however many transactions there are.
///
/// Each transaction counts in three buckets: its day's, its month's and all time's. Any range of days is then a few
/// days at each end and whole months between.
enum TotalsSchema {
    /// How much of a date names a bucket's period.
    enum Span: Int, CaseIterable {
        case allTime = 0
        case month = 7
        case day = 10
    }

    /// A sum is kept as `high` × this + `low`, so that no number of amounts can overflow either part.
    static let highUnit: Int64 = 1_000_000_000

    static var definitions: [SQL] {
        let table: SQL = """
            CREATE TABLE outlay_totals (
              span INTEGER, period TEXT, account_key INTEGER, category_key INTEGER, is_inflow INTEGER,
              high INTEGER NOT NULL, low INTEGER NOT NULL, transactions INTEGER NOT NULL,
              PRIMARY KEY (span, period, account_key, category_key, is_inflow)
            ) STRICT, WITHOUT ROWID
            """
        let changed = ["amount", "date", "account_key", "category_key"].map {
            "OLD.\(raw: $0) IS NOT NEW.\(raw: $0)" as SQL
        }
        let triggers = [
            Trigger("totals", after: .insert, on: "transactions", count("NEW", sign: 1)),
            Trigger(
                "totals", after: .update, on: "transactions", when: [changed.any],
                count("OLD", sign: -1) + count("NEW", sign: 1)),
            Trigger("totals", after: .delete, on: "transactions", count("OLD", sign: -1)),
        ]
        return [table] + triggers.map(\.definition)
    }

    /// A row that lacks a required value counts nowhere, and its own check then refuses it by name.
    private static func count(_ row: SQL, sign: Int) -> [SQL] {
        Span.allCases.map { span in
            """
            INSERT INTO outlay_totals
              SELECT \(literal: span.rawValue), substr(\(row).date, 1, \(literal: span.rawValue)), \(row).account_key, \
            coalesce(\(row).category_key, 0), \(row).amount > 0, \(literal: sign) * \(row).amount / \(literal: highUnit), \
            \(literal: sign) * \(row).amount % \(literal: highUnit), \(literal: sign)
              WHERE \(row).date NOTNULL AND \(row).amount NOTNULL AND \(row).account_key NOTNULL
              ON CONFLICT DO UPDATE SET high = high + excluded.high, low = low + excluded.low, \
            transactions = transactions + excluded.transactions
            """
        }
    }
}
