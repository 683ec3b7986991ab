import Basics
import JSON
import Methods

/// One group's money in one currency. A member that names a group is there only when the report is grouped by it.
package struct ReportRow: QueryRow {
    package let id: String
    package let currency: String
    package let spent: Money
    package let income: Money
    package let net: Money
    package let count: Int
    package let share: Int
    package let shareOfGroup: Int
    package var categoryId = Patch<RecordID>.absent
    package var categoryName = Patch<String>.absent
    package var categoryPath = Patch<String>.absent
    package var categoryColorHex = Patch<Color>.absent
    package var day = Patch<Day>.absent
    package var month = Patch<Unchecked<Month>>.absent
    package var year = Patch<String>.absent
    package var accountId = Patch<RecordID>.absent
    package var accountName = Patch<String>.absent
    package var tag = Patch<String>.absent
    package var title = Patch<String>.absent

    package var rowID: String { id }

    init(
        id: String, _ group: Tally.Group, _ sum: Breakdown.Sum, share: Int, shareOfGroup: Int, by grouping: Grouping,
        in catalog: Catalog
    ) {
        self.id = id
        self.share = share
        self.shareOfGroup = shareOfGroup
        currency = group.currency.code
        spent = Money(sum.spent, in: group.currency)
        income = Money(sum.income, in: group.currency)
        net = Money(sum.income - sum.spent, in: group.currency)
        count = sum.transactionCount
        let periodText = { group.period?.enclosing($0, monthStartDay: grouping.monthStartDay).text }
        for key in grouping.keys {
            switch key {
            case .category:
                let category = group.categoryID.flatMap(catalog.category)
                categoryId = Patch(category?.id)
                categoryName = Patch(category?.name)
                categoryPath = Patch(category.map(catalog.path))
                categoryColorHex = Patch(category?.shownColor)
            case .day: day = Patch(group.period?.lastDay)
            case .month: month = Patch(periodText(.month).map(Unchecked.init(parsing:)))
            case .year: year = Patch(periodText(.year))
            case .account:
                accountId = Patch(group.accountID)
                accountName = Patch(group.accountID.map { catalog.account($0).name })
            case .tag: tag = Patch(group.tag)
            case .title: title = Patch(group.title)
            }
        }
    }

    static func id(of group: Tally.Group) -> String {
        var id = group.currency.code
        if let period = group.period { id += ":" + period.text }
        if let category = group.categoryID { id += ":" + category.text }
        if let account = group.accountID { id += ":" + account.text }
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
                "net": "Income less spent.",
                "count": "How many transactions.",
                "share":
                    "Its part of what all the currency's rows spent, from 0 to 1000. A row that nets to a refund has none.",
                "shareOfGroup": "The same among the rows that share its first key; under one key, share.",
                "categoryId": "Null for uncategorised money.",
                "categoryName": "The category's name.",
                "categoryPath": "Its names from the top down, joined by colons.",
                "categoryColorHex": "Its colour.",
                "day": "Such as 2026-03-14.",
                "month": "Such as 2026-03.",
                "year": "Such as 2026.",
                "accountId": "The account.",
                "accountName": "The account's name.",
                "tag": "Null for transactions with none. One with several counts under each.",
                "title": "The transactions' title.",
            ])
    }
}
