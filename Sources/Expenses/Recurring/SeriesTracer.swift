/// Follows a series back in time from one payment, through one payee's history.
struct SeriesTracer {
    /// Older payments say little more.
    private static let mostSteps = 40

    /// By date.
    let payments: [Payment]
    /// For each payment, the index of the one before it that has the same amount.
    private var lastAlike: [Int?] = []

    init(_ payments: [Payment]) {
        self.payments = payments
        var latest: [Int64: Int] = Dictionary(minimumCapacity: payments.count)
        lastAlike = payments.indices.map { latest.updateValue($0, forKey: payments[$0].amount) }
    }

    var hasThreeAlike: Bool {
        lastAlike.contains { $0.flatMap { lastAlike[$0] } != nil }
    }

    /// Of the payments on a day and after it.
    func indices(from day: Int) -> Range<Int> {
        payments.partitioningIndex { $0.day >= day }..<payments.count
    }

    /// Takes a payment from each earlier period, until two periods in a row have none. With `keepsPrice`, the amount may
    /// change only to one that was also paid in the period before that. Nil if it finds no second payment.
    func series(from newest: Int, by cadence: Cadence, keepsPrice: Bool) -> Series? {
        let start = payments[newest].date
        var series: Series?
        var last = (index: newest, periodsBack: 0)
        var (count, offsetSum, periodsBack) = (1, 0, 1)
        while periodsBack <= last.periodsBack + 2, count < Self.mostSteps {
            defer { periodsBack += 1 }
            let planned = cadence.day(-periodsBack, after: start)
            let expected = planned + offsetSum / count
            var found = samePrice(as: last.index, near: expected, cadence)
            // Among other shopping, only the same price is evidence enough to cross a gap.
            if found == nil, !keepsPrice || periodsBack == last.periodsBack + 1 {
                found = otherPrice(than: last.index, near: expected, cadence, keepsPrice: keepsPrice)
            }
            guard let found else { continue }
            let step = Series.Step(
                payment: payments[found], periodsBack: periodsBack, offset: payments[found].day - planned)
            if series == nil { series = Series(from: payments[newest], cadence: cadence) }
            series?.steps.append(step)
            last = (found, periodsBack)
            count += 1
            offsetSum += step.offset
        }
        return series
    }

    private func samePrice(as index: Int, near day: Int, _ cadence: Cadence) -> Int? {
        var best: Int?
        var earlier = lastAlike[index]
        while let index = earlier, payments[index].day >= day - cadence.tolerance {
            if isNearer(index, than: best, to: day, cadence) { best = index }
            earlier = lastAlike[index]
        }
        return best
    }

    private func otherPrice(than newer: Int, near day: Int, _ cadence: Cadence, keepsPrice: Bool) -> Int? {
        let price = payments[newer].amount
        var best: Int?
        for index in indices(from: day - cadence.tolerance) {
            let payment = payments[index]
            guard payment.day <= day + cadence.tolerance else { break }
            guard payment.amount * 2 >= price, payment.amount <= price * 2,
                isNearer(index, than: best, to: day, cadence)
            else { continue }
            if !keepsPrice || wasPaidBefore(index, cadence) { best = index }
        }
        return best
    }

    private func wasPaidBefore(_ index: Int, _ cadence: Cadence) -> Bool {
        lastAlike[index] != nil
            && samePrice(as: index, near: cadence.day(-1, after: payments[index].date), cadence) != nil
    }

    private func isNearer(_ index: Int, than best: Int?, to day: Int, _ cadence: Cadence) -> Bool {
        abs(payments[index].day - day) < best.map { abs(payments[$0].day - day) } ?? cadence.tolerance + 1
    }
}
