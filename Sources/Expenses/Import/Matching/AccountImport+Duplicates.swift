import Basics

extension AccountImport {
    /// Pairs of an earlier import's transaction and one of this file's that may be the same money in other words.
    ///
    /// Two files that cover a day should agree on it. Where each has a row that the other lacks, for one amount, the
    /// bank has probably reworded or redated it. Last week's gym fee is in no such pair: one file ends before this
    /// week's, or else the other has both.
    func possibleDuplicates(in repository: any ImportReader) throws -> [DuplicatePair] {
        guard destination.ids.isEmpty, !earlier.fingerprints.isEmpty, let days = destination.days else { return [] }
        let (old, new) = (earlier.fingerprints, destination.fingerprints)
        let missing = earlierRowsMissingFromFile(covering: days)
        guard !missing.isEmpty else { return [] }
        let added = new.indices.filter { fates[$0] == .new || fates[$0] == .matched }
        let coverage = try repository.importedSpans(in: account.id, overlapping: days).map(\.daysSince1970)
        let pairing = NearestPairing<Int64>(
            missing.map { .init(old[$0].amount, day: Int(old[$0].day)) },
            added.map { .init(new[$0].amount, day: Int(new[$0].day)) }, daysLater: DuplicatePair.daysApart)
        let pairs = pairing.pairs(where: { first, second in
            coverage.contains { $0.contains(Int(old[missing[first]].day)) && $0.contains(Int(new[added[second]].day)) }
        })
        return pairs.map { DuplicatePair(earlier.transactions[missing[$0.first]], transactions[added[$0.second]]) }
    }

    /// Their positions, one for each transaction.
    private func earlierRowsMissingFromFile(covering days: ClosedRange<Day>) -> [Int] {
        let covered = days.daysSince1970
        // A merged or corrected transaction has several rows, and is in the file if any of them is.
        var seen = Set(
            earlier.transactions.indices.filter { matcher.pairing.isUsed[$0] }.map { earlier.transactions[$0] })
        seen.formUnion(fates.indices.filter { fates[$0] == .correction }.map { transactions[$0] })
        return matcher.pairing.freeEarlierRows.filter { covered.contains(Int(earlier.fingerprints[$0].day)) }
            .filter { !earlier.fingerprints[$0].isMadeLeg && earlier.transactions[$0] != 0 }
            .reduce(into: []) { if seen.insert(earlier.transactions[$1]).inserted { $0.append($1) } }
    }
}

extension ClosedRange<Day> {
    fileprivate var daysSince1970: ClosedRange<Int> { lowerBound.daysSince1970...upperBound.daysSince1970 }
}
