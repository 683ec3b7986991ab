import Basics

/// Finds the two legs of each transfer among those that a file marks.
///
/// Legs belong together if they share a key, or else if they are between the same two accounts, or else if neither names
/// an account. Those nearest in date are paired first.
struct TransferPairing {
    /// What two legs must have in common.
    private enum Group: Hashable {
        case keyed(String)
        /// Between two currencies the amounts differ, and are left out.
        case between(sender: Int, receiver: Int, amount: UInt64?)
        case unnamed(currency: String, amount: UInt64)
    }

    private struct Slot: Hashable {
        let group: Group
        let day: Int
    }

    static let mostDaysApart = 10
    /// For a leg that does not name the other, where a chance likeness is likelier.
    static let mostDaysApartIfUnnamed = 5
    /// Keeps the time linear for a file with thousands of like legs on one day.
    private static let mostCandidatesTried = 50

    private let legs: [TransferLeg]
    private let router: AccountRouter
    /// For each leg, the index of the other.
    private(set) var partners: [Int?]

    init(_ legs: [TransferLeg], router: AccountRouter) {
        self.legs = legs
        self.router = router
        partners = Array(repeating: nil, count: legs.count)

        var received: [Slot: ArraySlice<Int>] = [:]
        for index in legs.indices where legs[index].amount > 0 {
            if let slot = slot(of: legs[index], daysLater: 0) { received[slot, default: []].append(index) }
        }
        let offsets = [0] + (1...Self.mostDaysApart).flatMap { [$0, -$0] }
        for offset in offsets {
            for index in legs.indices where legs[index].amount < 0 && partners[index] == nil {
                guard let slot = slot(of: legs[index], daysLater: offset),
                    let found = received[slot]?.prefix(Self.mostCandidatesTried).firstIndex(where: {
                        canLink(index, $0)
                    })
                else { continue }
                let isFirst = found == received[slot]?.startIndex
                guard let other = isFirst ? received[slot]?.popFirst() : received[slot]?.remove(at: found) else {
                    continue
                }
                partners[index] = other
                partners[other] = index
            }
        }
    }

    /// Nil if the leg can have no partner that many days later.
    private func slot(of leg: TransferLeg, daysLater offset: Int) -> Slot? {
        if let key = leg.transfer.key { return offset == 0 ? Slot(group: .keyed(key), day: 0) : nil }
        let day = leg.date.daysSince1970 + offset
        let own = leg.place.destination
        guard let name = leg.transfer.otherAccount else {
            let group = Group.unnamed(currency: currency(of: own).code, amount: leg.amount.magnitude)
            return abs(offset) <= Self.mostDaysApartIfUnnamed ? Slot(group: group, day: day) : nil
        }
        guard let other = router.index(of: name) else { return nil }
        let (sender, receiver) = leg.amount < 0 ? (own, other) : (other, own)
        let amount = currency(of: own) == currency(of: other) ? leg.amount.magnitude : nil
        return Slot(group: .between(sender: sender, receiver: receiver, amount: amount), day: day)
    }

    private func canLink(_ sent: Int, _ received: Int) -> Bool {
        let (from, to) = (legs[sent].place.destination, legs[received].place.destination)
        return from != to && (currency(of: from) != currency(of: to) || legs[sent].amount == -legs[received].amount)
    }

    private func currency(of destination: Int) -> Currency {
        router.destinations[destination].account.currency
    }
}
