import Basics
import Methods

/// Where the money went, by one or two keys.
package struct ReportService {
    package struct Params: Decodable {
        var groupBy: [Unchecked<Grouping.Key>]
        var filter: Filter?
        var monthStartDay: Int?
    }

    /// A member that names a group is there only when the report is grouped by it.
    package struct Row: QueryRow {
        package let id: String
        package let currency: String
        package let spent: Money
        package let income: Money
        package let count: Int
        /// `spent` in thousandths of the currency's total, for drawing a bar. It is 0 where refunds outweigh.
        package let share: Int
        package var categoryId = Patch<RecordID>.absent
        package var categoryName = Patch<String>.absent
        package var categoryPath = Patch<String>.absent
        package var categoryColorHex = Patch<Color>.absent
        package var month = Patch<String>.absent
        package var year = Patch<String>.absent
        package var accountId = Patch<RecordID>.absent
        package var accountName = Patch<String>.absent
        package var tag = Patch<String>.absent
        package var title = Patch<String>.absent

        package var rowID: String { id }
    }

    package struct Summary: Codable {
        package let totals: [Total]
    }

    private struct Group: Hashable {
        let currency: Currency
        let categoryID: RecordID?
        let accountID: RecordID?
        let period: String?
        let tag: String?
        let title: String?
    }

    private let reader: any ExpenseReader

    package init(_ reader: any ExpenseReader) {
        self.reader = reader
    }

    package func spending(_ params: Params) throws -> QueryResult<Row, Summary> {
        let catalog = try reader.catalog()
        var grouping = Grouping()
        grouping.keys = try params.groupBy.map { try $0.value(of: "groupBy") }
        guard (1...2).contains(grouping.keys.count), grouping.keys == grouping.keys.uniqued() else {
            throw Failure.invalid("groupBy", "must be one key, or two different ones")
        }
        grouping.monthStartDay = try Grouping.checked(monthStartDay: params.monthStartDay)
        let selection = try catalog.selection(for: params.filter)
        let tallies = try reader.tallies(of: selection, by: grouping).filter { !$0.isTransfer }
        // A transaction is in a row for each of its tags, but in the totals once.
        let totals = catalog.totals(
            of: grouping.keys.contains(.tag) ? try reader.tallies(of: selection, by: Grouping()) : tallies)
        let (byCategory, byAccount) = (grouping.keys.contains(.category), grouping.keys.contains(.account))
        let groups = Dictionary(grouping: tallies) {
            Group(
                currency: catalog.account($0.accountID).currency, categoryID: byCategory ? $0.categoryID : nil,
                accountID: byAccount ? $0.accountID : nil, period: $0.period, tag: $0.tag, title: $0.title)
        }
        let rows = groups.map { row($0, $1, totals: totals, grouping, catalog) }
        // Rows are large, so their places are sorted instead.
        let periods = groups.keys.map { $0.period ?? "" }
        let faces = zip(groups.keys, rows).map { $1.spent.minorUnits * Int128($0.currency.faceScale) }
        let order = rows.indices.sorted { left, right in
            if periods[left] != periods[right] { return periods[left] < periods[right] }
            if faces[left] != faces[right] { return faces[left] > faces[right] }
            return (rows[right].income.minorUnits, rows[left].label, rows[left].id) < (
                rows[left].income.minorUnits, rows[right].label, rows[right].id
            )
        }
        return QueryResult(rows: order.map { rows[$0] }, summary: Summary(totals: totals))
    }

    private func row(_ group: Group, _ tallies: [Tally], totals: [Total], _ grouping: Grouping, _ catalog: Catalog)
        -> Row
    {
        let (spent, income) = catalog.sums(of: tallies)
        let all = totals.first { $0.currency == group.currency.code }?.spent.minorUnits ?? 0
        var id = group.currency.code
        for part in [group.period, group.categoryID?.text, group.accountID?.text] where part != nil {
            id += ":" + (part ?? "")
        }
        // A name is led by its length, so that no two groups can spell the same id.
        if let tag = group.tag { id += "#\(tag.utf8.count)=\(tag)" }
        if let title = group.title { id += "/\(title)" }
        var row = Row(
            id: id, currency: group.currency.code,
            spent: Money(spent, in: group.currency), income: Money(income, in: group.currency),
            count: tallies.transactionCount,
            share: all > 0 ? Int(min(1000, max(0, (spent * 1000 + all / 2) / all))) : 0)
        for key in grouping.keys {
            switch key {
            case .category:
                let category = group.categoryID.flatMap(catalog.category)
                row.categoryId = Patch(category?.id)
                row.categoryName = Patch(category?.name)
                row.categoryPath = Patch(category.map(catalog.path))
                row.categoryColorHex = Patch(category?.shownColor)
            case .month: row.month = Patch(group.period)
            case .year: row.year = Patch(group.period.map { String($0.prefix(4)) })
            case .account:
                row.accountId = Patch(group.accountID)
                row.accountName = Patch(group.accountID.map { catalog.account($0).name })
            case .tag: row.tag = Patch(group.tag)
            case .title: row.title = Patch(group.title)
            }
        }
        return row
    }
}

extension ReportService.Row {
    fileprivate var label: String { categoryPath.value ?? accountName.value ?? tag.value ?? title.value ?? "" }
}
