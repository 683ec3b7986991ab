import Basics
import JSON
import Methods

package struct ReportParams: Codable, Documented {
    var groupBy: [Unchecked<Grouping.Key>]
    var filter: Filter?
    var monthStartDay: Int?

    package init(groupBy: [Unchecked<Grouping.Key>], filter: Filter, monthStartDay: Int?) {
        self.groupBy = groupBy
        self.filter = filter
        self.monthStartDay = monthStartDay
    }

    package static var documentation: Documentation {
        Documentation(["groupBy": "One key, or two different ones.", "monthStartDay": Documentation.monthStartDay])
    }
}

package struct ReportSummary: Codable, Documented {
    package let totals: [Totals]

    package static var documentation: Documentation {
        Documentation(
            "ReportSummary", "The whole of a report.", ["totals": "By currency, with each transaction counted once."])
    }
}

package typealias Report = QueryResult<SharedRow<ReportRow>, ReportSummary>

/// Where the money went, by one or two keys.
package struct ReportService {
    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func spending(_ params: ReportParams) throws -> Report {
        var problems = Problems()
        var grouping = Grouping()
        grouping.keys = try params.groupBy.compactMap { try problems.read("groupBy", $0) }
        if !(1...2).contains(params.groupBy.count) || params.groupBy != params.groupBy.uniqued() {
            problems.add("groupBy", "must be one key, or two different ones")
        }
        grouping.monthStartDay = Grouping.monthStartDay(params.monthStartDay, &problems)
        let selection = try reader.catalog().selection(for: params.filter, &problems)
        try problems.throwIfAny()

        let table: ReportTable = try reader.accumulate(selection, by: grouping)
        // A transaction is in a row for each of its tags, but in the totals once.
        let totals = try (grouping.keys.contains(.tag) ? reader.breakdown(of: selection) : table.whole).totals
        return QueryResult(rows: table.rows(sharing: totals), summary: ReportSummary(totals: totals))
    }
}
