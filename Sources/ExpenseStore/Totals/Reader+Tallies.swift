import Expenses
import ObjectGraph
import SQLite

/// An accumulator, and the names that it was made with.
private final class TallyDigest<Accumulator: TallyAccumulator> {
    let accumulator: Accumulator
    let directory: Directory
    private let reader: TallyReader

    init(by grouping: Grouping, in directory: Directory, reader: TallyReader) {
        self.reader = reader
        self.directory = directory
        accumulator = Accumulator(by: grouping, in: directory.catalog)
    }

    func follow(_ key: TallyKey, old: Sum?, new: Sum?) {
        if let old { accumulator.add(reader.tally(old, of: key, in: directory), sign: -1) }
        if let new { accumulator.add(reader.tally(new, of: key, in: directory), sign: 1) }
    }
}

extension Reader {
    /// Gives a query's tallies to an accumulator. `shortcut` may give their sums, to spare running it.
    func accumulate<Accumulator: TallyAccumulator>(
        _ query: TallyQuery, shortcut: () throws -> [TallyKey: Sum]? = { nil }
    ) throws
        -> Accumulator
    {
        let directory = query.selection.directory
        let reader = TallyReader(by: query.grouping, in: directory, bytesPerTally: Accumulator.bytesPerTally)
        let kept = try keptSums(query.sql, readBy: reader, shortcut: shortcut)
        if let digest = kept.digest?.value as? TallyDigest<Accumulator>, digest.directory === directory {
            return digest.accumulator
        }
        let digest = TallyDigest<Accumulator>(by: query.grouping, in: directory, reader: reader)
        for (group, sum) in kept.sums { digest.follow(group, old: nil, new: sum) }
        kept.digest = (digest, digest.follow)
        return digest.accumulator
    }
}
