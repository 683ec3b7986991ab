import Basics

/// A recurring payment that needs no suggestion: one that has a schedule, or that a person has turned down.
struct KnownPayment {
    /// How unlike a series it is. Its members count in order.
    struct Distance: Comparable {
        let isOtherAccount: Bool
        let amount: Int64
        let days: Int

        static func < (left: Distance, right: Distance) -> Bool {
            (left.isOtherAccount ? 1 : 0, left.amount, left.days) < (
                right.isOtherAccount ? 1 : 0, right.amount, right.days
            )
        }
    }

    let accountID: RecordID
    /// In signed minor units.
    let amount: Int64
    let cadence: Cadence
    /// Any day on which it falls.
    let date: Day
    let payees: [Payee]

    /// Nil if the series is another payment.
    func distance(to found: FoundPayment, in catalog: Catalog) -> Distance? {
        let series = found.series
        // Four weeks and a month are easily taken for each other.
        let isAsFrequent = abs(cadence.days - series.cadence.days) * 5 <= cadence.days
        guard isAsFrequent, Direction(ofSigned: amount) == found.direction,
            catalog.account(accountID).currency == found.account.currency
        else { return nil }

        let magnitude = abs(amount)
        let distance = Distance(
            isOtherAccount: accountID != found.account.id,
            amount: series.prices.contains(magnitude) ? 0 : abs(magnitude - series.newest.amount),
            days: daysOff(series.newest.date))
        let isInStep = distance.days <= cadence.tolerance
        guard payees.containsOne(alikeAnyOf: found.payees) else {
            // Under another name, all else must agree.
            return isInStep && !distance.isOtherAccount && distance.amount == 0 ? distance : nil
        }
        let isNearInAmount = distance.amount * 3 <= magnitude
        let isWithinDouble = distance.amount <= min(magnitude, series.newest.amount)
        return isNearInAmount || (isInStep && isWithinDouble) ? distance : nil
    }

    /// From a day to the nearest on which it falls.
    private func daysOff(_ day: Day) -> Int {
        abs(cadence.day(cadence.periods(from: date, nearest: day), after: date) - day.daysSince1970)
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
