import Testing

struct RandomCalendarTests {
    @Test(arguments: SeededRandom.seeds(3))
    func occurrencesAndTheForecastEqualADayByDayCalendar(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let server = try Server()
        let days = PlainDay.all
        let lateInMonth = days.indices.filter { days[$0].day >= 28 && (10..<1_200).contains($0) }
        for _ in 1...25 {
            let start = random.oneIn(2) ? random.pick(lateInMonth) : random.number(in: 10...1_200)
            let (unit, interval) = (
                random.pick(["day", "week", "month", "month", "year"]), random.pick([1, 1, 2, 3, 5])
            )
            let (weekend, step) = random.pick([("keep", 0), ("before", -1), ("after", 1)])
            let reach = unit == "day" ? 40 : 1_500
            let end = random.oneIn(2) ? start + random.number(in: 0...reach) : nil
            let horizon = start + random.number(in: -3...reach)
            let fields: JSON = [
                "unit": .string(unit), "interval": .integer(interval), "weekend": .string(weekend), "amount": 1,
                "endDate": end.map { .string(days[$0].text) } ?? .null,
            ]
            let schedule = try server.addSchedule("Bill", from: .string(days[start].text), fields)
            var expected = PlainDay.occurrences(from: start, every: interval, unit).filter {
                $0 <= min(end ?? .max, horizon + 5)
            }
            .map { step == 0 ? $0 : PlainDay.offWeekend($0, step: step) }.filter { $0 <= horizon }

            let last = JSON.string(days[horizon].text)
            for _ in 1...3 {
                let due = try server.rows("schedule/due", ["endDate": last])
                try #require(due.each("date") == .strings(expected.map { days[$0].text }), "\(schedule) to \(last)")
                guard !expected.isEmpty else { break }
                let skipped = random.number(in: 0...expected.count - 1)
                try server.call("schedule/skip", ["ids": [due[skipped]["id"]]])
                expected.remove(at: skipped)
            }
            let first = max(0, horizon - random.number(in: 0...reach))
            let changes = [first] + Set(expected.filter { $0 > first }).sorted()
            let balances = changes.map { day in
                "\(days[day].text) \(Books.money(-100 * expected.count { $0 <= day }, "USD").string ?? "")"
            }
            let params: JSON = ["startDate": .string(days[first].text), "endDate": last]
            try #require(
                try server.lines("report/forecast", params, "date", "balance") == .strings(balances), "\(schedule)")
            try server.call("schedule/delete", ["id": schedule["id"]])
        }
    }
}
