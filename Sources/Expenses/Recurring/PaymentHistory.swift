import Basics

/// The payments of the last few years, by account and payee. Only a payee whose payments change is searched again.
package final class PaymentHistory {

    private struct GroupID: Hashable {
        let accountKey: StoredKey
        let isIncome: Bool
    }

    private final class Group {
        /// By date, and then by key.
        var payments: [Payment] = []
        /// Nil once the payments have changed.
        var series: [Series]?
    }

    /// Few payees are paid from more than a few accounts, so they are listed.
    private final class Party {
        var groups: [(id: GroupID, group: Group)] = []
    }

    private let today: Day
    private var partiesByKey: [String: Party] = [:]
    private var partiesByText: [String: Party] = [:]
    package private(set) var count = 0

    package init(upTo today: Day) {
        self.today = today
    }

    /// The days whose payments it needs.
    package var days: ClosedRange<Day> { today.surrounded(by: SeriesFinder.daysOfHistory).lowerBound...today }

    /// `text` is the bank's title, or else the title.
    package func add(_ payment: Payment, isIncome: Bool, accountKey: StoredKey, text: UnsafeBufferPointer<UInt8>) {
        let group = group(GroupID(accountKey: accountKey, isIncome: isIncome), text: text)
        let place = group.payments.lastIndex { ($0.day, $0.key) < (payment.day, payment.key) }
        group.payments.insert(payment, at: place.map { $0 + 1 } ?? 0)
        group.series = nil
        count += 1
    }

    /// Takes back what `add` was given.
    package func remove(_ payment: Payment, isIncome: Bool, accountKey: StoredKey, text: UnsafeBufferPointer<UInt8>) {
        let group = group(GroupID(accountKey: accountKey, isIncome: isIncome), text: text)
        group.payments.removeAll { $0.key == payment.key }
        group.series = nil
        count -= 1
    }

    /// In the order in which their newest transactions were made.
    package func series() -> [Series] {
        var all: [Series] = []
        for party in partiesByKey.values {
            for (id, group) in party.groups {
                let found =
                    group.series
                    ?? SeriesFinder(today: today.daysSince1970, isIncome: id.isIncome).series(in: group.payments)
                group.series = found
                all += found
            }
        }
        return all.sorted { $0.newest.key < $1.newest.key }
    }

    private func group(_ id: GroupID, text: UnsafeBufferPointer<UInt8>) -> Group {
        let party = party(of: PaymentHistory.withoutReferences(text))
        if let known = party.groups.first(where: { $0.id == id }) { return known.group }
        let group = Group()
        party.groups.append((id, group))
        return group
    }

    private func party(of text: String) -> Party {
        if let known = partiesByText[text] { return known }
        let key = Payee(text).key
        let party = partiesByKey[key] ?? Party()
        partiesByKey[key] = party
        partiesByText[text] = party
        return party
    }

    /// Spells every number of four digits or more alike, so that a payee is found once and not for each reference. It also
    /// makes all cheques one payee, among which the rent can be found.
    private static func withoutReferences(_ text: UnsafeBufferPointer<UInt8>) -> String {
        let shortest = 4
        return String(unsafeUninitializedCapacity: text.count) { buffer in
            var (length, digits) = (0, 0)
            for byte in text {
                digits = byte.isDigit ? digits + 1 : 0
                guard digits <= shortest else { continue }
                buffer[length] = byte
                length += 1
                if digits == shortest { buffer[length - shortest..<length].update(repeating: UInt8(ascii: "7")) }
            }
            return length
        }
    }
}
