import Basics
import JSON
import Methods

/// One group's money in one currency. A member that names a group is there only when the report is grouped by it.
package struct ReportRow: QueryRow {
    package let id: String
    package let currency: String
    package let spent: Money
    package let income: Money
    package let count: Int
    package let share: Int
    package var categoryId = Patch<RecordID>.absent
    package var categoryName = Patch<String>.absent
    package var categoryPath = Patch<String>.absent
    package var categoryColorHex = Patch<Color>.absent
    package var month = Patch<Unchecked<Month>>.absent
    package var year = Patch<String>.absent
    package var accountId = Patch<RecordID>.absent
    package var accountName = Patch<String>.absent
    package var tag = Patch<String>.absent
    package var title = Patch<String>.absent

    package var rowID: String { id }

    init(
        id: String, _ group: Breakdown.Group, _ sum: Breakdown.Sum, share: Int, by grouping: Grouping,
        in catalog: Catalog
    ) {
        self.id = id
        self.share = share
        currency = group.currency.code
        spent = Money(sum.spent, in: group.currency)
        income = Money(sum.income, in: group.currency)
        count = sum.transactionCount
        for key in grouping.keys {
            switch key {
            case .category:
                let category = group.categoryID.flatMap(catalog.category)
                categoryId = Patch(category?.id)
                categoryName = Patch(category?.name)
                categoryPath = Patch(category.map(catalog.path))
                categoryColorHex = Patch(category?.shownColor)
            case .month: month = Patch(group.period.map(Unchecked.init(parsing:)))
            case .year: year = Patch(group.period.map { String($0.prefix(4)) })
            case .account:
                accountId = Patch(group.accountID)
                accountName = Patch(group.accountID.map { catalog.account($0).name })
            case .tag: tag = Patch(group.tag)
            case .title: title = Patch(group.title)
            }
        }
    }

    static func id(of group: Breakdown.Group) -> String {
        let parts = [group.currency.code, group.period, group.categoryID?.text, group.accountID?.text]
        var id = parts.compactMap { $0 }.joined(separator: ":")
        // A tag is led by its length, so that no two groups can spell the same id.
        if let tag = group.tag { id += "#\(tag.utf8.count)=\(tag)" }
        if let title = group.title { id += "/\(title)" }
        return id
    }
}

extension ReportRow: Documented {
    package static var documentation: Documentation {
        Documentation(
            "ReportRow", "One group's money in one currency. It has the members of the keys that it is grouped by.",
            [
                "id": "Names the group and currency.",
                "currency": "Its ISO 4217 code.",
                "spent": "Less refunds.",
                "income": "Less what was paid back.",
                "count": "How many transactions.",
                "share": "Its part of the currency's spending, from 0 to 1000, for drawing a bar.",
                "categoryId": "Null for uncategorised money.",
                "categoryName": "The category's name.",
                "categoryPath": "Its names from the top down, joined by colons.",
                "categoryColorHex": "Its colour.",
                "month": "Such as 2026-03.",
                "year": "Such as 2026.",
                "accountId": "The account.",
                "accountName": "The account's name.",
                "tag": "Null for transactions with none. One with several counts under each.",
                "title": "The transactions' title.",
            ])
    }
}
