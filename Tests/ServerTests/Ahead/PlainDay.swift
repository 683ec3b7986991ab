/// A day that can only step to the next, so that a test's calendar shares no arithmetic with the server's.
struct PlainDay: Equatable {
    var year: Int
    var month: Int
    var day: Int
    /// 0 for Monday.
    var weekday: Int

    /// Every day from Saturday, 1 January 2022, to the end of 2029.
    static let all: [PlainDay] = Array(
        sequence(first: PlainDay(year: 2022, month: 1, day: 1, weekday: 5), next: \.next).prefix { $0.year < 2030 })

    var monthLength: Int { month == 2 ? (year % 4 == 0 ? 29 : 28) : [4, 6, 9, 11].contains(month) ? 30 : 31 }
    var text: String { "\(year)-\(String(100 + month).dropFirst())-\(String(100 + day).dropFirst())" }

    private var next: PlainDay {
        var next = self
        (next.day, next.weekday) = (day + 1, (weekday + 1) % 7)
        if next.day > monthLength { (next.day, next.month) = (1, month + 1) }
        if next.month > 12 { (next.month, next.year) = (1, year + 1) }
        return next
    }

    /// The indices in `all` of a schedule's occurrences, found by asking each day in turn.
    static func occurrences(from start: Int, every interval: Int, _ unit: String) -> [Int] {
        let first = all[start]
        return all.indices[start...].filter { index in
            let day = all[index]
            let months = (day.year - first.year) * 12 + day.month - first.month
            let isItsDay = day.day == min(first.day, day.monthLength)
            switch unit {
            case "day": return (index - start) % interval == 0
            case "week": return (index - start) % (7 * interval) == 0
            case "month": return isItsDay && months % interval == 0
            default: return isItsDay && months % (12 * interval) == 0
            }
        }
    }

    /// The nearest index in a direction that is not on a weekend.
    static func offWeekend(_ index: Int, step: Int) -> Int {
        all[index].weekday < 5 ? index : offWeekend(index + step, step: step)
    }
}
