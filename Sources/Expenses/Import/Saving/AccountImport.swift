import BankFiles
import Basics

/// One account's share of an import while it is saved: which of its rows are new, and what became of them.
struct AccountImport {
    enum Fate {
        case new, known
        /// It is joined with a transaction that was typed in.
        case matched
        /// It corrects a transaction of an earlier import, in place of making one.
        case correction
        /// It turned out to be bad once the rules had run.
        case skipped
    }

    let destination: Destination
    let earlier: EarlierRows
    let matcher: RowMatcher
    /// By position.
    var fates: [Fate]
    /// By position, the transaction that each row became, or 0.
    var transactions: [StoredKey]
    /// The legs of transfers that the import made for this account.
    var madeLegs: [(fingerprint: Fingerprint, key: StoredKey)] = []
    /// The bank ids that this file is the first to withdraw.
    var withdrawals: [Fingerprint] = []
    var correctedCount = 0
    /// By position, the typed transactions that new rows match, whether or not they are joined.
    private(set) var matches: [Int: TypedTransaction] = [:]
    /// By position, the open occurrences that new rows pay, whether or not they are to settle them.
    var occurrences: [Int: ScheduleMatch] = [:]
    /// By position, the posted transactions that new rows may be, though they do not match.
    var nearMisses: [Int: TypedTransaction] = [:]
    /// By position, the typed transactions that rows would have matched, but for `keepApart`.
    var refusedMatches: [Int: TypedTransaction] = [:]
    /// The rows whose ids belong to transactions of other accounts, and so cannot be kept.
    private var takenIDs = Set<Int>()
    /// The transactions that rows were known as by their ids.
    private var knownByID = Set<StoredKey>()

    var account: Account { destination.account }

    /// When moving in, a transaction that Outlay exported is known in whichever account it is now.
    init(_ destination: Destination, isMovingIn: Bool, in repository: any ImportReader) throws {
        self.destination = destination
        if let days = destination.daysToSearch, !destination.isNew {
            earlier = try repository.earlierRows(in: destination.account.id, during: days)
        } else {
            earlier = EarlierRows()
        }
        let matcher = RowMatcher(destination, earlier: earlier.fingerprints)
        self.matcher = matcher
        fates = destination.fingerprints.indices.map { matcher.pairing.partner(of: $0) == nil ? .new : .known }
        transactions = Array(repeating: 0, count: fates.count)

        for position in destination.ids.indices where fates[position] == .new {
            guard let held = try destination.id(at: position).flatMap(repository.place) else { continue }
            if isMovingIn || held.account == account.id {
                fates[position] = .known
                knownByID.insert(held.key)
            } else {
                takenIDs.insert(position)
            }
        }
    }

    /// Takes note of the typed transactions that new rows match. With `joins`, those rows are not added.
    mutating func setMatches(_ found: [Int: TypedTransaction], joins: Bool) {
        matches = found
        guard joins else { return }
        for (position, typed) in found { (fates[position], transactions[position]) = (.matched, typed.key) }
    }

    func count(_ fate: Fate) -> Int {
        fates.count { $0 == fate }
    }

    /// The id that a new row is to keep, if it came with one.
    func keptID(at position: Int) -> RecordID? {
        destination.id(at: position).flatMap { takenIDs.contains(position) ? nil : $0 }
    }

    /// What a known or matched row became. Nil if that has been deleted.
    func knownTransaction(at position: Int, in repository: any ImportReader) throws -> Transaction? {
        if fates[position] == .matched { return try repository.transaction(key: transactions[position]) }
        guard let partner = matcher.pairing.partner(of: position) else {
            return try destination.id(at: position).flatMap(repository.transaction)
        }
        return try transaction(ofEarlierRow: partner, in: repository)
    }

    func transaction(ofEarlierRow index: Int, in repository: any ImportReader) throws -> Transaction? {
        let fingerprint = earlier.fingerprints[index]
        guard fingerprint.isFromFormat1 else { return try repository.transaction(key: earlier.transactions[index]) }
        // Format 1 did not record it, so only a transaction that has no rival for that day and amount will do.
        guard let day = Day(daysSince1970: Int(fingerprint.day)) else { return nil }
        let candidates = try repository.transactions(
            in: account.id, amounts: fingerprint.amount...fingerprint.amount, during: day...day)
        return candidates.count == 1 ? candidates.first : nil
    }

    /// Nil if the file has nothing for this account.
    func record(layout: String) -> ImportRecord? {
        let madeDays = madeLegs.compactMap { Day(daysSince1970: Int($0.fingerprint.day)) }
        let ends = madeDays + [destination.days?.lowerBound, destination.days?.upperBound].compactMap { $0 }
        guard let first = ends.min(), let last = ends.max() else { return nil }

        var fingerprints = destination.fingerprints
        var keys = transactions
        // A first import of a million rows has no need of a second copy of them all.
        if fates.contains(where: { $0 != .new }) {
            let kept = fates.indices.filter { fates[$0] != .known && fates[$0] != .skipped }
            fingerprints = kept.map { fingerprints[$0] }
            keys = kept.map { keys[$0] }
        }
        if !madeLegs.isEmpty || !withdrawals.isEmpty {
            fingerprints += madeLegs.map(\.fingerprint) + withdrawals
            keys += madeLegs.map(\.key) + withdrawals.map { _ in 0 }
        }
        let knownBatches = earlier.batches.filter { batch in
            batch.positions.contains { matcher.pairing.isUsed[$0] || knownByID.contains(earlier.transactions[$0]) }
        }
        return ImportRecord(
            origin: FileOrigin(account: account.id, layout: layout, sourceAccount: destination.sources.identity),
            days: first...last, fingerprints: fingerprints, transactions: keys, knownBatches: knownBatches.map(\.key))
    }
}
