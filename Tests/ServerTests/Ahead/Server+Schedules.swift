extension Server {
    /// Creates a schedule and returns it. It is monthly and for 100, unless `fields` says otherwise.
    @discardableResult
    func addSchedule(_ title: String, from startDate: JSON, _ fields: JSON = [:]) throws -> JSON {
        let defaults: JSON = ["title": .string(title), "amount": "100", "startDate": startDate, "unit": "month"]
        return try call("schedule/create", defaults.merging(fields))["schedule"]
    }

    func dueDates(through endDate: JSON) throws -> JSON {
        try rows("schedule/due", ["endDate": endDate]).each("date")
    }
}
