import Expenses
import ObjectGraph
import SQLite

extension Feature {
    static var balances: Feature {
        Feature(
            upgrades: [countAccountDays], schema: { AccountDaysSchema.definitions },
            derivedTables: ["outlay_account_days": ["transactions"]],
            methods: [
                .query("report/balance", "Balances at the end of each day, month or year.") {
                    try BalanceReportService(StoredBalances($0)).report($1)
                }
            ])
    }

    private static var countAccountDays: Upgrade {
        Upgrade("sums by account and day", toFormat: 2) {
            try $0.connection.execute(
                """
                CREATE TABLE outlay_account_days AS SELECT account_key, date, status = 'pending' AS is_pending,
                    sum(amount / 1000000000) AS high, sum(amount % 1000000000) AS low, count(*) AS transactions
                FROM transactions NOT INDEXED GROUP BY 1, 2, 3
                """)
        }
    }
}
