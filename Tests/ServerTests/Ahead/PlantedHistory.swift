/// Three years of ordinary spending, with recurring payments planted in it.
struct PlantedHistory {
    static let today = 1_200

    private(set) var rows: [(day: Int, text: String, amount: Int)] = []
    /// Those that still run, as `unit interval amount`.
    private(set) var planted: [String] = []
    private var random: SeededRandom
    private var nameCount = 0

    init(seed: UInt64) {
        random = SeededRandom(seed: seed)
        let shops = (1...45).map { _ in name() }
        for (rank, shop) in shops.enumerated() { addVisits(to: shop, everyDays: 2 + rank * rank / 4) }
        addHabit(name(), weekdays: [0, 1, 2, 3, 4], price: 350)
        addHabit(name(), weekdays: [5], price: nil)

        let cadences = [
            ("month", 1), ("month", 1), ("month", 1), ("week", 1), ("week", 2), ("week", 4), ("month", 3), ("year", 1),
        ]
        for (unit, interval) in cadences + [("month", 6), ("month", 1), ("year", 1)] {
            plant(name(), every: interval, unit)
        }
        let store = name()
        for _ in 1...2 { plant(store, every: 1, "month") }
        plant(shops[random.number(in: 3...10)], every: 1, "month")
        for _ in 1...2 { plant(name(), every: 1, "month", varies: true) }
        for (unit, interval) in cadences.prefix(5) {
            plant(name(), every: interval, unit, stoppedFor: random.number(in: 65...400))
        }
    }

    private mutating func name() -> String {
        nameCount += 1
        let syllables = ["BRA", "KEL", "MOR", "TIV", "SAN", "DOL", "PEX", "GUR", "WIN"]
        return syllables[nameCount % 9] + syllables[nameCount / 9] + " "
            + random.pick(["MARKET", "MEDIA", "SERVICES", "CLUB"])
    }

    private mutating func add(_ day: Int, _ payee: String, _ amount: Int) {
        rows.append((day, random.oneIn(2) ? "\(payee) \(random.number(in: 1_000...999_999))" : payee, amount))
    }

    private mutating func addVisits(to shop: String, everyDays: Int) {
        let usual = random.number(in: 500...9_000)
        for day in 0...Self.today where random.oneIn(everyDays) {
            add(
                day, shop,
                random.oneIn(8) ? random.pick([1_000, 2_000, 5_000]) : random.number(in: usual / 3...usual * 2))
        }
    }

    /// Such as a coffee on most working days, or the Saturday shop.
    private mutating func addHabit(_ shop: String, weekdays: [Int], price: Int?) {
        for day in 0...Self.today where weekdays.contains(PlainDay.all[day].weekday) && !random.oneIn(5) {
            add(day, shop, price ?? random.number(in: 6_000...14_000))
        }
    }

    private mutating func plant(
        _ payee: String, every interval: Int, _ unit: String, varies: Bool = false, stoppedFor: Int = 0
    ) {
        let length = interval * (["week": 7, "month": 31][unit] ?? 366)
        let lastDay = Self.today - stoppedFor
        let start = random.number(in: 5...max(6, lastDay - length * (unit == "week" ? 6 : unit == "month" ? 4 : 2)))
        let mostDelay = unit == "week" && interval == 1 ? random.pick([0, 1]) : random.pick([0, 1, 3])
        let avoidsWeekends = random.oneIn(2)
        var price = random.number(in: 3...150) * 100 - random.pick([0, 1])
        var last = price
        for planned in PlainDay.occurrences(from: start, every: interval, unit) where planned <= lastDay {
            var day = planned + random.number(in: 0...mostDelay)
            if avoidsWeekends { day = PlainDay.offWeekend(day, step: 1) }
            if random.oneIn(max(2, 500 / length)) { price += price / random.number(in: 5...25) }
            guard day <= lastDay else { continue }
            last = varies ? price * random.number(in: 75...125) / 100 : price
            add(day, payee, last)
        }
        if stoppedFor == 0 { planted.append("\(unit) \(interval) \(Books.money(last, "USD").string ?? "")") }
    }
}
