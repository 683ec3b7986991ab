import Basics
import JSON
import Methods

package protocol RecurringReader: ScheduleReader {
    /// Among the transactions up to a day, transfers aside.
    func series(upTo day: Day) throws -> [Series]
    func transactions(keys: [StoredKey]) throws -> [Transaction]
    /// The ids of all suggestions that were turned down.
    func dismissals() throws -> [String]
}

/// A series, with what its latest transactions say of it.
struct FoundPayment {
    let series: Series
    let direction: Direction
    let account: Account
    /// From the bank's text.
    let payee: Payee
    let title: String
    let categoryID: RecordID?
    /// By the bank's text and by the title.
    let payees: [Payee]

    /// `latest` are newest first. Nil if there are none.
    init?(_ series: Series, latest: [Transaction], in catalog: Catalog) {
        guard let newest = latest.first else { return nil }
        self.series = series
        direction = newest.direction
        account = catalog.account(newest.accountID)
        payee = Payee(newest.bankTitle ?? newest.title)
        title =
            latest.first { $0.bankTitle != nil && $0.title != $0.bankTitle }?.title
            ?? (payee.kindOfPayment ?? payee).name
        categoryID = latest.lazy.compactMap(\.categoryID).first
        payees = [payee, Payee(title)]
    }
}

/// Suggests a schedule for each payment that recurs and has none.
package struct RecurringService {
    /// How many of a series' transactions are asked for a title and a category.
    private static let transactionsConsulted = 3

    private let reader: any RecurringReader

    package init(_ reader: any RecurringReader) {
        self.reader = reader
    }

    /// Those that come to the most in a year are first.
    package func suggestions(_ params: ScheduleSuggestionParams) throws -> QueryResult<ScheduleSuggestion, CountSummary>
    {
        let day = try params.date?.value(of: "date") ?? .today
        let catalog = try reader.catalog()
        let found = try reader.series(upTo: day).compactMap { series in
            let keys = series.steps.prefix(RecurringService.transactionsConsulted).map(\.payment.key)
            return FoundPayment(series, latest: try reader.transactions(keys: keys), in: catalog)
        }
        let dismissed = try reader.dismissals().compactMap(KnownPayment.init(suggestion:))
        let known = try indices(of: scheduledPayments(on: day), among: found, catalog).union(
            indices(of: dismissed, among: found, catalog))
        let new = found.indices.filter { !known.contains($0) }.map { found[$0] }
        func yearlyFaceValue(_ payment: FoundPayment) -> Int128 {
            payment.series.cadence.yearly(Int128(payment.account.currency.faceValue(of: payment.series.newest.amount)))
        }
        return QueryResult(
            rows: new.sorted { yearlyFaceValue($0) > yearlyFaceValue($1) }.map { ScheduleSuggestion($0, in: catalog) }
        )
    }

    /// One payee may have several series, so each known payment accounts for only the one that it is most like.
    private func indices(of known: [KnownPayment], among found: [FoundPayment], _ catalog: Catalog) -> Set<Int> {
        var taken: Set<Int> = []
        for payment in known {
            let distances = found.indices.filter { !taken.contains($0) }.compactMap { index in
                payment.distance(to: found[index], in: catalog).map { (index: index, distance: $0) }
            }
            if let nearest = distances.min(by: { $0.distance < $1.distance }) { taken.insert(nearest.index) }
        }
        return taken
    }

    private func scheduledPayments(on day: Day) throws -> [KnownPayment] {
        let running = try reader.agenda().entries.map(\.schedule).filter { schedule in
            // One that has ended still accounts for its last payment.
            let recurrence = schedule.recurrence
            return (recurrence.endDate ?? .latest).daysSince1970 + recurrence.cadence.days + recurrence.cadence.grace
                >= day.daysSince1970
        }
        return running.flatMap { schedule in
            schedule.legs.map { leg in
                KnownPayment(
                    accountID: leg.accountID, amount: leg.amount, cadence: schedule.recurrence.cadence,
                    date: schedule.recurrence.startDate, payees: schedule.payees)
            }
        }
    }
}
