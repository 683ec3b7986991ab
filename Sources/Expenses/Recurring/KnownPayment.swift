import Basics

/// A recurring payment that needs no suggestion: one that has a schedule, or that a person has turned down.
struct KnownPayment {
    let accountID: RecordID
    /// In signed minor units.
    let amount: Int64
    let cadence: Cadence
    /// Any day on which it falls.
    let date: Day
    let payees: [Payee]

    /// Lower is likelier. Nil if the series is another payment.
    func distance(to found: FoundPayment, in catalog: Catalog) -> (Int, Int64, Int)? {
        let series = found.series
        let magnitude = abs(amount)
        guard Direction(ofSigned: amount) == found.direction,
            catalog.account(accountID).currency == found.account.currency
        else { return nil }
        let difference = series.prices.contains(magnitude) ? 0 : abs(magnitude - series.newest.amount)
        // It is far from this series in amount, unless it is between half of it and twice as much.
        guard difference == 0 || difference <= min(magnitude, series.newest.amount) else { return nil }

        let daysOff = daysOff(series.newest.date)
        let isInStep = cadence == series.cadence && daysOff <= cadence.tolerance
        let isSameAccount = accountID == found.account.id
        let isSame =
            payees.contains { payee in found.payees.contains(where: payee.isAlike) }
            ? isInStep || difference * 3 <= magnitude : isInStep && isSameAccount && difference == 0
        return isSame ? (isSameAccount ? 0 : 1, difference, daysOff) : nil
    }

    /// From a day to the nearest on which it falls.
    private func daysOff(_ day: Day) -> Int {
        let next = cadence.periods(from: date, reaching: day)
        return [next - 1, next].map { abs(cadence.day($0, after: date) - day.daysSince1970) }.min() ?? 0
    }
}

/// A suggestion's id says what the payment was like, so that a dismissal still fits it once its price or day has changed.
extension KnownPayment {
    private static let prefix = "recurring"

    static func id(of found: FoundPayment) -> String {
        let series = found.series
        let parts: [Any] = [
            prefix, found.account.id, found.direction.signed(series.newest.amount), series.cadence.interval,
            series.cadence.unit.text, series.newest.date, series.newest.key, found.payee.name,
        ]
        return parts.map { "\($0)" }.joined(separator: ":")
    }

    /// Nil if it is not the id of a suggested schedule.
    init?(suggestion id: String) {
        let parts = id.unicodeScalars.split(separator: ":", maxSplits: 7, omittingEmptySubsequences: false).map {
            String($0)
        }
        guard parts.count == 8, parts[0] == KnownPayment.prefix, let account = try? RecordID(parsing: parts[1]),
            let amount = Int64(parts[2]), amount.magnitude < Amount.limit,
            let interval = Int(parts[3]), (1...Cadence.longestInterval).contains(interval),
            let unit = Cadence.Unit(rawValue: parts[4]), let date = try? Day(parsing: parts[5]),
            let name = try? parts[7].asLabel()
        else { return nil }
        self.init(
            accountID: account, amount: amount, cadence: Cadence(every: interval, unit), date: date,
            payees: [Payee(name)])
    }
}
