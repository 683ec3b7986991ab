/// Follows a series back in time from one payment, through one payee's history.
struct SeriesTracer {
    /// Older payments say little more.
    private static let mostSteps = 40

    /// By date.
    let payments: [Payment]
    /// How many of them have each amount.
    private let uses: [Int64: Int]

    init(_ payments: [Payment]) {
        self.payments = payments
        uses = Dictionary(payments.lazy.map { ($0.amount, 1) }, uniquingKeysWith: +)
    }

    /// Whether any amount was paid this often.
    func hasAmount(paidAtLeast times: Int) -> Bool {
        uses.values.contains { $0 >= times }
    }

    /// The payments from one day to another.
    func payments(from first: Int, to last: Int) -> ArraySlice<Payment> {
        let start = index(ofFirstFrom: first)
        return payments[start..<max(start, index(ofFirstFrom: last + 1))]
    }

    private func index(ofFirstFrom day: Int) -> Int {
        payments.partitioningIndex { $0.day >= day }
    }

    /// Takes a payment from each earlier period, until two periods in a row have none. With `keepsPrice`, the amount may
    /// change only to one that was also paid in the period before that.
    func series(from newest: Payment, by cadence: Cadence, keepsPrice: Bool) -> Series {
        var series = Series(from: newest, cadence: cadence)
        var offsetSum = 0
        var periodsBack = 0
        while let last = series.steps.last, periodsBack < last.periodsBack + 2, series.steps.count < Self.mostSteps {
            periodsBack += 1
            let planned = cadence.day(-periodsBack, after: newest.date)
            let expected = planned + offsetSum / series.steps.count
            let isRightAfterLast = periodsBack == last.periodsBack + 1
            // Across a gap, only the same price is evidence enough. A bill that varies has to come each time.
            let found =
                nearest(to: expected, cadence) { $0.amount == last.payment.amount }
                ?? (isRightAfterLast
                    ? otherPrice(near: expected, after: last.payment, cadence, keepsPrice: keepsPrice) : nil)
            guard let found else {
                if uses[last.payment.amount] == 1 { break }
                continue
            }
            series.steps.append(Series.Step(payment: found, periodsBack: periodsBack, offset: found.day - planned))
            offsetSum += found.day - planned
        }
        return series
    }

    private func otherPrice(near day: Int, after newer: Payment, _ cadence: Cadence, keepsPrice: Bool) -> Payment? {
        nearest(to: day, cadence) { payment in
            guard payment.amount * 2 >= newer.amount, payment.amount <= newer.amount * 2 else { return false }
            guard keepsPrice else { return true }
            guard uses[payment.amount, default: 0] > 1 else { return false }
            return nearest(to: cadence.day(-1, after: payment.date), cadence) { $0.amount == payment.amount } != nil
        }
    }

    private func nearest(to day: Int, _ cadence: Cadence, where isWanted: (Payment) -> Bool) -> Payment? {
        var best: Payment?
        for payment in payments[index(ofFirstFrom: day - cadence.tolerance)...] {
            guard payment.day <= day + cadence.tolerance else { break }
            if let best, abs(best.day - day) <= abs(payment.day - day) { continue }
            if isWanted(payment) { best = payment }
        }
        return best
    }
}
