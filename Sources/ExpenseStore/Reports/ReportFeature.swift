import Expenses

extension Feature {
    static var reports: Feature {
        Feature(methods: [
            .query("report/spending", "Spending and income, by one or two keys.") {
                try ReportService(StoredExpenses($0)).spending($1)
            },
            .query("report/outline", "Spending and income as a tree of categories, with subtotals.") {
                try OutlineService(StoredExpenses($0)).outline($1)
            },
        ])
    }
}
