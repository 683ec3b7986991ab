import Basics
import Expenses
import Methods
import ObjectGraph
import SQLite

/// Loads one page of a selection, with the totals of all of it, in three steps:
///
/// 1. The totals come from a `TallyQuery`, or from a `Scan` where that is quicker. They also say how many rows match.
/// 2. A `PageQuery` finds the page's keys, by the indexes that a `PagePlan` chooses for that many matches. A live view
///    holds on to them in a `KeptPage`.
/// 3. `TransactionLoader` reads those transactions.
struct PageLoader {
    /// Over more days than this, a scan is quicker than adding up the running totals.
    private static let mostDaysFromTotals = 400

    private let reader: Reader
    private let request: PageRequest
    private let cursor: Cursor.Position?
    private let selection: SelectionSQL
    private let sums: Breakdown
    private let scans: LazyScans

    init(_ criteria: Selection, _ request: PageRequest, reader: Reader) throws {
        self.reader = reader
        self.request = request
        let selection = try SelectionSQL(criteria, in: reader)
        let scans = LazyScans(selection, reader: reader)
        self.selection = selection
        self.scans = scans
        cursor = try request.after.map { try Cursor(parsing: $0, for: request).position }
        // Every page of a list has the same totals, so one that follows a cursor takes them from the page before.
        if cursor != nil, let known: Breakdown = try reader.rememberedAnswer(to: criteria) {
            sums = known
            return
        }
        sums = try reader.accumulate(TallyQuery(selection: selection, grouping: Grouping())) {
            PageLoader.isScanQuickerThanTotals(for: selection) ? try scans.scan(sortedBy: request.sort)?.sums : nil
        }
        try reader.remember(sums, to: criteria)
    }

    private static func isScanQuickerThanTotals(for selection: SelectionSQL) -> Bool {
        guard !selection.needsRows else { return true }
        let firstDay = selection.criteria.startDate ?? .earliest
        let lastDay = selection.criteria.endDate ?? .latest
        guard lastDay.daysSince1970 - firstDay.daysSince1970 > mostDaysFromTotals else { return false }
        // With several categories, the totals must be corrected by reading each split transaction in them.
        return selection.hasDates || selection.categoryKeys.count > 1
    }

    func load() throws -> TransactionPage {
        var page = TransactionPage(sums: sums)
        let positions: [Cursor.Position]
        if let anchor = request.anchor {
            (page.offset, positions) = try rows(around: anchor)
        } else {
            page.offset = cursor == nil ? request.size.offset : nil
            positions = try pageAndNext(request, after: cursor)
        }
        let shown = positions.prefix(request.size.limit)
        if positions.count > shown.count { page.nextCursor = shown.last.map { Cursor(after: $0, in: request).text } }
        page.transactions = try TransactionLoader(reader).load(shown.map(\.key))
        if request.hasRunningSums { page.runningSums = try reader.runningSums(after: shown.map(\.key)) }
        return page
    }

    /// The rows that a request asks for, and one more if there is one.
    private func pageAndNext(_ request: PageRequest, after cursor: Cursor.Position?) throws -> [Cursor.Position] {
        let count = sums.transactionCount
        guard count > request.size.offset else { return [] }
        let query = PageQuery(selection: selection, request: request, cursor: cursor)
        return try reader.kept(query.identity, following: "Transaction") {
            try KeptPage(query, reader: reader, matches: matches(for: query), matchCount: count)
        }.pageAndNext
    }

    /// What a scan finds for a query. An index that serves the query is quicker than a scan, unless one has run already.
    /// Nil in that case, and when no scan can be made.
    private func matches(for query: PageQuery) throws -> Matches? {
        guard scans.hasRun || !query.isServedByIndex else { return nil }
        return try scans.scan(sortedBy: query.request.sort)?.matches
    }

    // MARK: Around a row

    /// Near an end of the list the anchor is off the middle, so that the page is full.
    private func rows(around anchor: PageRequest.Anchor) throws -> (offset: Int, pageAndNext: [Cursor.Position]) {
        guard let middle = try position(of: anchor) else { return (0, []) }
        let limit = request.size.limit
        let query = PageQuery(selection: selection, request: request, cursor: middle)
        // How many matches come before the anchor.
        let rank = try reader.sum(query.countBeforeCursor(among: nil)) {
            try matches(for: query).map { try reader.connection.sum(query.countBeforeCursor(among: $0)) }
        }.count
        let offset = max(0, min(rank - limit / 2, sums.transactionCount - limit))
        let countAbove = rank - offset
        let above = try pageAndNext(request.reversed.taking(countAbove), after: middle).prefix(countAbove)
        let rest = try pageAndNext(request.taking(limit - countAbove), after: middle.justBefore(in: request))
        return (offset, above.reversed() + rest)
    }

    /// Nil if the anchor is a day and nothing matches.
    private func position(of anchor: PageRequest.Anchor) throws -> Cursor.Position? {
        let key: Int64?
        switch anchor {
        case .transaction(let id): key = try reader.key(of: id, in: "Transaction")
        case .day(let day): key = try firstRow(nearest: day)?.key
        }
        let query = PageQuery(selection: selection, request: request, cursor: nil)
        return try key.flatMap { try query.positions(of: [$0], on: reader.connection).first }
    }

    /// The first row of the nearest day that has a match. Of two days that are as near, it takes the earlier.
    private func firstRow(nearest day: Day) throws -> Cursor.Position? {
        let earlier = try firstRow(from: day, ascending: false)?.day
        let later = try firstRow(from: day, ascending: true)?.day
        func distance(_ other: Day) -> Int { abs(other.daysSince1970 - day.daysSince1970) }
        let nearest = [earlier, later].compactMap { $0 }.min { distance($0) < distance($1) }
        return try nearest.flatMap { try firstRow(from: $0, ascending: request.isAscending) }
    }

    /// By date: the first row of this day, or else of the next in that direction.
    private func firstRow(from day: Day, ascending: Bool) throws -> Cursor.Position? {
        var byDate = try request.taking(0)
        (byDate.sort, byDate.isAscending) = (.date, ascending)
        return try pageAndNext(byDate, after: Cursor.Position(startOf: day, in: byDate)).first
    }
}

/// Scans for a selection when that is first needed, and no more than once for each sort.
private final class LazyScans {
    private let selection: SelectionSQL
    private let reader: Reader
    private var outcomes: [TransactionSort: Scan?] = [:]

    init(_ selection: SelectionSQL, reader: Reader) {
        self.selection = selection
        self.reader = reader
    }

    var hasRun: Bool { !outcomes.isEmpty }

    func scan(sortedBy sort: TransactionSort) throws -> Scan? {
        if let outcome = outcomes[sort] { return outcome }
        let scan = try Scan(selection, sortedBy: sort, in: reader)
        outcomes[sort] = .some(scan)
        return scan
    }
}

extension PageRequest {
    /// The same order, with this many rows and no offset.
    fileprivate func taking(_ count: Int) throws -> PageRequest {
        var request = self
        request.size = try PageSize(limit: count)
        return request
    }
}
