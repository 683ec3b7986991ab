import Basics
import JSON
import Methods

package struct ReportParams: Codable, Documented {
    var groupBy: [Unchecked<Grouping.Key>]
    var filter: Filter?
    var monthStartDay: Int?
    package var categoryDepth: Int?
    package var includeEmpty: Bool?
    package var limit: Int?
    package var convert: Bool?

    package init(groupBy: [Unchecked<Grouping.Key>], filter: Filter, monthStartDay: Int?) {
        self.groupBy = groupBy
        self.filter = filter
        self.monthStartDay = monthStartDay
    }

    package static var documentation: Documentation {
        Documentation([
            "groupBy": "One key, or two different ones.",
            "monthStartDay": Documentation.monthStartDay,
            "categoryDepth": "Counts deeper categories as their ancestor on this level. The top level is 1.",
            "includeEmpty":
                "Adds rows of zero for the days, months or years between the filter's dates that have none.",
            "limit": "Keeps only the first rows, at most 10,000. Totals and shares still count all.",
            "convert": "Turns each transaction into the home currency, at the rate of its date.",
        ])
    }
}

package struct ReportSummary: Codable, Documented {
    package let totals: [Totals]
    package let count: Int
    package let unconverted: [String]

    package static var documentation: Documentation {
        Documentation(
            "ReportSummary", "The whole of a report.",
            [
                "totals": "By currency, with each transaction counted once.",
                "count": "How many rows there are, before limit.",
                "unconverted": Documentation.unconverted,
            ])
    }
}

package typealias Report = QueryResult<SharedRow<ReportRow>, ReportSummary>

/// Where the money went, by one or two keys.
package struct ReportService {
    private let reader: any ConvertingReader

    package init(_ reader: any ConvertingReader) {
        self.reader = reader
    }

    package func spending(_ params: ReportParams) throws -> Report {
        var problems = Problems()
        let grouping = try grouping(in: params, &problems)
        let selection = try reader.catalog().selection(for: params.filter, &problems)
        let limit = try problems.gather { try params.limit.map { try PageSize(limit: $0).limit } } ?? nil
        if params.includeEmpty == true {
            problems.checkOrder(
                of: selection.startDate, selection.endDate, fields: "filter.startDate", "filter.endDate")
        }
        try problems.throwIfAny()

        let table: ReportTable = try reader.accumulate(selection, by: grouping)
        table.dropEmptyRows()
        if params.includeEmpty == true {
            try table.pad(
                from: selection.startDate, to: selection.endDate, currencies: currencies(of: selection, by: grouping))
        }
        let totals = try totals(of: table, selection, grouping)
        let summary = ReportSummary(
            totals: totals, count: table.rowCount,
            unconverted: grouping.converter?.unconverted(among: totals.map(\.currency)) ?? [])
        return QueryResult(rows: table.rows(limit: limit), summary: summary)
    }

    private func grouping(in params: ReportParams, _ problems: inout Problems) throws -> Grouping {
        var grouping = Grouping()
        grouping.keys = try params.groupBy.compactMap { try problems.read("groupBy", $0) }
        if !(1...2).contains(params.groupBy.count) || params.groupBy != params.groupBy.uniqued() {
            problems.add("groupBy", "must be one key, or two different ones")
        }
        grouping.monthStartDay = Grouping.monthStartDay(params.monthStartDay, &problems)
        if let depth = Grouping.categoryDepth(params.categoryDepth, &problems) {
            grouping.categories = .folded(toLevel: depth)
        }
        if params.convert == true { grouping.converter = try reader.converter() }
        return grouping
    }

    private func totals(of table: ReportTable, _ selection: Selection, _ grouping: Grouping) throws -> [Totals] {
        guard grouping.keys.contains(.tag) else { return table.whole.totals }
        // A transaction is in a row for each of its tags, but in the totals once.
        var whole = Grouping()
        whole.converter = grouping.converter
        return try reader.breakdown(of: selection, by: whole).totals
    }

    /// Those that a report with no money at all is shown in.
    private func currencies(of selection: Selection, by grouping: Grouping) throws -> [Currency] {
        guard grouping.converter == nil, let ids = selection.accountIDs, !ids.isEmpty else {
            return [try reader.homeCurrency()]
        }
        let catalog = try reader.catalog()
        return ids.map { catalog.account($0).currency }.uniqued()
    }
}
