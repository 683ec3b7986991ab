/// Decides which rows of a file an account has imported before. Each earlier row matches at most once.
///
/// The surest kind of match is made first, across the whole file, so that a looser one cannot take its partner.
struct RowMatcher {
    /// Banks reuse ids, so equal ones count only this many days apart.
    static let idWindow: Int32 = 10

    private struct Entry: Comparable {
        let key: UInt64
        let day: Int32
        let index: Int32

        static func < (left: Entry, right: Entry) -> Bool {
            (left.key, left.day, left.index) < (right.key, right.day, right.index)
        }
    }

    private typealias Filter = (Fingerprint) -> Bool

    private let rows: [Fingerprint]
    private let earlier: [Fingerprint]
    private var isUsed: [Bool]
    private(set) var isKnown: [Bool]
    /// How many new rows are the same as an earlier one but for their bank id.
    private(set) var lookalikeCount = 0

    init(rows: [Fingerprint], earlier: [Fingerprint]) {
        self.rows = rows
        self.earlier = earlier
        isKnown = rows.map { _ in false }
        isUsed = earlier.map { _ in false }
        guard !earlier.isEmpty else { return }
        let (hasID, lacksID): (Filter, Filter) = ({ $0.bankID != 0 }, { $0.bankID == 0 })
        match(hasID, hasID) { RowMatcher.key($0.amount, $0.bankID, $0.title) }
        match(hasID, hasID) { RowMatcher.key($0.amount, $0.bankID) }
        match(hasID, hasID, within: RowMatcher.idWindow) { RowMatcher.key($0.amount, $0.bankID) }
        let unlessBothHaveIDs: [(Filter, Filter)] = [(hasID, lacksID), (lacksID, lacksID), (lacksID, hasID)]
        for (new, old) in unlessBothHaveIDs { match(new, old) { RowMatcher.key($0.amount, $0.title, $0.memo) } }
        // One format of a bank may carry a memo that another lacks.
        for (new, old) in unlessBothHaveIDs {
            match({ new($0) && $0.memo == 0 }, old) { RowMatcher.key($0.amount, $0.title) }
            match(new, { old($0) && $0.memo == 0 }) { RowMatcher.key($0.amount, $0.title) }
        }
        var probe = self
        probe.isUsed = earlier.map { _ in false }
        lookalikeCount = probe.match(hasID, hasID) { RowMatcher.key($0.amount, $0.title) }
    }

    private static func key(_ amount: Int64, _ first: UInt64, _ second: UInt64 = 0) -> UInt64 {
        var hasher = Hasher()
        hasher.combine(amount)
        hasher.combine(first)
        hasher.combine(second)
        return UInt64(truncatingIfNeeded: hasher.finalize())
    }

    /// Pairs free rows that have equal keys and near days, by merging the two sides in sorted order. Returns how many.
    @discardableResult
    private mutating func match(_ isNew: Filter, _ isOld: Filter, within days: Int32 = 0, key: (Fingerprint) -> UInt64)
        -> Int
    {
        func entries(_ all: [Fingerprint], _ isTaken: [Bool], _ isWanted: Filter) -> [Entry] {
            var entries: [Entry] = []
            entries.reserveCapacity(all.count)
            for index in all.indices where !isTaken[index] && isWanted(all[index]) {
                entries.append(Entry(key: key(all[index]), day: all[index].day, index: Int32(index)))
            }
            entries.sort()
            return entries
        }
        let new = entries(rows, isKnown, isNew)
        var old = new.isEmpty ? [] : entries(earlier, isUsed, isOld)[...]
        var count = 0
        for entry in new {
            old = old.drop { ($0.key, $0.day) < (entry.key, entry.day - days) }
            guard let partner = old.first, partner.key == entry.key, partner.day <= entry.day + days else { continue }
            old.removeFirst()
            isKnown[Int(entry.index)] = true
            isUsed[Int(partner.index)] = true
            count += 1
        }
        return count
    }
}
