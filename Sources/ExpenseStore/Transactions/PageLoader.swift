import Basics
import Expenses
import Methods
import ObjectGraph
import SQLite

/// Loads one page of a selection, with the totals of all of it.
struct PageLoader {
    /// The running totals answer for a shorter range of days sooner than a scan does.
    private static let mostDaysFromTotals = 400

    private let reader: Reader
    private let request: PageRequest
    private let cursor: Cursor.Position?
    private let selection: SelectionSQL
    private let sums: Breakdown
    private let scanner: Scanner

    init(_ selection: Selection, _ request: PageRequest, reader: Reader) throws {
        self.reader = reader
        self.request = request
        self.selection = try SelectionSQL(selection, in: reader)
        cursor = try request.after.map { try Cursor(parsing: $0, for: request).position }
        let scanner = Scanner(self.selection, reader: reader)
        self.scanner = scanner
        let isScanQuicker = PageLoader.isScanQuickerThanTotals(for: self.selection)
        sums = try reader.accumulate(TallyQuery(selection: self.selection, grouping: Grouping())) {
            isScanQuicker ? try scanner.scan(sortedBy: request.sort)?.sums : nil
        }
    }

    private static func isScanQuickerThanTotals(for source: SelectionSQL) -> Bool {
        guard !source.needsRows else { return true }
        let selection = source.selection
        let dayCount = (selection.endDate ?? .latest).daysSince1970 - (selection.startDate ?? .earliest).daysSince1970
        // With several categories, the totals must be corrected by reading each split transaction in them.
        return dayCount > mostDaysFromTotals && (source.hasDates || source.categoryKeys.count > 1)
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

    /// Nil where an index leads straight to the query's rows and the totals needed no scan, or where none can be made.
    private func matches(for query: PageQuery) throws -> Matches? {
        query.isServedByIndex && !scanner.hasRun ? nil : try scanner.scan(sortedBy: query.request.sort)?.matches
    }

    // MARK: Around a row

    /// Near an end of the list the anchor is off the middle, so that the page is full.
    private func rows(around anchor: PageRequest.Anchor) throws -> (offset: Int, pageAndNext: [Cursor.Position]) {
        guard let middle = try position(of: anchor) else { return (0, []) }
        let limit = request.size.limit
        let query = PageQuery(selection: selection, request: request, cursor: middle)
        let rank = try reader.sum(query.countBeforeCursor(among: nil)) {
            try matches(for: query).map { try reader.connection.sum(query.countBeforeCursor(among: $0)) }
        }.count
        let offset = max(0, min(rank - limit / 2, sums.transactionCount - limit))
        let countAbove = rank - offset
        let above = try pageAndNext(request.reversed.taking(countAbove), after: middle).prefix(countAbove)
        let rest = try pageAndNext(request.taking(limit - countAbove), after: middle.justBefore(in: request))
        return (offset, above.reversed() + rest)
    }

    /// Nil if no row is near a day, because there are none.
    private func position(of anchor: PageRequest.Anchor) throws -> Cursor.Position? {
        let key: Int64?
        switch anchor {
        case .transaction(let id): key = try reader.key(of: id, in: "Transaction")
        case .day(let day): key = try firstRow(nearest: day)?.key
        }
        let query = PageQuery(selection: selection, request: request, cursor: nil)
        return try key.flatMap { try query.positions(of: [$0], on: reader.connection).first }
    }

    /// Of two days that are as near, the earlier.
    private func firstRow(nearest day: Day) throws -> Cursor.Position? {
        let days = try [false, true].compactMap { try firstRow(from: day, ascending: $0)?.day }
        func distance(_ other: Day) -> Int { abs(other.daysSince1970 - day.daysSince1970) }
        let nearest = days.min { distance($0) < distance($1) }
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
private final class Scanner {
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
    var reversed: PageRequest {
        var request = self
        request.isAscending.toggle()
        return request
    }

    fileprivate func taking(_ count: Int) throws -> PageRequest {
        var request = self
        request.size = try PageSize(limit: count)
        return request
    }
}
