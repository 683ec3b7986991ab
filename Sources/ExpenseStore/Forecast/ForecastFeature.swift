import Basics
import Expenses
import ObjectGraph

extension Feature {
    static var forecast: Feature {
        Feature(methods: [
            .query("report/forecast", "What each account will hold, day by day.") {
                try ForecastService(StoredBalances($0)).forecast($1)
            }
        ])
    }
}

extension StoredBalances: ScheduleReader {
    func agenda() throws -> Agenda {
        try StoredSchedules(database).agenda()
    }
}
