import Expenses
import ObjectGraph
import SQLite

/// What one row of a `TallyQuery` is the sum of, in row keys, so that it outlasts a change of names.
private struct TallyGroup<Accumulator: TallyAccumulator>: SumGroup {
    let accountKey: Int64
    /// 0 for none.
    let categoryKey: Int64
    let isInflow: Bool
    let isTransfer: Bool
    let period: String?
    let tag: String?
    let title: String?

    init(_ row: Row) {
        period = row["period"].optional?.text
        accountKey = row["account_key"].int64
        categoryKey = row["category_key"].int64
        isInflow = row["is_line_inflow"].bool
        isTransfer = row["is_transfer"].bool
        tag = row["tag"].optional?.text
        title = row["title"].optional?.text
    }

    /// The text is also in the row's id, and twice in its JSON.
    var memoryCost: Int {
        let textLength = (tag?.utf8.count ?? 0) + (title?.utf8.count ?? 0)
        return 200 + Accumulator.bytesPerTally + 4 * textLength
    }

    func tally(_ sum: Sum, in directory: Directory) -> Tally {
        var tally = Tally(
            accountID: directory.accountID(key: accountKey), categoryID: directory.categoryID(key: categoryKey),
            direction: isInflow ? .in : .out, amount: sum.amount, count: sum.count)
        tally.isTransfer = isTransfer
        tally.period = period
        tally.tag = tag
        tally.title = title
        return tally
    }
}

/// An accumulator, and what it was made for.
private final class TallyDigest<Accumulator: TallyAccumulator> {
    let accumulator: Accumulator
    let grouping: Grouping
    let directory: Directory

    init(by grouping: Grouping, in directory: Directory) {
        self.grouping = grouping
        self.directory = directory
        accumulator = Accumulator(by: grouping, in: directory.catalog)
    }

    func follow(_ group: TallyGroup<Accumulator>, old: Sum?, new: Sum?) {
        if let old { accumulator.remove(group.tally(old, in: directory)) }
        if let new { accumulator.add(group.tally(new, in: directory)) }
    }
}

extension Reader {
    /// Gives a query's tallies to an accumulator. `inspect` sees the query's rows, unless a live view has kept their sums.
    func accumulate<Accumulator: TallyAccumulator>(_ query: TallyQuery, inspect: (Row) -> Void = { _ in }) throws
        -> Accumulator
    {
        let directory = query.selection.directory
        let kept = try sums(by: TallyGroup<Accumulator>.self, query.sql, inspect: inspect)
        if let digest = kept.digest?.value as? TallyDigest<Accumulator>, digest.directory === directory,
            digest.grouping == query.grouping
        {
            return digest.accumulator
        }
        let digest = TallyDigest<Accumulator>(by: query.grouping, in: directory)
        for (group, sum) in kept.sums { digest.follow(group, old: nil, new: sum) }
        kept.digest = (digest, digest.follow)
        return digest.accumulator
    }
}
