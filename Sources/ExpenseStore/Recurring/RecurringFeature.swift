import Expenses

extension Feature {
    static var recurring: Feature {
        Feature(methods: [
            .query("schedule/suggestions", "Payments that recur in the history, and have no schedule.") {
                try RecurringService(StoredRecurring($0)).suggestions($1)
            }
        ])
    }
}
