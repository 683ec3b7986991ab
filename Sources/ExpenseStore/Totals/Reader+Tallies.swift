import Expenses
import ObjectGraph
import SQLite

/// An accumulator, and the names that it was made with.
private final class TallyDigest<Accumulator: TallyAccumulator> {
    let accumulator: Accumulator
    let directory: Directory

    init(by grouping: Grouping, in directory: Directory) {
        self.directory = directory
        accumulator = Accumulator(by: grouping, in: directory.catalog)
    }

    func follow(_ group: TallyReader<Accumulator>.Group, old: Sum?, new: Sum?) {
        if let old { accumulator.add(group.tally(old, in: directory), sign: -1) }
        if let new { accumulator.add(group.tally(new, in: directory), sign: 1) }
    }
}

extension Reader {
    /// Gives a query's tallies to an accumulator. `inspect` sees the query's rows, unless a live view has kept their sums.
    func accumulate<Accumulator: TallyAccumulator>(_ query: TallyQuery, inspect: (Row) -> Void = { _ in }) throws
        -> Accumulator
    {
        let directory = query.selection.directory
        let kept = try keptSums(
            query.sql, readBy: TallyReader<Accumulator>(by: query.grouping, in: directory), inspect: inspect)
        if let digest = kept.digest?.value as? TallyDigest<Accumulator>, digest.directory === directory {
            return digest.accumulator
        }
        let digest = TallyDigest<Accumulator>(by: query.grouping, in: directory)
        for (group, sum) in kept.sums { digest.follow(group, old: nil, new: sum) }
        kept.digest = (digest, digest.follow)
        return digest.accumulator
    }
}
