import Basics
import Methods

/// Where the money went, by one or two keys.
package struct ReportService {
    package struct Params: Decodable {
        var groupBy: [Unchecked<Grouping.Key>]
        var filter: Filter?
        var monthStartDay: Int?
    }

    package struct Summary: Codable {
        package let totals: [Totals]
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func spending(_ params: Params) throws -> QueryResult<SharedRow<ReportRow>, Summary> {
        let catalog = try reader.catalog()
        var grouping = Grouping()
        grouping.keys = try params.groupBy.map { try $0.value(of: "groupBy") }
        guard (1...2).contains(grouping.keys.count), grouping.keys == grouping.keys.uniqued() else {
            throw Failure.invalid("groupBy", "must be one key, or two different ones")
        }
        grouping.monthStartDay = try Grouping.checked(monthStartDay: params.monthStartDay)
        let selection = try catalog.selection(for: params.filter)
        let table: ReportTable = try reader.accumulate(selection, by: grouping)
        // A transaction is in a row for each of its tags, but in the totals once.
        let totals = try (grouping.keys.contains(.tag) ? reader.breakdown(of: selection) : table.whole).totals
        return QueryResult(rows: table.rows(sharing: totals), summary: Summary(totals: totals))
    }
}
