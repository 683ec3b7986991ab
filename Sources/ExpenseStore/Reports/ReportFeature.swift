import Expenses

extension Feature {
    static var reports: Feature {
        Feature(methods: [
            .query("report/spending", "Spending and income, by one or two keys.") {
                try ReportService(StoredExpenses($0)).spending($1)
            }
        ])
    }
}
