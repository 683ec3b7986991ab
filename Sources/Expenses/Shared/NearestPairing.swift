/// Pairs the items of two lists one to one. Items pair only within a group, such as one amount, and those nearest in
/// date are paired first.
///
///     let pairing = NearestPairing(typed, bankRows, daysLater: -3...10)
///     for (typedIndex, rowIndex) in pairing.pairs() { … }
package struct NearestPairing<Group: Hashable> {
    package struct Item: Hashable {
        let group: Group
        /// Since 1970.
        let day: Int

        package init(_ group: Group, day: Int) {
            self.group = group
            self.day = day
        }
    }

    /// Is given an index in the first list and one in the second.
    package typealias Test = (Int, Int) -> Bool

    /// Keeps the time linear where thousands of like items fall on one day.
    private static var mostCandidatesTried: Int { 50 }

    private let firsts: [Item]
    private let seconds: [Item]
    /// Nearest first, and of two that are as near, the later.
    private let offsets: [Int]

    /// `daysLater` is how long after an item of the first list its partner may be.
    package init(_ firsts: [Item], _ seconds: [Item], daysLater: ClosedRange<Int>) {
        self.firsts = firsts
        self.seconds = seconds
        offsets = daysLater.sorted { (abs($0), -$0) < (abs($1), -$1) }
    }

    /// Among pairs that are equally near, those that pass `isPreferred` are made first.
    package func pairs(where isAllowed: Test = { _, _ in true }, preferring isPreferred: Test? = nil) -> [(
        first: Int, second: Int
    )] {
        var free = Dictionary(grouping: seconds.indices) { seconds[$0] }.mapValues { $0[...] }
        var waiting = Array(firsts.indices)
        var pairs: [(first: Int, second: Int)] = []

        func pairWaiting(offset: Int, where test: Test) {
            waiting.removeAll { first in
                let wanted = Item(firsts[first].group, day: firsts[first].day + offset)
                guard let place = free[wanted]?.prefix(Self.mostCandidatesTried).firstIndex(where: { test(first, $0) })
                else { return false }
                // Taking the first of a slice moves none of the others.
                let isFirst = place == free[wanted]?.startIndex
                guard let second = isFirst ? free[wanted]?.popFirst() : free[wanted]?.remove(at: place) else {
                    return false
                }
                pairs.append((first, second))
                return true
            }
        }

        for offset in offsets {
            if let isPreferred { pairWaiting(offset: offset) { isAllowed($0, $1) && isPreferred($0, $1) } }
            pairWaiting(offset: offset, where: isAllowed)
        }
        return pairs
    }
}
